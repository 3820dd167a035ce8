//! What each step says and asks.

use suckerbet::math::monty::{Advice, HostName, Score};

use super::{Model, Play, Step, Who, msg};
use crate::lesson::monty::{advice, hosts, rounds};
use crate::lesson::prelude::*;

pub fn card(story: &Play, step: Step) -> Option<StepCard> {
    let game = story.game(step.who());
    let model = &*game.model;
    let play = |next| game.play(next);
    let all = model.sample.first_rounds().len() as u64;
    let Score { games, stay, switch } = model.crowd_score();
    let is_class_next = story.has_class && step.who() == Who::Host;
    let onward = if is_class_next { t!(msg::to_class) } else { t!(msg::to_why) };
    Some(match step {
        Step::Round(Who::Host) => rounds::tell(&model.session, t!(msg::opening), 2, play),
        Step::Round(Who::StandIn) => rounds::tell(&model.session, t!(msg::new_host), 1, play),
        Step::Guess(who) => guess(model, who)?,
        Step::Many(_) if model.spoils() => say(match model.host() {
            _ if games == all => t!(msg::none_spoiled, all),
            HostName::Ignorant => t!(msg::spoiled, all, spoiled = all - games),
            _ => t!(msg::withheld, all, spoiled = all - games),
        })
        .onward(if games == all { t!(msg::to_count) } else { t!(msg::to_aside) }),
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
            say(why(model)).onward(t!(msg::to_stand_in))
        }
        Step::Why(_) => say(why(model)),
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
