//! A race as a Markov chain: its states, and the board on which their equations are solved. The
//! unknowns are chances in `penney/states`, and mean waits in `penney/wait`.

mod export;
mod names;
pub mod working;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Automaton, Board, Face, Move, Race, Rule};

use crate::lesson::prelude::*;
use crate::text::messages::penney::chain as msg;

/// A longer working is cut short here, and the next step has the answer.
const MAX_SHOWN_REWRITES: usize = 40;

/// What each state's unknown stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Unknown {
    /// The first word's chance of winning.
    Chance,
    /// The mean number of tosses still to come.
    Wait,
}

#[derive(Clone, PartialEq)]
pub struct Chain {
    pub race: Race,
    pub automaton: Automaton,
    pub unknown: Unknown,
    /// `None` for a diagram with no equations.
    solved: Option<Solved<Board>>,
}

/// How far the working has come, and what the step points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// The bare diagram.
    States,
    /// A token on a place, with the state that it left and the toss that moved it.
    Token(Move, Option<(usize, Face)>),
    /// Only the ends have their values.
    Ends,
    /// The equations up to this state's.
    Writing(usize),
    Written,
    /// The rewrite with this index is next.
    Before(usize),
    /// The rewrite with this index, in full.
    Rewriting(usize),
    Solved,
}

impl Figure {
    /// How many equations are on the board.
    pub fn written(self) -> usize {
        match self {
            Self::States | Self::Token(..) | Self::Ends => 0,
            Self::Writing(state) => state + 1,
            Self::Written | Self::Before(_) | Self::Rewriting(_) | Self::Solved => usize::MAX,
        }
    }

    /// How many rewrites are done.
    pub fn rewritten(self) -> usize {
        match self {
            Self::States | Self::Token(..) | Self::Ends | Self::Writing(_) | Self::Written => 0,
            Self::Before(index) => index,
            Self::Rewriting(index) => index + 1,
            Self::Solved => usize::MAX,
        }
    }

    /// The place that is marked.
    pub fn focus(self, board: &Board) -> Option<Move> {
        match self {
            Self::Token(place, _) => Some(place),
            Self::Writing(state) => Some(Move::To(state)),
            Self::Before(index) | Self::Rewriting(index) => {
                Some(Move::To(board.steps.get(index)?.state))
            }
            Self::States | Self::Ends | Self::Written | Self::Solved => None,
        }
    }

    /// The place that the step speaks of, which a diagram too wide for its room scrolls to.
    pub fn subject(self, board: &Board) -> Move {
        let is_about_ends = matches!(self, Self::States | Self::Ends);
        self.focus(board).unwrap_or(if is_about_ends {
            Move::Win(0)
        } else {
            Move::To(Automaton::START)
        })
    }
}

impl Chain {
    pub fn new(race: Race, unknown: Unknown, solved: Option<Solved<Board>>) -> Self {
        Self { automaton: Automaton::new(&race), race, unknown, solved }
    }

    pub fn board(&self) -> &Board {
        static BLANK: Board = Board { equations: Vec::new(), steps: Vec::new() };
        self.solved.as_deref().unwrap_or(&BLANK)
    }

    pub fn states(&self) -> usize {
        self.automaton.states().len()
    }

    /// How many rewrites get a step each.
    pub fn shown_rewrites(&self) -> usize {
        self.board().steps.len().min(MAX_SHOWN_REWRITES)
    }

    /// What the rewrite with this index does, in words.
    pub fn explain(&self, index: usize) -> Option<Text> {
        let rewrite = self.board().steps.get(index)?;
        let variable = |state: usize| Text::from(self.variable(state));
        let target = variable(rewrite.state);
        let doing = match &rewrite.rule {
            Rule::Collect => t!(msg::collect, target),
            Rule::Substitute(sources) => {
                let sources = Text::list(sources.iter().copied().map(variable));
                t!(msg::substitute, target, sources)
            }
        };
        let found = rewrite.result.value().map(|value| t!(msg::found, value));
        let left = self.board().steps.len() - index - 1;
        let rest = (left > 0 && index + 1 == MAX_SHOWN_REWRITES).then(|| t!(msg::and_so_on, left));
        Some(Text::join([Some(doing), found, rest].into_iter().flatten(), " "))
    }

    /// The unknown's value once a word has appeared.
    pub fn at_end(&self, word: usize) -> usize {
        usize::from(self.unknown == Unknown::Chance && word == 0)
    }

    /// A state's value, once the figure has found it.
    pub fn value(&self, state: usize, figure: Figure) -> Option<&Fraction> {
        let is_written = state < figure.written().min(self.board().equations.len());
        is_written.then(|| self.board().equation(state, figure.rewritten()).value())?
    }
}
