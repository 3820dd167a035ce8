//! One row's chance, derived.

use suckerbet::math::bridge::Layouts;

use super::msg;
use crate::lesson::bridge::layouts::row::Row;
use crate::lesson::bridge::places::places_text;
use crate::ui::prelude::*;

/// The ways to choose `k` things out of `n`.
fn binomial(n: usize, k: usize) -> Formula {
    Formula::from("C").indexed(n, k)
}

pub fn view(layouts: Layouts, row: Row) -> AnyView {
    let counting = row.count(layouts);
    let missing = layouts.missing();
    let vacant = layouts.vacant();
    let choices = match row {
        Row::Split(held) => binomial(missing.count(), held),
        Row::Layout(west) => binomial(missing.small(), west.small()),
    };
    let working = counting.places_left.filter(|_| counting.fillings > 0).map(|places| {
        let number = |count: u64| Formula::from(count as usize);
        let symbols = formula![choices, "×", binomial(counting.other_cards, places)];
        let numbers = formula![number(counting.choices), "×", number(counting.fillings)];
        Text::from(formula![
            symbols.over(binomial(vacant.total(), vacant.west())),
            "=",
            numbers.over(number(counting.deals)),
            "=",
        ])
    });
    let note = |words: Text| working.is_some().then(|| view! { <p class="hint">{words}</p> });
    let parts = note(t!(msg::counted_parts));
    let notation = note(t!(msg::notation));
    view! {
        <div class="counting">
            <p class="counted-row">{row.name(missing)}</p>
            <p class="hint">{places_text(vacant)}</p>
            {parts}
            <p class="formula">{working}</p>
            <p class="formula">{chance(&counting.chance())}</p>
            {notation}
        </div>
    }
    .into_any()
}
