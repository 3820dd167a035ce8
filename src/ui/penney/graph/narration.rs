//! The graph in words.

use suckerbet::math::penney::{Arrow, Coin, Dominance};

use super::{Graph, Pick, Sight, msg};
use crate::ui::penney::coins::{joined, players_word};
use crate::ui::prelude::*;

/// More words than this are counted, not listed.
const MAX_LISTED: usize = 7;

fn listed(graph: &Graph, words: &[usize]) -> Text {
    if words.len() > MAX_LISTED {
        return t!(msg::many_words, count = words.len());
    }
    Text::list(words.iter().map(|&word| graph.word(word).into()))
}

pub fn lesson(sight: &Sight) -> Text {
    let Sight { graph, .. } = sight;
    let dominance = &graph.dominance;
    let best_chance = |word| dominance.chance(dominance.best_replies(word)[0], word);
    let moral = match (0..dominance.words().len()).map(best_chance).min() {
        Some(least) if sight.is_concluded() && dominance.unbeaten().is_empty() => {
            t!(msg::lesson_cycle, count = graph.cycle.len(), least)
        }
        _ if sight.is_concluded() => t!(msg::lesson_unbeaten),
        _ => t!(msg::lesson_guess),
    };
    Text::paragraphs([t!(msg::lesson), moral, t!(msg::lesson_pick)])
}

pub fn question(sight: &Sight) -> Text {
    match sight.graph.walked(sight.step) {
        _ if sight.is_concluded() => t!(msg::question_next),
        None => t!(msg::question_any),
        Some(_) if sight.step == sight.graph.cycle.len() => t!(msg::question_closed),
        Some(arrow) => t!(msg::question_champion, word = sight.graph.word(arrow.to)),
    }
}

pub fn legend(sight: Option<&Sight>) -> Text {
    let count = sight.map(|sight| sight.arrows().len());
    let drawn = count.map(|count| t!(msg::drawn, count = Text::from(count).named("arrows", count)));
    Text::join([t!(msg::legend), drawn.unwrap_or_default()], " ")
}

pub fn caption(sight: &Sight) -> Text {
    let graph = &sight.graph;
    match (sight.pick, graph.walked(sight.step)) {
        (Some(Pick::Word(word)), _) => standing(graph, word),
        (Some(Pick::Arrow(arrow)), _) | (None, Some(arrow)) => duel(graph, arrow),
        _ if sight.is_concluded() => conclusion(graph),
        // Away from the opening example there is nothing to guess, and much to notice.
        _ if graph.cycle.is_empty() || !graph.coin.is_fair() => conclusion(graph),
        _ => t!(msg::how_to_pick),
    }
}

pub fn duel(graph: &Graph, Arrow { from, to, .. }: Arrow) -> Text {
    let (loser, winner) = (players_word(graph.word(from), 0), players_word(graph.word(to), 1));
    let (odds, chance) =
        (odds(&graph.dominance.odds(to, from)), chance(graph.dominance.chance(to, from)));
    t!(msg::duel, winner, loser, odds, chance)
}

/// What a word beats, what beats it, and what ties with it.
fn standing(graph: &Graph, word: usize) -> Text {
    let dominance = &graph.dominance;
    let group = |wins: bool, loses: bool| {
        let others = (0..dominance.words().len()).filter(|&other| other != word);
        let words: Vec<_> = others
            .filter(|&other| {
                (dominance.beats(word, other), dominance.beats(other, word)) == (wins, loses)
            })
            .collect();
        (!words.is_empty()).then(|| listed(graph, &words))
    };
    let word = Text::from(graph.word(word));
    let sentences = [
        group(true, false).map_or_else(
            || t!(msg::beats_none, word = &word),
            |words| t!(msg::beats, word = &word, words),
        ),
        group(false, true).map_or_else(|| t!(msg::loses_to_none), |words| t!(msg::loses_to, words)),
        group(false, false).map(|words| t!(msg::ties, words)).unwrap_or_default(),
    ];
    Text::join(sentences, " ")
}

fn conclusion(graph: &Graph) -> Text {
    let Graph { dominance, cycle, coin } = graph;
    let on_cycles = dominance.words_on_cycles();
    let round = cycle.iter().chain(cycle.first()).map(|&word| graph.word(word).into());
    let round = Text::join(round, "\u{a0}→ ").toned(Tone::Cycle);
    let round = round.named("cycle", joined(on_cycles.iter().map(|&word| graph.word(word))));
    let on_fair_coin = Dominance::new(graph.letters(), &Coin::fair())
        .filter(|_| !coin.is_fair())
        .map(|fair| fair.cycle());
    let loops = match on_fair_coin {
        Some(fair) if cycle.is_empty() && !fair.is_empty() => t!(msg::cycle_gone),
        _ if cycle.is_empty() => t!(msg::no_cycle),
        Some(fair) if fair != *cycle => t!(msg::cycle_changed, round),
        _ => t!(msg::cycle, round),
    };
    let others = if on_cycles.len() > cycle.len() { t!(msg::more_cycles) } else { Text::default() };
    let unbeaten = dominance.unbeaten();
    let champions = if unbeaten.is_empty() {
        t!(msg::all_beaten)
    } else {
        t!(msg::unbeaten, words = listed(graph, &unbeaten))
    };
    Text::join([loops, others, champions], " ")
}

/// Each word's best replies: the arrows, for someone who cannot see them.
pub fn replies(graph: &Graph) -> Text {
    let dominance = &graph.dominance;
    let sentence = |index: usize| {
        let (word, best) = (graph.word(index), dominance.best_replies(index));
        let reply = listed(graph, best)
            .named(&format!("reply:{word}"), joined(best.iter().map(|&reply| graph.word(reply))));
        t!(msg::best_reply, word, reply, odds = odds(&dominance.odds(best[0], index)))
    };
    Text::join((0..dominance.words().len()).map(sentence), " ")
}

pub fn table(graph: &Graph) -> Table {
    let row = |Arrow { from, to, .. }| {
        let words = [from, to].map(|word| Cell::Words(graph.word(word).into()));
        let numbers = [graph.dominance.chance(to, from).clone(), graph.dominance.odds(to, from)]
            .map(Cell::Exact);
        words.into_iter().chain(numbers).collect()
    };
    let columns = vec![t!(msg::weaker), t!(msg::stronger), t!(msg::chance), t!(msg::odds)];
    Table { columns, rows: graph.dominance.arrows().into_iter().map(row).collect() }
}
