//! What each step says and asks.

use num_traits::{One, Zero};
use suckerbet::math::fraction;
use suckerbet::math::monty::{BayesRow, Door, Doors, HostName, Sieve};

use super::{Bayes, Model, SIGHTING, Step, msg};
use crate::lesson::monty::doors::number;
use crate::lesson::monty::rounds::host_move;
use crate::lesson::monty::{advice, hosts};
use crate::lesson::prelude::*;

pub fn card(story: &Bayes, step: Step) -> StepCard {
    let model = &*story.model;
    let update = &model.update;
    let pick = number(update.pick());
    let other = update.best_other();
    let door = number(other);
    let seen = host_move(update.opened());
    let advice = match update.opened() {
        Doors::NONE => t!(msg::no_choice),
        _ => advice::sentence(update.advice()).named("advice", update.advice()),
    };
    match step {
        Step::Seen if update.game().doors().len() == 3 && update.opened().len() == 1 => {
            let card = say(t!(msg::seen, pick, seen));
            match update.game().update(update.pick(), other.into()) {
                Ok(_) => {
                    card.aside(t!(msg::open_other, door), Act::new().set(SIGHTING.opened, other))
                }
                Err(_) => card,
            }
        }
        Step::Seen => say(t!(msg::seen, pick, seen)),
        Step::Prior => say(t!(msg::prior)),
        Step::Other => say(t!(msg::other, seen, door)).asking(how_often(model, other)),
        Step::Own => say(t!(msg::own, pick)).asking(how_often(model, update.pick())),
        Step::Split => say(t!(msg::split)).onward(t!(msg::to_cut)),
        Step::Cut => say(t!(msg::cut, door)).asking(what_share(model, other)),
        Step::Rescale => {
            let BayesRow { joint, posterior: chance, .. } = &model.case_of(other).row;
            let evidence = update.evidence();
            say(t!(msg::rescale, door, joint, evidence, chance, advice)).onward(t!(msg::to_check))
        }
        Step::Check => say(checked(model, story.sample())),
        Step::StandIn => say(t!(msg::stand_in)).onward(t!(msg::to_formula)),
        Step::Formula => say(t!(msg::formula, door, advice)),
    }
}

fn how_often(model: &Model, car: Door) -> Ask {
    let likelihood = &model.case_of(car).row.likelihood;
    let host = model.update.game().host().name();
    let habit = hosts::habit(host);
    let holds_car = car == model.update.pick();
    let reply = match host {
        HostName::Custom => t!(msg::see_table),
        HostName::Biased if holds_car && likelihood.is_one() => t!(msg::always_favoured),
        HostName::Biased if holds_car && likelihood.is_zero() => t!(msg::never_favoured),
        HostName::Classic | HostName::Biased if likelihood.is_one() => t!(msg::no_other_goat),
        _ if likelihood.is_zero() => t!(msg::so_never, habit),
        _ if likelihood.is_one() => t!(msg::so_always, habit),
        HostName::Ignorant => t!(msg::by_luck),
        _ => t!(msg::free_choice),
    };
    let answers = [
        Answer::new("never", t!(msg::never), likelihood.is_zero()),
        Answer::new("sometimes", t!(msg::sometimes), !likelihood.is_integer()),
        Answer::new("always", t!(msg::always), likelihood.is_one()),
    ];
    Ask::choices(answers.map(|answer| answer.if_wrong(reply.clone())))
}

fn what_share(model: &Model, door: Door) -> Ask {
    let row = &model.case_of(door).row;
    let own = &model.case_of(model.update.pick()).row;
    let mistakes = vec![
        (row.joint.clone(), t!(msg::share_of_all)),
        (fraction(1, 2), t!(msg::not_equal)),
        (own.posterior.clone(), t!(msg::own_share)),
    ];
    Ask::number(row.posterior.clone(), mistakes)
}

fn checked(model: &Model, sieve: &Sieve) -> Text {
    let games = sieve.games().len();
    let kept = sieve.kept();
    if kept == 0 {
        return t!(msg::none_kept, games, evidence = percent(model.update.evidence()));
    }
    let door = model.update.best_other();
    let wins = sieve.kept_behind(door.into());
    t!(msg::checked, games, kept, door = number(door), share = share(wins as u64, kept as u64))
}
