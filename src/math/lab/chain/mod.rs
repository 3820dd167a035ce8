//! Compiles a question to a finite Markov chain, whose states hold only what the question needs.

mod compile;
mod facts;
mod forget;
mod judge;
mod kinds;
mod plan;
mod state;

use std::collections::HashMap;
use std::rc::Rc;

pub use facts::Fact;
use num_bigint::BigInt;
use plan::Plan;
pub(super) use plan::Purpose;
use state::State;
pub(super) use state::Which;

use super::meter::Meter;
use super::{Limit, Outcome, Question, Trouble};

/// The work of one move, besides that for each byte of its state.
const MOVE_COST: u64 = 400;
const BYTE_COST: u64 = 10;

/// The share of a job's progress that a chain at the limit of states stands for.
pub(super) const BUILDING: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum To {
    State(u32),
    End(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub to: To,
    pub kind: u16,
    pub which: Which,
    ways: u32,
}

/// A way for a game to finish.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct End {
    pub source: usize,
    pub outcome: Outcome,
}

struct Row {
    /// The state, packed.
    key: Rc<[u8]>,
    source: u16,
    turn: u16,
    /// Where its moves end, and the next state's begin.
    moves_end: u32,
}

/// The first states are the starts, one for each source.
pub(super) struct Chain {
    pub plan: Plan,
    pub ends: Vec<End>,
    rows: Vec<Row>,
    moves: Vec<Move>,
    /// By source.
    urns: Vec<bool>,
}

/// Gives each state and each end a number when it is first met.
#[derive(Default)]
struct Numbering {
    states: HashMap<Rc<[u8]>, u32>,
    ends: HashMap<End, u32>,
    packed: Vec<u8>,
    bytes: u64,
}

impl Chain {
    pub async fn new(
        question: &Question,
        purpose: Purpose,
        meter: &Meter,
    ) -> Result<Self, Trouble> {
        meter.pause_before(question.work_of_faces()).await;
        let faces = question.draw().faces();
        Limit::Faces.check(faces.len() as u64)?;
        question
            .conditions()
            .try_for_each(|whole| Limit::Parts.check(whole.parts().len() as u64))?;
        let plan = Plan::new(question, faces, &purpose);
        let urns = question.draw().sources.iter().map(|source| source.is_urn()).collect();
        let mut chain = Self { plan, urns, ends: Vec::new(), rows: Vec::new(), moves: Vec::new() };
        let mut numbering = Numbering::default();
        let [mut full, mut kept] = [State::default(), State::default()];
        for source in 0..chain.urns.len() {
            full.clear(&chain.plan);
            full.source = source;
            chain.go_on(&mut full, &mut kept, &mut numbering)?;
        }
        let mut picks = Vec::new();
        let mut index = 0;
        while index < chain.rows.len() {
            let state = chain.state(index);
            let is_urn = chain.urns[state.source];
            state.picks(&chain.plan, is_urn, &mut picks);
            let empties_urn = is_urn && matches!(picks[..], [only] if only.ways == 1);
            for pick in &picks {
                full.copy(&state);
                full.push(&chain.plan, pick.face, is_urn);
                let to = if empties_urn || chain.plan.holds(chain.plan.until, &full) {
                    chain.finish(&full, &mut numbering)?
                } else {
                    chain.go_on(&mut full, &mut kept, &mut numbering)?
                };
                let kind = pick.face.kind as u16;
                chain.moves.push(Move { to, kind, which: pick.which, ways: pick.ways });
            }
            chain.rows[index].moves_end = chain.moves.len() as u32;
            let cost = MOVE_COST + BYTE_COST * chain.rows[index].key.len() as u64;
            index += 1;
            meter.report(BUILDING * index as f32 / Limit::States.most() as f32);
            meter.spend(cost * picks.len() as u64 + chain.plan.kinds.len() as u64).await?;
        }
        Ok(chain)
    }

    fn finish(&mut self, state: &State, numbering: &mut Numbering) -> Result<To, Trouble> {
        let end = End { source: state.source, outcome: self.plan.outcome(state) };
        if end.outcome == Outcome::Undefined {
            return Err(Trouble::DrawNotMade);
        }
        let number = *numbering.ends.entry(end).or_insert(self.ends.len() as u32);
        if number as usize == self.ends.len() {
            self.ends.push(end);
            Limit::States.check(self.ends.len() as u64)?;
        }
        Ok(To::End(number))
    }

    fn go_on(
        &mut self,
        full: &mut State,
        kept: &mut State,
        numbering: &mut Numbering,
    ) -> Result<To, Trouble> {
        let is_urn = self.urns[full.source];
        self.plan.forget(full, is_urn, kept);
        if !is_urn && kept.verdicts[self.plan.until] == Some(false) {
            return Err(Trouble::MayNeverEnd);
        }
        let mut packed = std::mem::take(&mut numbering.packed);
        packed.clear();
        numbering.packed = postcard::to_extend(kept, packed).expect("plain data always encodes");
        if let Some(&known) = numbering.states.get(&numbering.packed[..]) {
            return Ok(To::State(known));
        }
        let (key, number) = (Rc::<[u8]>::from(&numbering.packed[..]), self.rows.len() as u32);
        numbering.bytes += key.len() as u64;
        Limit::States.check(u64::from(number) + 1)?;
        Limit::Memory.check(numbering.bytes)?;
        numbering.states.insert(key.clone(), number);
        self.rows.push(Row {
            key,
            source: kept.source as u16,
            turn: kept.turn as u16,
            moves_end: 0,
        });
        Ok(To::State(number))
    }

    fn state(&self, index: usize) -> State {
        postcard::from_bytes(&self.rows[index].key).expect("it was packed from a state")
    }

    pub fn states(&self) -> usize {
        self.rows.len()
    }

    pub fn moves(&self, state: usize) -> &[Move] {
        let start = state.checked_sub(1).map_or(0, |before| self.rows[before].moves_end);
        &self.moves[start as usize..self.rows[state].moves_end as usize]
    }

    /// A move's chance, times the total weight of the moves from its state.
    pub fn weight(&self, state: usize, step: &Move) -> BigInt {
        let Row { source, turn, .. } = self.rows[state];
        if self.urns[usize::from(source)] {
            return step.ways.into();
        }
        let weights = &self.plan.kinds[usize::from(step.kind)].weights;
        &weights[usize::from(source)][usize::from(turn)] * step.ways
    }

    /// The faces of a kind that the device drawn from in this state has.
    pub fn possible_faces(&self, state: usize, kind: usize) -> impl Iterator<Item = usize> {
        let Row { source, turn, .. } = self.rows[state];
        let kind = &self.plan.kinds[kind];
        kind.shown[usize::from(source)][usize::from(turn)].iter().copied()
    }

    pub fn reward(&self, step: &Move) -> i64 {
        self.plan.reward(step.kind.into())
    }
}
