//! What each step says and asks.

use suckerbet::math::penney::{Automaton, Move};

use super::{MAX_TOSSES, SCRIPTED_TOSSES, States, Step, TOSSED, msg};
use crate::lesson::penney::chain::Chain;
use crate::lesson::prelude::*;
use crate::text::messages::penney::chain as chain_msg;

const MAX_OFFERED_STATES: usize = 5;

pub fn card(story: &States, step: Step) -> Option<StepCard> {
    let chain = &story.chain;
    let [a, b] = [0, 1].map(|player| story.label(player));
    Some(match step {
        Step::Walk(scripted) => {
            let card = say(story.token(step)?.report(chain));
            match scripted {
                SCRIPTED_TOSSES => card.aside(
                    t!(msg::toss_again),
                    Act::new().set(TOSSED, (story.tossed + 1) % MAX_TOSSES),
                ),
                _ => card.onward(t!(msg::toss)),
            }
        }
        Step::Best => match best_state(chain) {
            Some(ask) => say(t!(msg::best, a)).asking(ask.held()),
            None => say(t!(msg::markov, a)),
        },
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
            let rewrite = chain.board().steps.get(index)?;
            let constant = chain.board().equation(rewrite.state, index).constant.clone();
            let mistakes = vec![(constant, t!(msg::term_left_out))];
            let ask = Ask::number(rewrite.result.value()?.clone(), mistakes);
            say(t!(msg::your_turn, target = chain.variable(rewrite.state))).asking(ask)
        }
        Step::Solve(index) => say(chain.explain(index)?)
            .aside(t!(chain_msg::to_answer), Act::new().go_to(Step::Chances)),
        Step::Chances => {
            let chances = chain.board().chances();
            say(t!(msg::chances, a, chance = &chances[Automaton::START])).settling(Step::Best)
        }
    })
}

/// Of many states, those nearest to the end are offered. `None` if none is better than another.
fn best_state(chain: &Chain) -> Option<Ask> {
    let chances = chain.board().chances();
    let offered = chain.states().saturating_sub(MAX_OFFERED_STATES)..chain.states();
    let best = offered.clone().max_by_key(|&state| &chances[state])?;
    offered.clone().find(|&state| chances[state] != chances[best])?;
    let reply =
        t!(msg::best_is, state = chain.name(Move::To(best)), chance = short(&chances[best]));
    Some(Ask::choices(offered.map(|state| {
        Answer::new(state, chain.name(Move::To(state)), chances[state] == chances[best])
            .if_wrong(reply.clone())
    })))
}
