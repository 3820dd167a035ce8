//! The steps, and what each one says and asks.

use suckerbet::math::penney::{Automaton, Move};

use super::token::Token;
use super::{label, msg};
use crate::text::messages::penney::chain as chain_msg;
use crate::ui::penney::chain::{Chain, Figure};
use crate::ui::prelude::*;

const SCRIPTED_TOSSES: u64 = 3;
/// Equations are written one by one up to here; the next step writes all the rest.
const WRITTEN_SINGLY: usize = 3;
const MAX_OFFERED_STATES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// After this many tosses, besides the reader's own.
    Walk(u64),
    Best,
    Ends,
    /// The equation of this state.
    Write(usize),
    System,
    /// The reader does the rewrite with this index.
    Try(usize),
    Solve(usize),
    Chances,
}

impl Step {
    pub fn figure(self, token: Option<&Token>) -> Figure {
        match self {
            Self::Walk(_) => token.map_or(Figure::States, |it| Figure::Token(it.place, it.came_by)),
            Self::Best => Figure::States,
            Self::Ends => Figure::Ends,
            Self::Write(state) => Figure::Writing(state),
            Self::System => Figure::Written,
            Self::Try(index) => Figure::Before(index),
            Self::Solve(index) => Figure::Rewriting(index),
            Self::Chances => Figure::Solved,
        }
    }
}

/// What the card's buttons reach.
#[derive(Clone, Copy)]
pub struct Controls {
    pub script: Script<Step>,
    /// The token at [`Step::Walk`].
    pub token: Callback<u64, Option<Token>>,
    pub toss: Callback<()>,
}

pub fn steps(chain: Option<&Chain>) -> Vec<Step> {
    let mut steps: Vec<Step> = (0..=SCRIPTED_TOSSES).map(Step::Walk).collect();
    if let Some(chain) = chain {
        let has_several = chain.states() > 1;
        steps.extend(has_several.then_some(Step::Best));
        steps.push(Step::Ends);
        steps.extend((0..chain.states().min(WRITTEN_SINGLY)).map(Step::Write));
        steps.extend(has_several.then_some(Step::System));
        let first_number = chain.board.steps.iter().position(|step| step.result.value().is_some());
        for index in 0..chain.shown_rewrites() {
            steps.extend((first_number == Some(index)).then_some(Step::Try(index)));
            steps.push(Step::Solve(index));
        }
    }
    steps.push(Step::Chances);
    steps
}

pub fn released(chain: Option<&Chain>, number: usize) -> Step {
    let Some(after_walk) = number.checked_sub(SCRIPTED_TOSSES as usize + 1) else {
        return Step::Walk(number as u64);
    };
    let writing = chain.map_or(0, Chain::states).min(5);
    match after_walk.checked_sub(writing) {
        Some(index) => Step::Solve(index),
        None if after_walk < WRITTEN_SINGLY => Step::Write(after_walk),
        None => Step::System,
    }
}

pub fn tell(chain: &Chain, controls: Controls, step: Step) -> Option<StepCard> {
    let [a, b] = [0, 1].map(|player| label(chain, player));
    Some(match step {
        Step::Walk(scripted) => {
            let telling = say(controls.token.run(scripted)?.report(chain));
            match scripted {
                SCRIPTED_TOSSES => {
                    telling.aside(t!(msg::toss_again), move || controls.toss.run(()))
                }
                _ => telling.onward(t!(msg::toss)),
            }
        }
        Step::Best => say(t!(msg::best, a)).asking(best_state(chain).held()),
        Step::Ends => say(t!(msg::ends, a, b)),
        Step::Write(state) => {
            let [heads, tails] = [0, 1].map(|face| chain.name(chain.automaton.moves(state)[face]));
            match state {
                Automaton::START => say(t!(msg::write_first, heads, tails)),
                _ => say(t!(msg::write, state = chain.name(Move::To(state)), heads, tails)),
            }
        }
        Step::System => say(t!(msg::system, count = chain.states())).onward(t!(msg::solve)),
        Step::Try(index) => {
            let rewrite = chain.board.steps.get(index)?;
            let constant = chain.board.equation(rewrite.state, index).constant.clone();
            let mistakes = vec![(constant, t!(msg::term_left_out))];
            let ask = Ask::number(rewrite.result.value()?.clone(), mistakes);
            say(t!(msg::your_turn, target = chain.variable(rewrite.state))).asking(ask)
        }
        Step::Solve(index) => say(chain.explain(index)?)
            .aside(t!(chain_msg::to_answer), move || controls.script.go_to(Step::Chances)),
        Step::Chances => {
            let chances = chain.board.chances();
            say(t!(msg::chances, a, chance = &chances[Automaton::START])).settling(Step::Best)
        }
    })
}

/// Of many states, those nearest to the end are offered.
fn best_state(chain: &Chain) -> Ask {
    let chances = chain.board.chances();
    let offered = chain.states().saturating_sub(MAX_OFFERED_STATES)..chain.states();
    let best = offered.clone().max_by_key(|&state| &chances[state]).unwrap_or(Automaton::START);
    let reply =
        t!(msg::best_is, state = chain.name(Move::To(best)), chance = short(&chances[best]));
    Ask::choices(offered.map(|state| {
        Answer::new(state, chain.name(Move::To(state)), chances[state] == chances[best])
            .if_wrong(reply.clone())
    }))
}
