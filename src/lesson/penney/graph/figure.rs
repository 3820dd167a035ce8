//! What is drawn at one step, before it has a place.

use suckerbet::math::penney::{Arrow, Word};

use super::{Graph, Pick, Step, msg};
use crate::layout::graph::{Edge, Plan};
use crate::layout::heat::rough_percent;
use crate::lesson::penney::rivals::Rivals;
use crate::lesson::prelude::*;
use crate::text::coins::joined;

/// Longer words have more odds than can be read while a slider changes them.
const MOST_LETTERS_IN_MOTION: usize = 4;

#[derive(PartialEq)]
pub struct Figure {
    pub plan: Plan,
    pub step: Step,
    pub words: Vec<WordMark>,
    /// One for each of the plan's edges.
    pub arrows: Vec<ArrowMark>,
    /// The words that have had the crown, which is on the last of them.
    pub trail: Vec<usize>,
    pub is_complete: bool,
    pub shows_cycle: bool,
    pub is_all_beaten: bool,
    /// How many arrows are drawn, one after another, before the circle lights up.
    pub lead_in: usize,
}

#[derive(Clone, PartialEq)]
pub struct WordMark {
    pub word: Word,
    pub tone: Option<Tone>,
    /// Whether it is the word that is asked about, or picked.
    pub is_chosen: bool,
    /// Its place in the circle, for the order of lighting up.
    pub turn: usize,
}

#[derive(PartialEq)]
pub struct ArrowMark {
    /// Its two words, as the key `pick` writes them.
    pub key: String,
    pub label: Text,
    /// For a screen reader.
    pub name: Text,
    pub tone: Tone,
    pub is_drawn: bool,
    pub is_chosen: bool,
    /// How many arrows are drawn before it in this step.
    pub wait: usize,
}

impl Figure {
    pub fn new(graph: &Graph, step: Step, is_moving: bool) -> Self {
        let Graph { rivals, tour, .. } = graph;
        let dominance = &*rivals.dominance;
        let pick = graph.pick.filter(|_| step == Step::Explore);
        let shows_all = graph.shows_all && step == Step::Explore;
        let mut plan = match pick {
            Some(Pick::Word(word)) => Plan::new(dominance, shows_all, Some(word), None),
            Some(Pick::Arrow(arrow)) => Plan::new(dominance, shows_all, None, Some(arrow)),
            None => Plan::new(dominance, shows_all, None, None),
        };
        plan.has_labels = !is_moving || rivals.letters() <= MOST_LETTERS_IN_MOTION;
        let unbeaten = dominance.unbeaten();
        let answered = match step {
            Step::Champion => Vec::new(),
            Step::Reply(word) => tour.before(word).to_vec(),
            Step::Circle | Step::Summit => tour.climb.words.clone(),
            Step::Complete | Step::Moral | Step::Name | Step::Explore => {
                (0..rivals.count()).collect()
            }
        };
        let trail = match step {
            Step::Champion => Vec::new(),
            Step::Reply(word) => [tour.before(word), &[word]].concat(),
            Step::Circle | Step::Summit | Step::Complete | Step::Name => tour.trail(),
            Step::Moral | Step::Explore if unbeaten.len() > 1 || pick.is_some() => Vec::new(),
            Step::Moral | Step::Explore if unbeaten == [tour.end()] => tour.trail(),
            Step::Moral | Step::Explore => unbeaten.clone(),
        };
        let shows_cycle = !tour.circle().is_empty() && answered.len() >= tour.climb.words.len();
        let is_lit =
            |edge: &Edge| shows_cycle && edge.is_on_cycle && answered.contains(&edge.arrow.from);
        let unasked = &tour.climb.words[tour.asked().len() - 1..];

        let word = |index: usize| {
            let is_chosen = step == Step::Reply(index) || pick == Some(Pick::Word(index));
            let is_on_cycle =
                plan.edges.iter().any(|edge| edge.arrow.from == index && is_lit(edge));
            let tone = match pick {
                _ if is_chosen => Some(Tone::FIRST),
                Some(Pick::Word(picked)) => dominance.beats(index, picked).then_some(Tone::SECOND),
                Some(Pick::Arrow(arrow)) if arrow.from == index => Some(Tone::FIRST),
                Some(Pick::Arrow(arrow)) if arrow.to == index => Some(Tone::SECOND),
                _ if is_on_cycle => Some(Tone::Cycle),
                _ => {
                    (answered.contains(&index) && unbeaten.contains(&index)).then_some(Tone::Match)
                }
            };
            let turn = tour.circle().iter().position(|&word| word == index).unwrap_or(0);
            WordMark { word: rivals.word(index).clone(), tone, is_chosen, turn }
        };
        let arrow = |edge: &Edge| {
            let Arrow { from, to, .. } = edge.arrow;
            let is_chosen = pick == Some(Pick::Arrow(edge.arrow));
            let tone = match pick {
                Some(Pick::Word(word)) if to == word => Tone::FIRST,
                Some(Pick::Word(word)) if from == word => Tone::SECOND,
                _ if is_chosen => Tone::Ink,
                _ if is_lit(edge) && !edge.recedes => Tone::Cycle,
                _ => Tone::Muted,
            };
            let [word, reply] = [from, to].map(|index| rivals.word(index));
            let odds = plan.has_labels.then(|| label(rivals, edge.arrow));
            let labels = odds.map(|odds| (t!(msg::arrow, reply, word, odds), odds));
            let (name, label) = labels.unwrap_or_default();
            ArrowMark {
                key: joined([word, reply]),
                name,
                label,
                tone,
                is_drawn: answered.contains(&from),
                is_chosen,
                wait: unasked.iter().position(|&word| word == from).unwrap_or(0),
            }
        };
        let words = (0..rivals.count()).map(word).collect();
        let arrows = plan.edges.iter().map(arrow).collect();
        let is_complete = matches!(step, Step::Complete | Step::Moral | Step::Name | Step::Explore);
        Self {
            plan,
            step,
            words,
            arrows,
            trail,
            is_complete,
            shows_cycle,
            is_all_beaten: unbeaten.is_empty(),
            lead_in: unasked.len(),
        }
    }
}

/// Odds on a fair coin. On any other they are too long, and the winner's chance stands in.
fn label(rivals: &Rivals, Arrow { from, to, .. }: Arrow) -> Text {
    if rivals.coin.is_fair() {
        odds(&rivals.dominance.odds(to, from))
    } else {
        percent_sign(&rough_percent(rivals.dominance.share(to, from)).into())
    }
}
