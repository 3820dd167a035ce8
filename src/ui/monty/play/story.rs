//! The steps, and what each one says and asks.

use suckerbet::math::monty::{Advice, Door, HostName, MontyError, Move, Score, Session, Stage};

use super::{BULK_GAMES, HostGame, Model, msg};
use crate::ui::monty::{advice, hosts, rounds};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    /// The link's own.
    Host,
    /// The ignorant host, who takes over from the classic one.
    StandIn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Round(Who),
    Guess(Who),
    Many(Who),
    /// The games with no offer are set aside.
    Aside(Who),
    /// The games that a class played at its desks.
    Class,
    Why(Who),
    Scores,
}

impl Step {
    pub fn who(self) -> Who {
        match self {
            Self::Round(who)
            | Self::Guess(who)
            | Self::Many(who)
            | Self::Aside(who)
            | Self::Why(who) => who,
            Self::Class | Self::Scores => Who::Host,
        }
    }
}

pub fn steps(model: Option<&Model>, has_class: bool) -> Vec<Step> {
    let whole =
        |who| [Step::Round, Step::Guess, Step::Many, Step::Aside, Step::Why].map(|it| it(who));
    let mut steps = Vec::from(whole(Who::Host));
    steps.insert(steps.len() - 1, Step::Class);
    if let Some(model) = model {
        steps.retain(|step| match step {
            Step::Guess(_) => model.offered.is_some(),
            Step::Aside(_) => model.offered.is_some() && model.spoils(),
            Step::Class => model.offered.is_some() && has_class,
            _ => true,
        });
        if model.host() == HostName::Classic {
            steps.extend(whole(Who::StandIn));
        }
    }
    steps.push(Step::Scores);
    steps
}

pub fn released(number: usize) -> Step {
    match number {
        ..=4 => Step::Round(Who::Host),
        5 => Step::Many(Who::Host),
        6.. => Step::Scores,
    }
}

/// Numbered steps play a round and stay, play one and switch, and then play in bulk.
pub fn cue(number: u64, session: &mut Session) -> Result<(), MontyError> {
    session.play(match (number, session.stage()) {
        (6.., _) => return Ok(()),
        (5, _) => Move::Bulk(BULK_GAMES),
        (..=2, Stage::Offer(round)) => Move::Choose(round.pick),
        (_, Stage::Offer(round)) => Move::Choose(round.switched),
        _ => Move::Choose(Door::FIRST),
    })
}

pub fn tell(studio: HostGame, step: Step, has_class: bool) -> Option<StepCard> {
    let model = studio.model()?;
    let play = move |next| studio.play(next);
    let all = model.sample.first_rounds().len() as u64;
    let Score { games, stay, switch } = model.crowd_score();
    let is_class_next = has_class && step.who() == Who::Host;
    let onward = if is_class_next { t!(msg::to_class) } else { t!(msg::to_why) };
    Some(match step {
        Step::Round(Who::Host) => rounds::tell(&model.session, t!(msg::opening), 2, play),
        Step::Round(Who::StandIn) => rounds::tell(&model.session, t!(msg::new_host), 1, play),
        Step::Guess(who) => guess(&model, who)?,
        Step::Many(_) if model.spoils() => say(match model.host() {
            HostName::Ignorant => t!(msg::spoiled, all, spoiled = all - games),
            _ => t!(msg::withheld, all, spoiled = all - games),
        })
        .onward(t!(msg::to_aside)),
        Step::Many(_) => say(t!(msg::many, games, stay, switch)).onward(onward),
        Step::Aside(who) => {
            let words = match model.offered.as_ref()?.advice() {
                _ if games == 0 => t!(msg::none_left),
                Advice::Either => t!(msg::aside_even, stay, switch),
                _ => t!(msg::aside, stay, switch),
            };
            say(words).settling(Step::Guess(who)).onward(onward)
        }
        Step::Class => say(t!(msg::class)).onward(t!(msg::to_why)),
        Step::Why(Who::Host) if model.host() == HostName::Classic => {
            say(why(&model)).onward(t!(msg::to_stand_in))
        }
        Step::Why(_) => say(why(&model)),
        Step::Scores if model.spoils() => say(t!(msg::scores)),
        Step::Scores => say(t!(msg::scores_alike)),
    })
}

fn guess(model: &Model, who: Who) -> Option<StepCard> {
    let ask = advice::ask(model.offered.as_ref()?.advice(), |said| match said {
        Advice::Either => t!(msg::looks_even),
        Advice::Switch => t!(msg::not_classic),
        Advice::Stay => Text::default(),
    });
    let ask = ask.recalled_as(t!(msg::recap, name = hosts::name(model.host())));
    let words = if who == Who::Host { t!(msg::guess) } else { t!(msg::guess_again) };
    Some(say(words).asking(if model.spoils() { ask.held() } else { ask }))
}

fn why(model: &Model) -> Text {
    let Some(offered) = &model.offered else { return t!(msg::never_offers) };
    let stay = &offered.chances.stay;
    let switch = &offered.chances.switch;
    let game = model.session.game();
    let leaves_one = game.opens() + 2 == game.doors().len();
    match model.host() {
        HostName::Classic | HostName::Biased if leaves_one => t!(msg::why_classic, stay, switch),
        HostName::Classic | HostName::Biased => t!(msg::why_several, stay, switch),
        HostName::Ignorant => t!(msg::why_ignorant, part = &(stay * &offered.share), stay),
        HostName::Devil => t!(msg::why_devil),
        HostName::Angel => t!(msg::why_angel),
        HostName::Custom => t!(msg::why_custom, stay, switch),
    }
}
