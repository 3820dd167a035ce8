//! The steps, and what each one says and asks.

use super::{Measure, Model, Place, msg};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Read,
    Column,
    Columns,
    Openings,
    Explore,
}

pub fn steps(is_figure_alone: bool) -> Vec<Step> {
    if is_figure_alone {
        return vec![Step::Explore];
    }
    vec![Step::Read, Step::Column, Step::Columns, Step::Openings, Step::Explore]
}

pub fn released(number: usize) -> Step {
    match number {
        1 => Step::Column,
        2 => Step::Columns,
        _ => Step::Explore,
    }
}

pub fn tell(model: &Model, step: Step) -> StepCard {
    let dominance = &model.dominance;
    let Place { row, column } = model.chosen;
    let word = model.names(&[column], 0);
    let threat = |word: usize| dominance.chance(dominance.best_replies(word)[0], word);
    match step {
        Step::Read => {
            let cells = match model.measure {
                Measure::Chance => t!(msg::read_chance),
                Measure::Odds => t!(msg::read_odds),
            };
            say(t!(msg::read, cells, word)).asking(ask_row(model))
        }
        Step::Column => {
            let replies = model.names(dominance.best_replies(column), 1);
            let all_beaten = dominance.unbeaten().is_empty();
            let ask = Ask::choices([
                Answer::new("yes", t!(msg::yes), all_beaten),
                Answer::new("no", t!(msg::no), !all_beaten),
            ]);
            say(t!(msg::column, word, replies, chance = threat(column))).asking(ask)
        }
        Step::Columns => {
            let finding = match &dominance.unbeaten()[..] {
                [] => t!(msg::all_beaten),
                unbeaten => t!(msg::unbeaten, words = model.names(unbeaten, 0)),
            };
            say(t!(msg::go_first, finding)).asking(ask_column(model))
        }
        Step::Openings => {
            let best = dominance.best_openings();
            say(t!(msg::openings, words = model.names(&best, 0), chance = threat(best[0])))
        }
        Step::Explore if row == column => say(t!(msg::same_word)),
        Step::Explore => {
            let wins = chance(dominance.chance(row, column));
            let ratio = odds(&dominance.odds(row, column));
            say(t!(msg::cell, word, reply = model.names(&[row], 1), chance = wins, odds = ratio))
        }
    }
}

fn ask_row(model: &Model) -> Ask {
    let dominance = &model.dominance;
    let column = model.chosen.column;
    let answer = |row: usize| {
        let is_best = dominance.best_replies(column).contains(&row);
        let mistake =
            if dominance.beats(column, row) { t!(msg::column_wins) } else { t!(msg::not_largest) };
        Answer::new(model.word(row), model.word(row), is_best).if_wrong(mistake)
    };
    Ask::on_figure((0..model.count()).filter(|&row| row != column).map(answer))
}

fn ask_column(model: &Model) -> Ask {
    let best = model.dominance.best_openings();
    let answer = |column: usize| {
        Answer::new(model.word(column), model.word(column), best.contains(&column))
            .if_wrong(t!(msg::not_smallest))
    };
    Ask::on_figure((0..model.count()).map(answer))
}
