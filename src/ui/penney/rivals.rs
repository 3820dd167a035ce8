//! The controls of the scenes that set all words of one length against each other.

use suckerbet::math::penney::Dominance;
use suckerbet::math::{fraction, to_float};

use crate::lesson::penney::rivals::{LETTERS, read_letters};
use crate::lesson::penney::words::{BIAS, read_coin};
use crate::text::messages::penney::{rivals as msg, words};
use crate::ui::prelude::*;

#[component]
pub fn LengthField(
    /// The key that names some of the words, which a new length outdates.
    naming: Key,
) -> impl IntoView {
    let visit = Visit::current();
    let letters = reading(read_letters);
    let shortest = *Dominance::LETTERS.start();
    let options = Vec::from_iter(Dominance::LETTERS.map(Text::from));
    let chosen = Memo::new(move |_| letters.get().ok().map(|letters| letters - shortest));
    let choose = move |index: usize| {
        if chosen.get_untracked() != Some(index) {
            visit.run(Act::new().set(LETTERS, shortest + index).clear(naming));
        }
    };
    view! {
        <Segments label=t!(msg::letters) options chosen choose />
        <Alert problem=problem_of(letters) />
    }
}

/// Bends the coin from beside the figure. It can set no bad value, so it needs no message.
#[component]
pub fn BiasSlider() -> impl IntoView {
    let param = Param::of(BIAS);
    let heads = reading(|link| Some(read_coin(link).ok()?.heads().clone()));
    let value = move || heads.get().map_or(50, |heads| (100.0 * to_float(&heads)).round() as u64);
    let set = move |percentage: u64| param.set(fraction(percentage, 100));
    let label =
        move || heads.get().map(|heads| t!(words::bent_coin, chance = percent(&heads)).markup());
    view! {
        <div class="bias-slider">
            <span inner_html=move || label().unwrap_or_default() />
            <Slider label=t!(words::chance_of_heads) min=1 max=99u64 value set />
        </div>
    }
}
