//! The steps, and what each one says and asks.

use std::cmp::Ordering;

use suckerbet::math::fraction;

use super::{Model, msg};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Drop,
    Guess,
    Priors,
    Forced,
    Seen,
    Share,
    Monty,
    Habit,
}

pub fn steps() -> Vec<Step> {
    use Step::*;
    vec![Drop, Guess, Priors, Forced, Seen, Share, Monty, Habit]
}

pub fn released(number: usize) -> Step {
    match number {
        ..=1 => Step::Priors,
        2 => Step::Seen,
        3.. => Step::Habit,
    }
}

pub fn tell(model: &Model, step: Step) -> StepCard {
    let [alone, both] = &model.cards;
    let q = percent(model.habit());
    let order = alone.posterior.cmp(&both.posterior);
    let is_always = both.likelihood == alone.likelihood;
    match step {
        Step::Drop => say(t!(msg::drop)),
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
            let question = if *model.habit() == fraction(1, 2) {
                t!(msg::forced)
            } else {
                t!(msg::forced_by_habit, q)
            };
            say(question).asking(Ask::choices([
                Answer::new("alone", t!(msg::only_jack), !is_always),
                Answer::new("both", t!(msg::both_hands), is_always)
                    .if_wrong(t!(msg::could_be_queen)),
                Answer::new("pair", t!(msg::only_pair), false),
            ]))
        }
        Step::Seen if is_always => say(t!(msg::seen_always)),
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
        Step::Habit => say(t!(msg::habit_moves, q, limit = percent_first(&model.break_even))),
    }
}
