//! What each step says and asks.

use std::cmp::Ordering;

use num_traits::Zero;

use super::{Restricted, Step, msg};
use crate::lesson::prelude::*;

pub fn card(story: &Restricted, step: Step) -> StepCard {
    let [alone, both] = &story.cards;
    let q = percent(story.habit());
    let order = alone.posterior.cmp(&both.posterior);
    let is_always = both.likelihood == alone.likelihood;
    match step {
        Step::Drop if story.is_at_random() => say(t!(msg::drop)),
        Step::Drop => say(Text::join([t!(msg::drop), t!(msg::known_habit, q)], " ")),
        Step::Guess => {
            let ask = Ask::choices([
                Answer::new("ten", t!(msg::the_ten), order.is_gt()),
                Answer::new("even", t!(msg::either), order.is_eq()),
                Answer::new("king", t!(msg::the_king), order.is_lt()),
            ]);
            say(t!(msg::guess)).asking(ask.held().recalled_as(t!(msg::guess_recap)))
        }
        Step::Priors => say(t!(msg::priors)),
        Step::Forced => {
            let question =
                if story.is_at_random() { t!(msg::forced) } else { t!(msg::forced_by_habit, q) };
            say(question).asking(Ask::choices([
                Answer::new("alone", t!(msg::only_jack), !is_always)
                    .if_wrong(t!(msg::from_pair_too)),
                Answer::new("both", t!(msg::both_hands), is_always)
                    .if_wrong(t!(msg::could_be_queen)),
                Answer::new("pair", t!(msg::only_pair), false),
            ]))
        }
        Step::Seen if is_always => say(t!(msg::seen_always)),
        Step::Seen if story.habit().is_zero() => say(t!(msg::seen_never)),
        Step::Seen => say(t!(msg::seen, q)),
        Step::Share => {
            let words = match order {
                Ordering::Greater => t!(msg::share_ten, chance = percent_first(&alone.posterior)),
                Ordering::Equal => t!(msg::share_even),
                Ordering::Less => t!(msg::share_king, chance = percent_first(&both.posterior)),
            };
            say(words).settling(Step::Guess)
        }
        Step::Monty => say(t!(msg::monty)),
        Step::Habit => say(t!(msg::habit_moves, q, limit = percent_first(&story.break_even))),
    }
}
