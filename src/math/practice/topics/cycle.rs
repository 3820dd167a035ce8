//! Closing a cycle of words, each of which beats the one before.

use crate::math::penney::{Coin, Dominance, Word};
use crate::math::practice::{Blank, Edition, Level, Phrase, Problem, Topic, Value};

#[derive(Debug)]
pub struct Cycle;

impl Topic for Cycle {
    fn name(&self) -> &'static str {
        "cycle"
    }

    fn chapter(&self) -> &'static str {
        "penney"
    }

    fn since(&self) -> Edition {
        Edition::Third
    }

    fn problems(&self, level: Level) -> Vec<Problem> {
        let graph = |letters| Dominance::new(letters, &Coin::fair()).expect("a short length");
        match level {
            Level::Easy => [3, 4].into_iter().flat_map(|it| one_gap(&graph(it), true)).collect(),
            Level::Medium => one_gap(&graph(4), false),
            Level::Hard => two_gaps(&graph(4)),
        }
    }
}

/// Chains of two or three words that one more closes. `by_recipe` picks those where the usual
/// reply does it, which ends as the last word begins; the rest need a search.
fn one_gap(graph: &Dominance, by_recipe: bool) -> Vec<Problem> {
    let words = graph.words();
    let extended = |chains: &[Vec<usize>]| {
        let mut longer = Vec::new();
        for chain in chains {
            let stronger = (0..words.len()).filter(|&it| graph.beats(it, chain[chain.len() - 1]));
            longer.extend(stronger.map(|next| [&chain[..], &[next]].concat()));
        }
        longer
    };
    let pairs = extended(&Vec::from_iter((0..words.len()).map(|word| vec![word])));
    let triples = extended(&pairs);
    let problem = |chain: &Vec<usize>| {
        let ends = [chain[chain.len() - 1], chain[0]];
        let last = &words[ends[0]];
        let is_usual = |word: usize| words[word] == last.shifted_in(words[word].faces()[0]);
        if fitting(graph, ends).next().is_none() || fitting(graph, ends).any(is_usual) != by_recipe
        {
            return None;
        }
        let blank = gap(graph, chain, chain.len(), ends)?;
        Some(Problem::new(&Cycle, about("one_gap", graph, chain), vec![blank]))
    };
    pairs.iter().chain(&triples).filter_map(problem).collect()
}

/// Cycles of four with the first and third given. The gaps are not neighbours, so each is marked
/// alone.
fn two_gaps(graph: &Dominance) -> Vec<Problem> {
    let pairs = (0..graph.words().len()).flat_map(|c| (0..c).map(move |a| [a, c]));
    let problem = |[a, c]: [usize; 2]| {
        let blanks = vec![gap(graph, &[a, c], 1, [a, c])?, gap(graph, &[a, c], 3, [c, a])?];
        Some(Problem::new(&Cycle, about("two_gaps", graph, &[a, c]), blanks))
    };
    pairs.filter_map(problem).collect()
}

/// The words that beat `weaker` and lose to `stronger`.
fn fitting(graph: &Dominance, [weaker, stronger]: [usize; 2]) -> impl Iterator<Item = usize> {
    (0..graph.words().len()).filter(move |&it| graph.beats(it, weaker) && graph.beats(stronger, it))
}

/// The blank at a place in the cycle, counted from 0, between its two neighbours.
fn gap(graph: &Dominance, given: &[usize], place: usize, ends: [usize; 2]) -> Option<Blank> {
    let [weaker, stronger] = ends;
    let race = |name, neighbour: usize, winner: usize, loser: usize| {
        let chance = Value::Number(graph.chance(winner, loser).clone());
        about(name, graph, &[neighbour]).with("chance", chance)
    };
    let fault = |word: usize| {
        if given.contains(&word) {
            Some(Phrase::new("given_word"))
        } else if graph.beats(weaker, word) && graph.beats(word, stronger) {
            Some(about("backwards", graph, &ends))
        } else if !graph.beats(word, weaker) {
            Some(race("too_weak", weaker, word, weaker))
        } else {
            (!graph.beats(stronger, word)).then(|| race("too_strong", stronger, stronger, word))
        }
    };
    let ask = about("gap", graph, &ends).with("place", Value::Count(place));
    Blank::word(ask, graph.words().iter().cloned().zip((0..).map(fault)))
}

fn about(name: &'static str, graph: &Dominance, words: &[usize]) -> Phrase {
    let words: Vec<Word> = words.iter().map(|&word| graph.words()[word].clone()).collect();
    Phrase::new(name).with("words", Value::Words(words))
}
