//! What each step says and asks.

use num_traits::Zero;
use suckerbet::math::Fraction;
use suckerbet::math::monty::{Advice, Host, Move, Mystery};

use super::inquiry::{Inquiry, ROUNDS_WATCHED};
use super::mix::describe;
use super::{Step, Unknown, msg};
use crate::lesson::monty::doors::number;
use crate::lesson::monty::{advice, hosts, rounds};
use crate::lesson::prelude::*;

const ROUNDS_BY_HAND: u64 = 2;

pub fn card(model: &Unknown, step: Step) -> StepCard {
    let Unknown { inquiry, update, .. } = model;
    let hosts_in_mix = model.mix.chances().iter().filter(|chance| !chance.is_zero()).count();
    match step {
        Step::Suspects if inquiry.has_one_suspect() => {
            say(t!(msg::one_suspect)).onward(t!(msg::to_rounds))
        }
        Step::Suspects => say(t!(msg::opening)).onward(t!(msg::to_rounds)),
        Step::Rounds => play(inquiry),
        Step::Name => name_him(inquiry),
        Step::Unmasked => say(unmasked(inquiry)).aside(t!(msg::next_host), inquiry.next_host()),
        Step::Hunch => {
            let ask = advice::ask(update.advice(), |said: Advice| {
                if said == update.tempting_advice() { t!(msg::as_average) } else { Text::default() }
            });
            let seen = rounds::host_move(model.sighting.opened);
            let recap = t!(msg::recap, hosts = describe(&model.mix));
            say(t!(msg::hunch, pick = number(model.sighting.pick), seen))
                .asking(ask.held().recalled_as(recap))
        }
        Step::Average => {
            let is_clue = update.hosts.rows.iter().any(|row| row.prior != row.posterior);
            let ask = Ask::choices([
                Answer::new("yes", t!(msg::yes), is_clue).if_wrong(if hosts_in_mix == 1 {
                    t!(msg::no_doubt)
                } else {
                    t!(msg::equally_often)
                }),
                Answer::new("no", t!(msg::no), !is_clue).if_wrong(t!(msg::like_a_round)),
            ]);
            say(t!(msg::average, average = &update.average)).asking(ask)
        }
        Step::Clue => say(t!(msg::clue)).onward(t!(msg::to_update)),
        Step::Update => say(t!(msg::update)).onward(t!(msg::to_compare)),
        Step::Compare => say(match update.advice() == update.tempting_advice() {
            false => t!(msg::opposite),
            true if update.average == update.switch => t!(msg::same_number),
            true => t!(msg::same_advice),
        })
        .settling(Step::Hunch),
        Step::Mix => say(t!(msg::mix)),
    }
}

fn play(inquiry: &Inquiry) -> StepCard {
    if !inquiry.can_play() {
        return say(t!(msg::time_to_name, limit = Mystery::MAX_ROUNDS));
    }
    let card = rounds::tell(inquiry.session(), t!(msg::first_round), ROUNDS_BY_HAND, |next| {
        inquiry.play(next)
    });
    let is_between_rounds = card.ask.is_none() && card.act.is_none();
    if !is_between_rounds || inquiry.rounds() >= ROUNDS_WATCHED {
        return card;
    }
    let (label, watch) = watch(inquiry);
    card.acting(label, watch.forward())
}

fn watch(inquiry: &Inquiry) -> (Text, Act) {
    (t!(msg::watch, games = ROUNDS_WATCHED), inquiry.play(Move::Bulk(ROUNDS_WATCHED)))
}

fn name_him(inquiry: &Inquiry) -> StepCard {
    let words = match inquiry.rounds() {
        0 => t!(msg::name_him_unseen),
        games => t!(msg::name_him, games),
    };
    let mut card = say(words).asking(who_is_he(inquiry));
    card.asides.extend(inquiry.has_room_for(ROUNDS_WATCHED).then(|| watch(inquiry)));
    card
}

fn who_is_he(inquiry: &Inquiry) -> Ask {
    let suspect = |(host, belief): (&Host, &Fraction)| {
        let reply = if belief.is_zero() { t!(msg::ruled_out) } else { t!(msg::still_fits) };
        Answer::new(host.name(), hosts::name(host.name()), host == inquiry.mystery.host())
            .if_wrong(reply)
    };
    Ask::on_figure(inquiry.suspects.hosts().iter().zip(inquiry.mystery.belief()).map(suspect))
}

fn unmasked(inquiry: &Inquiry) -> Text {
    let verdict = inquiry.released_guess.and_then(|name| who_is_he(inquiry).mark(name.as_str()));
    let lesson = match inquiry.rounds() {
        _ if inquiry.has_one_suspect() => t!(msg::no_doubt),
        0 => t!(msg::unmasked_unseen),
        _ => t!(msg::unmasked),
    };
    Text::join([verdict.map(|verdict| verdict.text).unwrap_or_default(), lesson], " ")
}
