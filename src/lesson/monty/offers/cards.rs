//! What each step says and asks.

use suckerbet::math::fraction;
use suckerbet::math::monty::{Choice, Offers};

use super::plans::{self, Plan, TRIAL_GAMES};
use super::{ManyOffers, Step, msg};
use crate::lesson::prelude::*;

pub fn card(story: &ManyOffers, step: Step) -> StepCard {
    let offers = &story.offers;
    let start = fraction(offers.cars(), offers.doors());
    match step {
        Step::Round => story.game.card(offers),
        Step::Guess => {
            say(t!(msg::guess, count = offers.choices().len())).asking(best_plan(offers))
        }
        Step::Trial => say(t!(msg::trial, games = TRIAL_GAMES)).onward(t!(msg::to_start)),
        Step::Start => say(t!(msg::start, start = &start)).onward(t!(msg::to_goat)),
        Step::Goat(1) => {
            let even = fraction(offers.cars(), offers.doors() - 1);
            say(t!(msg::first_goat)).asking(Ask::number(start, vec![(even, t!(msg::not_shared))]))
        }
        Step::Goat(offer) => {
            let transfer = offers.transfers().swap_remove(offer - 1);
            let sharing = match transfer.others {
                1 => t!(msg::one_takes_all, rest = &transfer.elsewhere),
                others if offers.cars() > 1 => {
                    t!(
                        msg::cars_shared,
                        rest = &transfer.elsewhere,
                        others,
                        each = &transfer.each_after
                    )
                }
                others => t!(msg::shared, rest = &transfer.elsewhere, others),
            };
            say(t!(msg::goat, offer, held = &transfer.held, sharing))
        }
        Step::Flow if offers.doors() == 3 => say(t!(msg::flows_to_one, start = &start)),
        Step::Flow => say(t!(msg::flows, start = &start)),
        Step::Choice(offer) => {
            let transfer = offers.transfers().swap_remove(offer - 1);
            say(match transfer.choice {
                Choice::Stay => t!(msg::stays, result = &transfer.result),
                _ => t!(msg::switches, result = &transfer.result),
            })
        }
        Step::Best if offers.choices().len() == 1 => say(t!(msg::best_of_one)),
        Step::Best => say(t!(msg::best)),
        Step::Plan => say(t!(msg::plan)),
    }
}

fn best_plan(offers: &Offers) -> Ask {
    let best = offers.best();
    // Three choices fit in a row.
    let plans = plans::plain(offers).into_iter().filter(|plan| plan.key != "first");
    Ask::choices(plans.map(|Plan { key, name, offers }| {
        let switches = offers.choices().contains(&Choice::Switch);
        let reply = if switches { t!(msg::gives_back) } else { t!(msg::never_gains) };
        Answer::new(key, name, offers == best).if_wrong(reply)
    }))
}
