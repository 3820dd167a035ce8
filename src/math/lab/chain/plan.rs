//! What a question must remember, worked out before any state is made.

use super::kinds::Kind;
use crate::math::lab::{Ask, Condition, Face, Measure, Quantity, Question, Relation};

/// The counter that every plan has: the number of draws.
pub const DRAWS: usize = 0;

/// The place that every plan has: the latest draw.
pub const LAST: usize = 0;

/// The records that only rise. The lowest face is kept as the highest of the faces negated.
pub const MAX: usize = 0;
pub const MIN: usize = 1;
pub const LONGEST: usize = 2;

/// One thing that a state may hold.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Register {
    Source,
    Counter(usize),
    /// The face of the draw at one of the plan's places.
    Place(usize),
    /// How much of one of the plan's words the latest draws spell.
    Word(usize),
    Distinct,
    Run,
    Record(usize),
    Top(usize),
    /// That a node is true from now on, or false from now on.
    Verdict(usize),
}

/// A quantity to which each face adds a fixed step: all of a comparison's `n`, `sum` and `count`.
pub struct Counter {
    pub quantity: Quantity,
    /// By face.
    pub steps: Vec<i64>,
    /// Only whether it is odd is kept.
    pub is_bit: bool,
    pub can_fall: bool,
    pub can_rise: bool,
}

/// A quantity in terms of registers.
#[derive(Default)]
pub struct Form {
    pub terms: Vec<(i64, Register)>,
    pub constant: i64,
}

pub enum Test {
    /// The form against zero.
    Sign(Form, Relation),
    Parity(Form, i64),
    /// The face at a place is one of those marked.
    Among(usize, Vec<bool>),
    /// Whether the faces at two places are the same.
    Same([usize; 2], bool),
    Ends(usize),
    Seen(usize),
    Not(usize),
    /// One of the nodes has this truth, and then so does the whole: `or` for true, `and` for false.
    Join(Vec<usize>, bool),
}

pub struct Node {
    pub test: Test,
    pub condition: Condition,
}

pub struct Word {
    pub letters: Vec<usize>,
    /// For each length matched, the longest shorter match that it ends in.
    pub fallback: Vec<usize>,
}

#[derive(Default)]
pub struct Plan {
    pub faces: Vec<Face>,
    /// The number on each face, or 0.
    pub values: Vec<i64>,
    pub lowest: i64,
    pub highest: i64,
    pub kinds: Vec<Kind>,
    pub nodes: Vec<Node>,
    pub until: usize,
    pub given: Option<usize>,
    /// The condition asked about, or that which cuts off a distribution's tail.
    pub asked: Option<usize>,
    /// The part of the quantity asked about that is read at the end.
    pub value: Option<Form>,
    /// What each face adds to the rest of it. Empty if there is none.
    pub rewards: Vec<i64>,
    pub counters: Vec<Counter>,
    /// The draw that each place holds, from 1. That of [`LAST`] is 0.
    pub places: Vec<u32>,
    pub words: Vec<Word>,
    /// The question tells apart no values of a record below its floor. `None` if it has no use.
    pub floors: [Option<i64>; 3],
    /// Nor streaks longer than this, except as odd or even.
    pub longest_run: i64,
    pub reads_run_parity: bool,
    /// How many of the highest faces are kept.
    pub top: usize,
    pub counts_distinct: bool,
    /// Whether it matters if two draws are the same face.
    pub matches_faces: bool,
    /// Whether the number on some draw is used in full.
    pub reads_values: bool,
    /// No game has more draws.
    pub horizon: Option<i64>,
}

/// What the chain is for.
pub enum Purpose {
    /// The answer. What can be a reward on the moves is not kept in the state.
    Answer,
    /// The chance of each value, but for those of which this condition holds.
    Distribution(Option<Condition>),
}

impl Plan {
    pub fn new(question: &Question, faces: Vec<Face>, purpose: &Purpose) -> Self {
        let values: Vec<_> = faces.iter().map(|face| face.number().unwrap_or(0)).collect();
        let mut plan = Self {
            lowest: values.iter().copied().min().unwrap_or(0),
            highest: values.iter().copied().max().unwrap_or(0),
            places: vec![0],
            horizon: horizon(question.until()),
            faces,
            values,
            ..Self::default()
        };
        plan.counter(Measure::Draws.into(), false);
        plan.until = plan.node(question.until());
        plan.given = question.given().map(|given| plan.node(given));
        match (question.ask(), purpose) {
            (Ask::Chance(condition), _) => plan.asked = Some(plan.node(condition)),
            (Ask::Mean(quantity), Purpose::Answer) => {
                let (added, rest) = plan.split(quantity);
                plan.rewards = plan.steps(&added);
                if plan.rewards.iter().all(|&reward| reward == 0) {
                    plan.rewards.clear();
                }
                plan.value = Some(plan.form(&rest, super::compile::Use::Value));
            }
            (Ask::Mean(quantity), Purpose::Distribution(tail)) => {
                plan.asked = tail.as_ref().map(|tail| plan.node(tail));
                plan.value = Some(plan.form(quantity, super::compile::Use::Value));
            }
        }
        plan.kinds = Kind::all(&plan, question);
        plan
    }

    pub fn reward(&self, kind: usize) -> i64 {
        self.rewards.get(self.kinds[kind].faces[0]).copied().unwrap_or(0)
    }
}

fn horizon(until: &Condition) -> Option<i64> {
    match until {
        Condition::Any(parts) => parts.iter().filter_map(horizon).min(),
        Condition::Compare(left, relation, right) if left.as_measure() == Some(&Measure::Draws) => {
            match relation {
                Relation::Equal | Relation::AtLeast => right.as_number(),
                Relation::More => right.as_number().map(|draws| draws + 1),
                _ => None,
            }
            .filter(|&draws| draws >= 1)
        }
        _ => None,
    }
}
