//! What the graph shows, in words and as a table.

use suckerbet::math::penney::Arrow;

use super::{Figure, Model, msg};
use crate::layout::graph::Plan;
use crate::ui::penney::coins::{joined, players_word};
use crate::ui::penney::rivals::some_of;
use crate::ui::prelude::*;

fn listed(model: &Model, words: &[usize]) -> Text {
    some_of(words.iter().map(|&word| Text::from(model.word(word))))
}

fn spelled(model: &Model, words: &[usize]) -> String {
    joined(words.iter().map(|&word| model.word(word)))
}

pub fn best_reply(model: &Model, index: usize) -> Text {
    let dominance = &model.dominance;
    let best = dominance.best_replies(index);
    let word = model.word(index);
    let reply = listed(model, best);
    let chance = dominance.chance(best[0], index);
    match best.len() {
        _ if !dominance.beats(best[0], index) => {
            t!(msg::found_none, word, chance = percent(chance))
        }
        1 => t!(msg::found, reply, word, chance),
        _ => t!(msg::found_several, reply, word, chance),
    }
}

pub fn moral(model: &Model) -> Text {
    let dominance = &model.dominance;
    let unbeaten = dominance.unbeaten();
    if !unbeaten.is_empty() {
        return t!(msg::moral_unbeaten, words = listed(model, &unbeaten));
    }
    let safest = dominance.best_openings()[0];
    t!(msg::moral, least = dominance.chance(dominance.best_replies(safest)[0], safest))
}

/// Whether there is a circle, and whether there is a strongest word.
pub fn state(model: &Model) -> Text {
    let unbeaten = model.dominance.unbeaten();
    let words = listed(model, &unbeaten);
    match (unbeaten.is_empty(), model.dominance.cycle().is_empty()) {
        (true, _) => t!(msg::all_beaten),
        (false, true) => t!(msg::no_circle, words),
        (false, false) => t!(msg::circle_and_summit, words),
    }
}

pub fn duel(model: &Model, Arrow { from, to, .. }: Arrow) -> Text {
    let loser = players_word(model.word(from), 0);
    let winner = players_word(model.word(to), 1);
    let ratio = odds(&model.dominance.odds(to, from));
    t!(msg::duel, winner, loser, odds = ratio, chance = chance(model.dominance.chance(to, from)))
}

/// What a word beats, what beats it, and what ties with it.
pub fn standing(model: &Model, index: usize) -> Text {
    let dominance = &model.dominance;
    let group = |outcome: [bool; 2]| {
        let is_in = |&other: &usize| {
            other != index
                && [dominance.beats(index, other), dominance.beats(other, index)] == outcome
        };
        let words = Vec::from_iter((0..model.count()).filter(is_in));
        (!words.is_empty()).then(|| listed(model, &words))
    };
    let word = model.word(index);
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
pub fn results(model: &Model, plan: &Plan) -> Text {
    let dominance = &model.dominance;
    let count = Text::from(plan.edges.len()).named("arrows", plan.edges.len());
    let reply = |index: usize| {
        let word = model.word(index);
        let best = dominance.best_replies(index);
        let reply = listed(model, best).named(&format!("reply:{word}"), spelled(model, best));
        t!(msg::best_reply, word, reply)
    };
    let cycle = dominance.cycle();
    let circle = cycle.first().map(|first| {
        let round = cycle.iter().chain([first]).map(|&word| Text::from(model.word(word)));
        let on_cycles = spelled(model, &dominance.words_on_cycles());
        t!(msg::round, round = Text::join(round, " → ").named("cycle", on_cycles))
    });
    let replies = (0..model.count()).map(reply);
    Text::join([t!(msg::drawn, count)].into_iter().chain(replies).chain(circle), " ")
}

/// The arrows that are drawn.
pub fn table(model: &Model, figure: &Figure) -> Table {
    let row = |Arrow { from, to, .. }| {
        vec![
            Cell::Count(figure.plan.letters as u64),
            Cell::Exact(model.coin.heads().clone()),
            Cell::Words(model.word(from).into()),
            Cell::Words(model.word(to).into()),
            Cell::Exact(model.dominance.chance(to, from).clone()),
            Cell::Exact(model.dominance.odds(to, from)),
        ]
    };
    let edges = figure.plan.edges.iter().zip(&figure.arrows);
    let mut drawn = Vec::from_iter(edges.filter(|(_, it)| it.is_drawn).map(|(edge, _)| edge.arrow));
    drawn.sort_by_key(|arrow| (arrow.from, arrow.to));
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
