//! The steps, and what each one says and asks.

use suckerbet::math::Probability;
use suckerbet::math::monty::{Host, Minimax, Offer};

use super::{Model, msg};
use crate::ui::monty::hosts;
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Step {
    Guess,
    Rivals,
    Worst,
    Best,
    OtherRule,
    BothRules,
    Advice,
    Explore,
}

pub fn steps() -> Vec<Step> {
    use Step::*;
    vec![Guess, Rivals, Worst, Best, OtherRule, BothRules, Advice, Explore]
}

pub fn released(number: usize) -> Step {
    match number {
        ..=1 => Step::Rivals,
        2 => Step::Worst,
        3 => Step::BothRules,
        4.. => Step::Explore,
    }
}

pub fn tell(model: &Model, step: Step) -> StepCard {
    let contest = Minimax::new(model.offer);
    let is_bound = model.offer == Offer::Always;
    let guarantee = contest.guarantee(&model.switch);
    let guarantee = chance(&guarantee).named("guarantee", &guarantee);
    match step {
        Step::Guess => say(if is_bound { t!(msg::guess_bound) } else { t!(msg::guess_free) })
            .asking(safest(model.offer).held()),
        Step::Rivals if is_bound => say(t!(msg::one_rival)),
        Step::Rivals => say(t!(msg::rivals)).asking(worst_host(&contest)),
        Step::Worst => say(t!(msg::worst, guarantee)),
        Step::Best => say(if is_bound { t!(msg::best_bound) } else { t!(msg::best_free) })
            .settling(Step::Guess),
        Step::OtherRule => say(if is_bound { t!(msg::now_free) } else { t!(msg::now_bound) })
            .asking(safest(model.other_offer())),
        Step::BothRules => say(t!(msg::both_rules, guarantee)),
        Step::Advice => say(t!(msg::advice)),
        Step::Explore => say(t!(msg::explore, guarantee)),
    }
}

fn safest(offer: Offer) -> Ask {
    let switches = Minimax::new(offer).favours_switching();
    Ask::choices([
        Answer::new("never", t!(msg::never), !switches).if_wrong(t!(msg::cannot_lure)),
        Answer::new("half", t!(msg::half), false).if_wrong(t!(msg::no_mixing)),
        Answer::new("always", t!(msg::every_time), switches).if_wrong(t!(msg::may_lure)),
    ])
}

fn worst_host(contest: &Minimax) -> Ask {
    let worst = contest.worst(&Probability::half());
    // Nobody fears the angel, and three choices fit in a row.
    let rivals = contest.rivals().iter().filter(|(host, _)| *host != Host::Angel);
    Ask::choices(rivals.map(|(host, _)| {
        Answer::new(host.name(), hosts::name(host.name()), worst.contains(&host))
            .if_wrong(t!(msg::lowest_line))
    }))
}
