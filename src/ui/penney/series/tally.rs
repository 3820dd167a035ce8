//! All games as one bar: won by the first word, still open, won by the second.

use suckerbet::math::{Fraction, to_float};

use super::{Model, both_words, msg};
use crate::ui::penney::bars::css_share;
use crate::ui::prelude::*;

pub fn bar(model: Model) -> AnyView {
    let draw = move || {
        let (sums, [a, b]) = (model.sums()?, both_words(&model.race.get()?));
        // The named results are the sums at `within`, not those of a level on the way there.
        let is_final = model.within.get().ok() == Some(model.tosses()? as u64);
        let parts = [
            (Tone::FIRST, a, "by:1", &sums.won[0]),
            (Tone::Muted, t!(msg::undecided), "undecided", &sums.undecided),
            (Tone::SECOND, b, "by:2", &sums.won[1]),
        ];
        let segment = |(tone, _, _, value): &(Tone, Text, &str, &Fraction)| {
            view! { <span class=tone.class() style=format!("width:{}", css_share(to_float(value))) /> }
        };
        let label = |(_, label, name, value): &(Tone, Text, &str, &Fraction)| {
            let shown = if is_final { chance(value).named(name, value) } else { chance(value) };
            view! { <p>{label.clone()}" "{shown}</p> }
        };
        Some(view! {
            <div class="tally-bar">{parts.iter().map(segment).collect_view()}</div>
            <div class="tally-labels">{parts.iter().map(label).collect_view()}</div>
        })
    };
    view! { <div class="tally">{draw}</div> }.into_any()
}
