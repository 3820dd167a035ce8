//! The token that follows the coin round the diagram.

use suckerbet::math::penney::{Automaton, Face, Move, Race, Session};

use super::msg;
use crate::lesson::penney::chain::Chain;
use crate::lesson::prelude::*;
use crate::text::coins::letters;

const SHOWN_TOSSES: usize = 7;

/// Where the token stands, and how it got there.
#[derive(Clone, PartialEq)]
pub struct Token {
    pub place: Move,
    /// The state that it left, and the toss that moved it.
    pub came_by: Option<(usize, Face)>,
    pub latest: Vec<Face>,
}

impl Token {
    /// After so many tosses of one game after another.
    pub fn after(race: &Race, seed: u64, tosses: u64) -> Self {
        let mut session = Session::new(race, seed);
        let mut came_by = None;
        for _ in 0..tosses {
            let from = match session.game().place() {
                Move::To(state) => state,
                Move::Win(_) => Automaton::START,
            };
            came_by = Some((from, session.toss()));
        }
        let recent = session.game().recent();
        let latest = recent[recent.len().saturating_sub(SHOWN_TOSSES)..].to_vec();
        Self { place: session.game().place(), came_by, latest }
    }

    /// Its last move, in words.
    pub fn report(&self, chain: &Chain) -> Text {
        let Some((from, face)) = self.came_by else { return t!(msg::state) };
        let face = letters(&[face]).classed("word");
        let state = chain.name(self.place);
        match self.place {
            Move::Win(_) => t!(msg::completes, face, word = state),
            Move::To(Automaton::START) if from == Automaton::START => t!(msg::begins_nothing, face),
            Move::To(Automaton::START) => t!(msg::restarts, face),
            Move::To(to) if to == from => t!(msg::stays, face, state),
            Move::To(_) => t!(msg::moves, face, state),
        }
    }
}
