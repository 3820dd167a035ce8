//! The chosen row's chance, derived.

use suckerbet::math::bridge::Counting;

use super::{Row, Slide, msg};
use crate::ui::bridge::cards::{layout_text, shown_cards};
use crate::ui::prelude::*;

pub fn count(slide: Slide, row: Row) -> Counting {
    match row {
        Row::Split(held) => slide.layouts.count_split(held),
        Row::Layout(west) => slide.layouts.count(west),
    }
}

pub fn row_name(slide: Slide, row: Row) -> Text {
    let missing = slide.layouts.missing();
    match row {
        Row::Split(held) => {
            let (west, east) = (Text::from(held), Text::from(missing.count() - held));
            Text::join([west.toned(Tone::FIRST), east.toned(Tone::SECOND)], "–")
        }
        Row::Layout(west) => layout_text(&shown_cards(west), &shown_cards(missing.minus(west))),
    }
}

/// The ways to choose `k` things out of `n`.
fn binomial(n: usize, k: usize) -> Formula {
    formula!["C", "(", n, ",", k, ")"].group()
}

pub fn as_formula(slide: Slide) -> Text {
    let (counting, missing) = (count(slide, slide.chosen), slide.layouts.missing());
    let name = Text::join([row_name(slide, slide.chosen), ":".into()], "").classed("row-name");
    let Some(places) = counting.places_left.filter(|_| counting.fillings > 0) else {
        return Text::join([name, chance(&counting.chance())], " ");
    };
    let choices = match slide.chosen {
        Row::Split(held) => binomial(missing.count(), held),
        Row::Layout(west) => binomial(missing.small(), west.small()),
    };
    let vacant = slide.layouts.vacant();
    let number = |count: u64| Formula::from(count as usize);
    let working = formula![
        formula![choices, "·", binomial(counting.other_cards, places)]
            .over(binomial(vacant.total(), vacant.west())),
        "=",
        formula![number(counting.choices), "·", number(counting.fillings)]
            .over(number(counting.deals)),
        "=",
    ];
    Text::join([name, working.into(), chance(&counting.chance())], " ")
}

pub fn in_words(slide: Slide) -> Text {
    let Counting { choices, other_cards, places_left, fillings, deals } =
        count(slide, slide.chosen);
    match (places_left.filter(|_| fillings > 0), slide.chosen) {
        _ if slide.step == 0 => t!(msg::how_to_guess),
        (None, _) => t!(msg::impossible),
        (Some(places), Row::Split(_)) => {
            t!(msg::split_counted, choices, fillings, places, other_cards, deals)
        }
        (Some(places), Row::Layout(_)) => {
            t!(msg::layout_counted, choices, fillings, places, other_cards, deals)
        }
    }
}
