//! What each step says and asks.

use super::{HeatMap, Measure, Place, Step, msg};
use crate::lesson::penney::rivals::{Rivals, part_of_games, some_of};
use crate::lesson::prelude::*;
use crate::text::coins::players_word;

pub fn card(map: &HeatMap, step: Step) -> StepCard {
    let rivals = &map.rivals;
    let names = |words: &[usize], player: usize| {
        some_of(words.iter().map(|&word| players_word(rivals.word(word), player)))
    };
    let dominance = &rivals.dominance;
    let Place { row, column } = map.chosen;
    let word = names(&[column], 0);
    let threat =
        |word: usize| part_of_games(dominance.chance(dominance.best_replies(word)[0], word));
    match step {
        Step::Read => {
            let cells = match map.measure {
                Measure::Chance => t!(msg::read_chance),
                Measure::Odds => t!(msg::read_odds),
            };
            say(t!(msg::read, cells, word)).asking(ask_row(rivals, column))
        }
        Step::Column => {
            let replies = names(dominance.best_replies(column), 1);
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
                unbeaten => t!(msg::unbeaten, words = names(unbeaten, 0)),
            };
            say(t!(msg::go_first, finding)).asking(ask_column(rivals))
        }
        Step::Openings => {
            let best = dominance.best_openings();
            say(t!(msg::openings, words = names(&best, 0), chance = threat(best[0])))
        }
        Step::Explore if row == column => say(t!(msg::same_word)),
        Step::Explore => {
            let wins = chance(dominance.chance(row, column));
            let ratio = odds(&dominance.odds(row, column));
            say(t!(msg::cell, word, reply = names(&[row], 1), chance = wins, odds = ratio))
        }
    }
}

fn ask_row(rivals: &Rivals, column: usize) -> Ask {
    let dominance = &rivals.dominance;
    let can_be_beaten = dominance.beats(dominance.best_replies(column)[0], column);
    let answer = |row: usize| {
        let is_best = dominance.best_replies(column).contains(&row);
        let mistake = match can_be_beaten && dominance.beats(column, row) {
            true => t!(msg::column_wins),
            false => t!(msg::not_largest),
        };
        Answer::new(rivals.word(row), rivals.word(row), is_best).if_wrong(mistake)
    };
    Ask::on_figure((0..rivals.count()).filter(|&row| row != column).map(answer))
}

fn ask_column(rivals: &Rivals) -> Ask {
    let best = rivals.dominance.best_openings();
    let answer = |column: usize| {
        Answer::new(rivals.word(column), rivals.word(column), best.contains(&column))
            .if_wrong(t!(msg::not_smallest))
    };
    Ask::on_figure((0..rivals.count()).map(answer))
}
