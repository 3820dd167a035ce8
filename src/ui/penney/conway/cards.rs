//! The four correlations, each on a card that opens its shift diagram.

use suckerbet::math::penney::{Coin, Conway};

use super::working::{names, symbol};
use super::{Derivation, msg};
use crate::ui::penney::coins::{coin, letters};
use crate::ui::penney::words::link_to;
use crate::ui::prelude::*;

/// Longer words are left to the shift diagram, and longer sums to their totals.
const MAX_DRAWN_LETTERS: usize = 5;
const MAX_WRITTEN_TERMS: usize = 3;

pub fn card(derivation: &Derivation, index: usize) -> AnyView {
    let Derivation { conway, step, .. } = derivation;
    let words = Conway::PAIRS[index].map(|word| &derivation.words[word]);
    let is_known = *step > index;
    let digits = if is_known {
        Text::from(conway.correlations[index].to_string()).classed("digits")
    } else {
        "?".into()
    };
    let heading =
        Text::join([formula![formula!["⟨", names(index), "⟩"].group(), "="].into(), digits], "");
    let class = match *step {
        step if step == index + 1 => "correlation latest",
        step if step > index => "correlation",
        _ => "correlation unknown",
    };
    let label = t!(msg::open_shifts, pair = Text::from(names(index)).classed("unseen"));
    view! {
        <div class=class>
            <p class="formula">{heading}</p>
            {overlap(derivation, index)}
            <p class="formula value">{is_known.then(|| value(derivation, index))}</p>
            <SceneLink to=link_to("penney/shifts", words, &Coin::fair()) label class="open-shifts" />
        </div>
    }
    .into_any()
}

/// The second word under the first. Once the card is known, it slides to the longest overlap.
fn overlap(derivation: &Derivation, index: usize) -> Option<AnyView> {
    let [above, below] = Conway::PAIRS[index].map(|word| derivation.words[word].faces());
    let longest = derivation
        .words
        .iter()
        .map(|word| word.letters())
        .max()
        .filter(|&most| most <= MAX_DRAWN_LETTERS)?;
    // Every word matches itself unshifted, so any other overlap says more.
    let overlaps = derivation.conway.correlations[index].overlaps().map(|shift| shift.places);
    let best = overlaps.min_by_key(|&places| (places == 0, places)).unwrap_or(above.len());
    let places = (derivation.step > index).then_some(best);
    let row = |faces: &[u8], start: usize| {
        let overlaps =
            |column: usize| places.is_none_or(|places| (places..above.len()).contains(&column));
        let coins = faces
            .iter()
            .enumerate()
            .map(|(place, &face)| coin(face, if overlaps(start + place) { "" } else { "faded" }));
        view! { <span class="coins" style=format!("--places:{start}")>{coins.collect_view()}</span> }
    };
    let label = t!(msg::overlap, above = letters(above), below = letters(below));
    let rows = (row(above, 0), row(below, places.unwrap_or(0)));
    Some(view! { <div class="overlap" role="img" aria-label=label style=format!("--letters:{longest}")>{rows}</div> }.into_any())
}

fn value(derivation: &Derivation, index: usize) -> Text {
    let Conway { classic, terms, values, .. } = &derivation.conway;
    let is_worth_writing = (2..=MAX_WRITTEN_TERMS).contains(&terms[index].len());
    let sum = if is_worth_writing {
        formula![Formula::sum(terms[index].iter().map(Formula::from)), "="]
    } else {
        Formula::default()
    };
    let total = Text::from(&values[index]).classed("total");
    let name = format!("k:{}", Conway::PAIRS[index].map(|word| ["A", "B"][word]).concat());
    let total = if *classic { total.named(&name, &values[index]) } else { total };
    Text::join([formula![symbol(derivation, index), "=", sum].into(), total], "")
}

pub fn table(derivation: &Derivation) -> Table {
    let row = |index: usize| {
        let digits = derivation.conway.correlations[index].to_string();
        vec![
            Cell::Words(names(index).into()),
            Cell::Words(digits.into()),
            Cell::Exact(derivation.conway.values[index].clone()),
        ]
    };
    Table {
        columns: vec![t!(msg::pair), t!(msg::correlation), t!(msg::value)],
        rows: (0..4).map(row).collect(),
    }
}
