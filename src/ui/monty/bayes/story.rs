//! The steps, and what each one says and asks.

use num_traits::{One, Zero};
use suckerbet::math::fraction;
use suckerbet::math::monty::{BayesRow, Door, Doors, HostName, Sieve};

use super::{Model, msg};
use crate::ui::monty::doors::number;
use crate::ui::monty::rounds::host_move;
use crate::ui::monty::setup::Setup;
use crate::ui::monty::{advice, hosts};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Seen,
    Prior,
    /// What would he do with the car behind the best other door?
    Other,
    /// And behind the pick?
    Own,
    Split,
    Cut,
    Rescale,
    Check,
    /// The same sight, from the ignorant host.
    StandIn,
    Formula,
}

pub fn steps(setup: Setup) -> Vec<Step> {
    use Step::*;
    let mut steps = vec![Seen, Prior, Other, Own, Split, Cut, Rescale, Check, StandIn, Formula];
    steps.retain(|&step| step != StandIn || setup.is(HostName::Classic));
    steps
}

pub fn released(number: usize) -> Step {
    match number {
        ..=1 => Step::Split,
        2 => Step::Cut,
        3 => Step::Rescale,
        4 | 5 => Step::Check,
        6.. => Step::Formula,
    }
}

/// `open` makes the host open other doors.
pub fn tell(
    model: &Model,
    step: Step,
    sieve: Memo<Option<Sieve>>,
    open: impl Fn(Doors) + Send + Sync + 'static,
) -> Option<StepCard> {
    let update = &model.update;
    let pick = number(update.pick());
    let other = update.best_other();
    let door = number(other);
    let seen = host_move(update.opened());
    let advice = match update.opened() {
        Doors::NONE => t!(msg::no_choice),
        _ => advice::sentence(update.advice()).named("advice", update.advice()),
    };
    Some(match step {
        Step::Seen if update.game().doors().len() == 3 && update.opened().len() == 1 => {
            let telling = say(t!(msg::seen, pick, seen));
            match update.game().update(update.pick(), other.into()) {
                Ok(_) => telling.aside(t!(msg::open_other, door), move || open(other.into())),
                Err(_) => telling,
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
        Step::Check => say(checked(model, sieve.read().as_ref()?)),
        Step::StandIn => say(t!(msg::stand_in)).onward(t!(msg::to_formula)),
        Step::Formula => say(t!(msg::formula, door, advice)),
    })
}

fn how_often(model: &Model, car: Door) -> Ask {
    let likelihood = &model.case_of(car).row.likelihood;
    let host = model.update.game().host().name();
    let habit = hosts::habit(host);
    let reply = match host {
        HostName::Classic | HostName::Biased if car == model.update.pick() => t!(msg::free_choice),
        HostName::Classic | HostName::Biased if likelihood.is_one() => t!(msg::no_other_goat),
        HostName::Custom => t!(msg::see_table),
        _ if likelihood.is_zero() => t!(msg::so_never, habit),
        _ if likelihood.is_one() => t!(msg::so_always, habit),
        _ => t!(msg::so_sometimes, habit),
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
