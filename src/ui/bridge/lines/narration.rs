//! What is said about the lines.

use suckerbet::math::bridge::NamedLine;

use super::{CELLS_STEP, SLAM_STEP, Slide, TOTALS_STEP, msg, table, tone};
use crate::ui::bridge::cards::holding_text;
use crate::ui::bridge::fields::{slam_places, vacant_text};
use crate::ui::prelude::*;

pub fn letter(line: NamedLine) -> Text {
    Text::from(line.to_string()).toned(tone(line))
}

/// A few words for a row of the table, and the rule in full.
pub fn names(line: NamedLine) -> [Text; 2] {
    match line {
        NamedLine::A => [t!(msg::a), t!(msg::rule_a)],
        NamedLine::B => [t!(msg::b), t!(msg::rule_b)],
        NamedLine::C => [t!(msg::c), t!(msg::rule_c)],
        NamedLine::D => [t!(msg::d), t!(msg::rule_d)],
        NamedLine::E => [t!(msg::e), t!(msg::rule_e)],
        NamedLine::F => [t!(msg::f), t!(msg::rule_f)],
    }
}

pub fn question(step: usize) -> Text {
    match step {
        0 => t!(msg::question_first),
        CELLS_STEP => t!(msg::question_weights),
        TOTALS_STEP => t!(msg::question_slam, slam = vacant_text(slam_places())),
        SLAM_STEP => t!(msg::question_map),
        _ => t!(msg::question_next),
    }
}

pub fn next_step(step: usize) -> Text {
    match step {
        0 => t!(msg::next_cells),
        CELLS_STEP => t!(msg::next_totals),
        TOTALS_STEP => t!(msg::next_slam),
        _ => t!(msg::next_map),
    }
}

pub fn best(slide: &Slide) -> Text {
    let value: Vec<_> = slide.best.iter().map(NamedLine::to_string).collect();
    let lines = Text::list(slide.best.iter().copied().map(letter)).named("best", value.join(","));
    t!(msg::best, vacant = vacant_text(slide.vacant), lines)
}

/// About the totals if they are known and `of_totals`, and otherwise about the chosen square.
pub fn caption(slide: &Slide, of_totals: bool) -> Text {
    let (line, layout) = slide.square;
    if slide.step == 0 {
        return t!(msg::how_to_guess);
    }
    if of_totals && slide.step >= TOTALS_STEP {
        return match slide.best[..] {
            [NamedLine::A, NamedLine::B] => t!(msg::why_east),
            [NamedLine::C, NamedLine::D] => t!(msg::why_middle),
            [NamedLine::E] | [NamedLine::E, NamedLine::F] => t!(msg::why_west),
            _ => t!(msg::why_tie),
        };
    }
    let [_, rule] = names(line);
    let end = if wins(line, layout) { t!(msg::made) } else { t!(msg::failed) };
    t!(msg::watched, line = letter(line), rule, end, share = percent(&slide.weights[layout]))
}

pub fn wins(line: NamedLine, layout: usize) -> bool {
    table().plays(line)[layout].outcome() == Some(true)
}

pub fn csv(slide: &Slide) -> Table {
    let row = |(line, chance): (NamedLine, _)| {
        let won = (0..table().layouts().len()).filter(|&layout| wins(line, layout));
        let won = Text::join(won.map(|layout| holding_text(table().layouts()[layout].west)), " ");
        let [_, rule] = names(line);
        vec![Cell::Words(letter(line)), Cell::Words(rule), Cell::Words(won), Cell::Exact(chance)]
    };
    Table {
        columns: vec![t!(msg::line), t!(msg::rule), t!(msg::layouts_won), t!(msg::chance)],
        rows: NamedLine::ALL.into_iter().zip(slide.chances.clone()).map(row).collect(),
    }
}
