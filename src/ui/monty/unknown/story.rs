//! The steps, and what each one says and asks.

use num_traits::Zero;
use suckerbet::math::monty::{Advice, Door, HostName, MontyError, Move, Mystery, Session, Stage};

use super::mixer::describe;
use super::{Inquiry, Model, msg};
use crate::ui::monty::doors::number;
use crate::ui::monty::{advice, hosts, rounds};
use crate::ui::prelude::*;

const ROUNDS_BY_HAND: u64 = 2;
const ROUNDS_WATCHED: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Suspects,
    Rounds,
    Name,
    Unmasked,
    Hunch,
    Average,
    Clue,
    Update,
    Compare,
    Mix,
}

pub fn steps() -> Vec<Step> {
    use Step::*;
    vec![Suspects, Rounds, Name, Unmasked, Hunch, Average, Clue, Update, Compare, Mix]
}

pub fn released(number: usize, guess: Option<HostName>) -> Step {
    match number {
        ..=1 => Step::Average,
        2 => Step::Clue,
        3 => Step::Compare,
        4..=7 if guess.is_none() => Step::Rounds,
        8 if guess.is_none() => Step::Name,
        4..=9 => Step::Unmasked,
        10.. => Step::Mix,
    }
}

/// Numbered steps play three whole rounds, and then several at once.
pub fn cue(number: u64, session: &mut Session) -> Result<(), MontyError> {
    match number {
        5..=7 if matches!(session.stage(), Stage::Offer(_)) => {}
        5..=7 => session.play(Move::Choose(Door::FIRST))?,
        8 => return session.play(Move::Bulk(ROUNDS_WATCHED)),
        _ => return Ok(()),
    }
    match session.stage() {
        Stage::Offer(round) => session.play(Move::Choose(round.switched)),
        _ => Ok(()),
    }
}

pub fn tell(model: &Model, inquiry: Inquiry, script: Script<Step>, step: Step) -> Option<StepCard> {
    let update = &model.update;
    Some(match step {
        Step::Suspects => say(t!(msg::opening)).onward(t!(msg::to_rounds)),
        Step::Rounds => play(inquiry, script)?,
        Step::Name => {
            let games = inquiry.session()?.score().games;
            let telling = say(t!(msg::name_him, games)).asking(Ask::on_figure([]));
            match inquiry.has_room_for(ROUNDS_WATCHED) {
                true => telling.aside(watch_label(), move || watch(inquiry)),
                false => telling,
            }
        }
        Step::Unmasked => say(unmasked(inquiry)?).aside(t!(msg::next_host), move || {
            inquiry.next_host(|| script.go_to(Step::Rounds));
        }),
        Step::Hunch => {
            let ask = advice::ask(update.advice(), |said: Advice| {
                if said == update.tempting_advice() { t!(msg::as_average) } else { Text::default() }
            });
            let seen = rounds::host_move(model.opened);
            let recap = t!(msg::recap, hosts = describe(&model.mix));
            say(t!(msg::hunch, pick = number(model.pick), seen))
                .asking(ask.held().recalled_as(recap))
        }
        Step::Average => {
            let is_clue = update.hosts.rows.iter().any(|row| row.prior != row.posterior);
            let ask = Ask::choices([
                Answer::new("yes", t!(msg::yes), is_clue).if_wrong(t!(msg::equally_often)),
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
    })
}

fn play(inquiry: Inquiry, script: Script<Step>) -> Option<StepCard> {
    if !inquiry.can_play() {
        return Some(say(t!(msg::time_to_name, limit = Mystery::MAX_ROUNDS)));
    }
    let session = inquiry.session()?;
    let play = move |next| inquiry.play(next);
    let telling = rounds::tell(&session, t!(msg::first_round), ROUNDS_BY_HAND, play);
    let is_between_rounds = telling.ask.is_none() && telling.act.is_none();
    if !is_between_rounds || session.score().games >= ROUNDS_WATCHED {
        return Some(telling);
    }
    Some(telling.acting(watch_label(), move || {
        watch(inquiry);
        script.forward();
    }))
}

fn watch_label() -> Text {
    t!(msg::watch, games = ROUNDS_WATCHED)
}

fn watch(inquiry: Inquiry) {
    inquiry.play(Move::Bulk(ROUNDS_WATCHED));
}

fn unmasked(inquiry: Inquiry) -> Option<Text> {
    let (suspects, mystery) = inquiry.get()?;
    let reply = |guess: HostName| {
        let mut beliefs = suspects.hosts().iter().zip(mystery.belief());
        let fits = beliefs.any(|(host, belief)| host.name() == guess && !belief.is_zero());
        if fits { t!(msg::still_fits) } else { t!(msg::ruled_out) }
    };
    let verdict = inquiry.guess().map(|guess| match guess == mystery.host().name() {
        true => t!(msg::right),
        false => Text::join([t!(msg::wrong, name = hosts::name(guess)), reply(guess)], " "),
    });
    Some(Text::join([verdict.unwrap_or_default(), t!(msg::unmasked)], " "))
}
