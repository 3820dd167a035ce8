//! The four overlaps, each on a card that opens its shift diagram.

use suckerbet::input::Link;
use suckerbet::math::Fraction;
use suckerbet::math::penney::{Coin, Conway, Face};

use super::msg;
use super::working::{names, symbol};
use crate::lesson::penney::conway::{Conway as Model, Step};
use crate::lesson::penney::words::link_to;
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

/// Longer words are left to the shift diagram, and longer sums to their totals.
const MAX_DRAWN_LETTERS: usize = 6;
const MAX_WRITTEN_TERMS: usize = 2;
/// How many of the lower word's coins are drawn past the end.
const OVERHANG: usize = 2;

pub fn card(model: &Model, index: usize, step: Step) -> AnyView {
    let [above, below] = Conway::PAIRS[index];
    let is_known = step.known() > index;
    let state = match step {
        Step::Overlap(latest) if latest == index => "latest",
        Step::Itself if index == 0 => "latest",
        Step::Try => "to-find",
        _ if is_known => "",
        _ => "unknown",
    };
    let word = model.label(above);
    let heading = if above == below {
        t!(msg::with_itself, word)
    } else {
        t!(msg::head_start_of, word, other = model.label(below))
    };
    let shifts = link_to("penney/shifts", [above, below].map(|it| &model.words[it]), &Coin::fair());
    let heading = Heading {
        words: heading,
        opens: shifts.with("step", if is_known { "total" } else { "idea" }),
        is_idle: !is_known && step != Step::Try,
    };
    let card = view! {
        <div>
            {heading}
            {overlap(model, index, is_known)}
            <p class="formula">{value(&model.conway, index, is_known, step != Step::Tried)}</p>
        </div>
    };
    Holder::new(format!("correlation {} {state}", Tone::Player(above).class()), card).into_any()
}

#[derive(Clone, PartialEq)]
struct Heading {
    words: Text,
    opens: Link,
    is_idle: bool,
}

impl Steady for Heading {
    fn draw(&self) -> AnyView {
        let (Self { words, opens, is_idle }, address) = (self.clone(), Address::of_page());
        view! {
            <button type="button" class="heading" disabled=is_idle title=t!(msg::open_shifts)
                on:click=move |_| address.detour(opens.clone())>{words}</button>
        }
        .into_any()
    }
}

steady_view!(Heading);

/// The second word under the first. Once the card is known, it slides to the longest overlap.
fn overlap(model: &Model, index: usize, is_known: bool) -> AnyView {
    let correlation = &model.conway.correlations[index];
    let [above, below] = Conway::PAIRS[index].map(|word| model.words[word].faces());
    if model.words.iter().any(|word| word.letters() > MAX_DRAWN_LETTERS) {
        return view! { <p class="digits">{is_known.then(|| correlation.to_string())}</p> }
            .into_any();
    }
    // Every word matches itself unshifted, so any other overlap says more.
    let overlaps = correlation.overlaps().map(|shift| shift.places);
    let best = overlaps.min_by_key(|&places| (places == 0, places)).unwrap_or(above.len());
    Overlap { words: [above, below].map(Vec::from), places: is_known.then_some(best) }.into_any()
}

#[derive(PartialEq)]
struct Overlap {
    words: [Vec<Face>; 2],
    /// How far the lower word has slid, once that is known.
    places: Option<usize>,
}

impl Steady for Overlap {
    fn draw(&self) -> AnyView {
        let Self { words: [above, below], places } = self;
        let row = |faces: &[Face], start: usize| {
            let overlaps =
                |column: usize| places.is_none_or(|places| (places..above.len()).contains(&column));
            let coins = faces
                .iter()
                .take((above.len().max(below.len()) + OVERHANG).saturating_sub(start))
                .enumerate()
                .map(|(place, &face)| {
                    coin(face, if overlaps(start + place) { "" } else { "faded" })
                });
            view! { <span class="coins" style=format!("--places:{start}")>{coins.collect_view()}</span> }
        };
        let label = t!(msg::overlap, above = letters(above), below = letters(below));
        let rows = (row(above, 0), row(below, places.unwrap_or(0)));
        let columns = above.len().max(below.len()) + OVERHANG;
        view! { <div class="overlap" style=format!("--columns:{columns}") role="img" aria-label=label>{rows}</div> }.into_any()
    }
}

steady_view!(Overlap);

fn value(conway: &Conway, index: usize, is_known: bool, is_named: bool) -> Text {
    let Conway { classic, terms, values, .. } = conway;
    let start = formula![symbol(conway, index), "="];
    if !is_known {
        return formula![start, "?"].into();
    }
    let is_worth_writing = *classic && (2..=MAX_WRITTEN_TERMS).contains(&terms[index].len());
    let sum = is_worth_writing
        .then(|| formula![Formula::sum(terms[index].iter().map(Formula::from)), "="]);
    let total = Text::from(&values[index]).classed("total");
    let name = format!("k:{}", Conway::PAIRS[index].map(|word| ["A", "B"][word]).concat());
    let total = if *classic && is_named { total.named(&name, &values[index]) } else { total };
    Text::join([formula![start, sum.unwrap_or_default()].into(), total], "")
}

pub fn table(model: &Model) -> Table {
    let conway = &model.conway;
    let row = |index: usize| {
        vec![
            Cell::Words(names(index).into()),
            Cell::Words(conway.correlations[index].to_string().into()),
            Cell::Exact(conway.values[index].clone()),
        ]
    };
    let result = |label, value: &Fraction| {
        vec![Cell::Words(label), Cell::Words(Text::default()), Cell::Exact(value.clone())]
    };
    let chance = |player: usize| {
        result(t!(msg::wins_of, word = model.label(player)), &conway.chances[player])
    };
    let results = [result(t!(msg::odds_row), &conway.odds), chance(0), chance(1)];
    Table {
        columns: vec![t!(msg::pair), t!(msg::correlation), t!(msg::value)],
        rows: (0..Conway::PAIRS.len()).map(row).chain(results).collect(),
    }
}
