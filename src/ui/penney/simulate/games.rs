//! How many games to play: the key `games`, and its limits.

use std::sync::Arc;

use suckerbet::input::read_count;
use suckerbet::math::simulation::{Simulation, Theory};
use suckerbet::math::{Fraction, fraction};

use super::wording::amount;
use crate::text::messages::penney::simulate as msg;
use crate::ui::prelude::*;

const USUAL_GAMES: u64 = 1_000_000_000;

/// Unless told otherwise, a race of long games plays only this part of what the limits allow.
const USUAL_PART: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Games {
    pub param: Param,
    theory: Signal<Option<Arc<Theory>>>,
    reading: Reading<u64>,
    /// The most that the limits allow in this race.
    most: Memo<u64>,
    /// What an empty key stands for.
    usual: Memo<u64>,
}

impl Games {
    pub fn new(theory: Signal<Option<Arc<Theory>>>) -> Self {
        let param = Param::new("games", "");
        let most = Memo::new(move |_| {
            theory
                .get()
                .map_or(Simulation::MAX_GAMES, |theory| Simulation::most_games(&theory.solution))
        });
        let usual = Memo::new(move |_| {
            10u64.pow((most.get() / USUAL_PART).clamp(10, USUAL_GAMES).ilog10())
        });
        let reading = param.read(move |text| match text.trim() {
            "" => Ok(usual.get()),
            text => read_count(text, 1..=Simulation::MAX_GAMES).map_err(count_problem),
        });
        Self { param, theory, reading, most, usual }
    }

    /// A run that is refused has no games, but still shows the exact answer.
    pub fn playable(self) -> u64 {
        self.reading.get().ok().filter(|&games| games <= self.most.get()).unwrap_or(0)
    }

    pub fn problem(self) -> Option<Text> {
        self.reading.get().err()
    }

    /// Why so many games of this race will not be played, if so.
    pub fn refusal(self) -> Option<Text> {
        let most = self.most.get();
        let games = self.reading.get().ok().filter(|&games| games > most)?;
        let length = &self.theory.get()?.solution.length;
        let tosses = decimal(&Fraction::new_raw(length.numer() * games, length.denom().clone()), 3);
        let cure = if most == 0 { t!(msg::shorten) } else { t!(msg::play_fewer, most) };
        let limit = decimal(&fraction(Simulation::MAX_TOSSES, 1), 3);
        Some(t!(msg::too_long, tosses, limit, cure))
    }

    /// For the chip.
    pub fn summary(self) -> Text {
        let games = self.reading.get().ok().filter(|_| self.param.is_set());
        games.map(|games| t!(msg::games_asked, games = amount(games))).unwrap_or_default()
    }
}

/// The count, typed or set in powers of ten with a slider.
#[component]
pub fn GamesField(games: Games) -> impl IntoView {
    let count =
        move |text: &str| if text.is_empty() { Some(games.usual.get()) } else { count_in(text) };
    let power = move || count(&games.param.text()).map_or(0, u64::ilog10).into();
    let slide = move |power: u64| games.param.set(10u64.pow(power as u32));
    let to_field = move |text: String| count(&text).map(|count| Text::from(count).plain());
    view! {
        <Field label=t!(msg::games) param=games.param problem=move || games.problem().or_else(|| games.refusal())
            class="game-count" to_field to_link=|text: String| count_in(&text).map(|count| count.to_string())>
            <Slider label=t!(msg::games_slider) min=1 max=u64::from(Simulation::MAX_GAMES.ilog10()) value=power set=slide />
        </Field>
    }
}

fn count_in(text: &str) -> Option<u64> {
    read_count(text, 1..=u64::MAX).ok()
}
