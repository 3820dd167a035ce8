//! What a class picked, for the scenes that show it: the graph, and a chapter's ending.

use suckerbet::input::Link;

use super::ballot::Ballot;
use super::totals::{counts_at, rounds_at};
use crate::lesson::guesses::Settled;
use crate::lesson::key::SHOW_HANDS;
use crate::lesson::penney::graph::{Graph, Step};
use crate::lesson::script::Script;
use crate::lesson::story::{Step as _, Story};

/// Each answer that was given, with its count. The class's champions come back once every word has
/// its arrow, so that each student sees what beats theirs.
pub fn in_graph(graph: &Graph, step: Step, link: &Link) -> Vec<(String, u64)> {
    let is_hidden = SHOW_HANDS.text(link).eq_ignore_ascii_case("off");
    let asked = match step {
        Step::Champion | Step::Reply(_) if !is_hidden => step,
        Step::Complete | Step::Moral => Step::Champion,
        _ => return Vec::new(),
    };
    let hands = counts_at(link, &asked.name());
    if hands.is_empty() {
        return Vec::new();
    }
    let ask = graph.card(asked).and_then(|card| card.ask);
    let answers = ask.map(|ask| ask.ballot()).unwrap_or_default();
    let named = |(place, count): (usize, u64)| Some((answers.get(place)?.value.clone(), count));
    hands.into_iter().filter_map(named).collect()
}

/// The present question, answered as most of the class did in its first vote.
pub fn commonest(script: &Script) -> Option<Settled> {
    let ask = script.card()?.ask?;
    let ballot = Ballot::of(&ask)?;
    let first = rounds_at(script, script.name()).into_iter().next()?.spread;
    let answers = first.iter().filter_map(|(it, count)| Some((ballot.typical(it)?, count)));
    let (given, _) = answers.max_by_key(|&(_, count)| count)?;
    Some(Settled { step: script.name().into(), verdict: ask.mark(&given), ask })
}
