//! What the graph shows, in words and as a table.

use suckerbet::math::penney::Arrow;

use super::figure::Figure;
use super::msg;
use crate::layout::graph::Plan;
use crate::lesson::penney::rivals::{Rivals, part_of_games, some_of};
use crate::lesson::prelude::*;
use crate::text::coins::{joined, players_word};

fn listed(rivals: &Rivals, words: &[usize]) -> Text {
    some_of(words.iter().map(|&word| Text::from(rivals.word(word))))
}

fn spelled(rivals: &Rivals, words: &[usize]) -> String {
    joined(words.iter().map(|&word| rivals.word(word)))
}

pub fn best_reply(rivals: &Rivals, index: usize) -> Text {
    let dominance = &rivals.dominance;
    let best = dominance.best_replies(index);
    let word = rivals.word(index);
    let reply = listed(rivals, best);
    let chance = part_of_games(dominance.chance(best[0], index));
    match best.len() {
        _ if !dominance.beats(best[0], index) => {
            t!(msg::found_none, word, chance)
        }
        1 => t!(msg::found, reply, word, chance),
        _ => t!(msg::found_several, reply, word, chance),
    }
}

pub fn moral(rivals: &Rivals) -> Text {
    let dominance = &rivals.dominance;
    let unbeaten = dominance.unbeaten();
    if !unbeaten.is_empty() {
        return t!(msg::moral_unbeaten, words = listed(rivals, &unbeaten));
    }
    let safest = dominance.best_openings()[0];
    t!(
        msg::moral,
        least = part_of_games(dominance.chance(dominance.best_replies(safest)[0], safest))
    )
}

/// Whether there is a circle, and whether there is a strongest word.
pub fn state(rivals: &Rivals) -> Text {
    let unbeaten = rivals.dominance.unbeaten();
    let words = listed(rivals, &unbeaten);
    match (unbeaten.is_empty(), rivals.dominance.cycle().is_empty()) {
        (true, _) => t!(msg::all_beaten),
        (false, true) => t!(msg::no_circle, words),
        (false, false) => t!(msg::circle_and_summit, words),
    }
}

pub fn duel(rivals: &Rivals, Arrow { from, to, .. }: Arrow) -> Text {
    let loser = players_word(rivals.word(from), 0);
    let winner = players_word(rivals.word(to), 1);
    let ratio = odds(&rivals.dominance.odds(to, from));
    t!(msg::duel, winner, loser, odds = ratio, chance = chance(rivals.dominance.chance(to, from)))
}

/// What a word beats, what beats it, and what ties with it.
pub fn standing(rivals: &Rivals, index: usize) -> Text {
    let dominance = &rivals.dominance;
    let group = |outcome: [bool; 2]| {
        let is_in = |&other: &usize| {
            other != index
                && [dominance.beats(index, other), dominance.beats(other, index)] == outcome
        };
        let words = Vec::from_iter((0..rivals.count()).filter(is_in));
        (!words.is_empty()).then(|| listed(rivals, &words))
    };
    let word = rivals.word(index);
    let beats = group([true, false]).map(|words| t!(msg::beats, word, words));
    let loses = group([false, true]).map(|words| t!(msg::loses_to, words));
    let sentences = [
        beats.unwrap_or_else(|| t!(msg::beats_none, word)),
        loses.unwrap_or_else(|| t!(msg::loses_to_none)),
        group([false, false]).map(|words| t!(msg::ties, words)).unwrap_or_default(),
    ];
    Text::join(sentences, " ")
}

/// The finished graph for someone who cannot see it, with every named result.
pub fn results(rivals: &Rivals, plan: &Plan) -> Text {
    let dominance = &rivals.dominance;
    let count = Text::from(plan.edges.len()).named("arrows", plan.edges.len());
    let reply = |index: usize| {
        let word = rivals.word(index);
        let best = dominance.best_replies(index);
        let reply = listed(rivals, best).named(&format!("reply:{word}"), spelled(rivals, best));
        t!(msg::best_reply, word, reply)
    };
    let cycle = dominance.cycle();
    let circle = cycle.first().map(|first| {
        let round = cycle.iter().chain([first]).map(|&word| Text::from(rivals.word(word)));
        let on_cycles = spelled(rivals, &dominance.words_on_cycles());
        t!(msg::round, round = Text::join(round, " → ").named("cycle", on_cycles))
    });
    let replies = (0..rivals.count()).map(reply);
    Text::join([t!(msg::drawn, count)].into_iter().chain(replies).chain(circle), " ")
}

/// The arrows that are drawn.
pub fn table(rivals: &Rivals, figure: &Figure) -> Table {
    let row = |Arrow { from, to, .. }| {
        vec![
            Cell::Count(figure.plan.letters as u64),
            Cell::Exact(rivals.coin.heads().clone()),
            Cell::Words(rivals.word(from).into()),
            Cell::Words(rivals.word(to).into()),
            Cell::Exact(rivals.dominance.chance(to, from).clone()),
            Cell::Exact(rivals.dominance.odds(to, from)),
        ]
    };
    let edges = figure.plan.edges.iter().zip(&figure.arrows);
    let mut drawn = Vec::from_iter(edges.filter(|(_, it)| it.is_drawn).map(|(edge, _)| edge.arrow));
    drawn.sort_by_cached_key(|arrow| (arrow.from, arrow.to));
    let columns = vec![
        t!(msg::letters),
        t!(msg::heads),
        t!(msg::weaker),
        t!(msg::stronger),
        t!(msg::chance),
        t!(msg::odds),
    ];
    Table { columns, rows: drawn.into_iter().map(row).collect() }
}
