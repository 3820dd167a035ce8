//! The steps, and what each one says and asks.

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Finish, TossPair};

use super::board::ways_from;
use super::{Model, msg};
use crate::ui::penney::variants::{Play, Showing, who_wins, winner_of};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guess,
    One,
    Many,
    Positions,
    Brink,
    Ways,
    Solved,
    Winner,
    Waits,
    Yours,
}

impl Step {
    pub fn showing(self, batch: Option<u64>) -> Showing {
        match (self, batch) {
            (Self::One, Some(_)) => Showing::One,
            (Self::Many, Some(games)) => Showing::Many(games),
            _ => Showing::Nothing,
        }
    }
}

pub fn steps(model: Option<&Model>) -> Vec<Step> {
    use Step::*;
    let can_play = model.is_none_or(|model| model.batch().is_some());
    let all = [Guess, One, Many, Positions, Brink, Ways, Solved, Winner, Waits, Yours];
    all.into_iter().filter(|step| can_play || !matches!(step, One | Many)).collect()
}

pub fn tell(model: &Model, play: Play, step: Step) -> Option<StepCard> {
    let Model { names, split, waits, words, .. } = model;
    let a = &names[0];
    Some(match step {
        Step::Guess => guess(model),
        Step::One => play.tell_one(t!(msg::one), names),
        Step::Many => Play::tell_many(model.batch()?),
        Step::Positions => {
            let opening =
                if model.batch().is_some() { t!(msg::to_work) } else { t!(msg::too_long_to_play) };
            say(t!(msg::positions, opening, count = words[0].letters() * words[1].letters()))
        }
        Step::Brink => {
            let ways = ways_from(model, model.brink());
            let chance_of = |finishes: &[Finish]| -> Fraction {
                let ends_so = |way: &&TossPair| way.finish.is_some_and(|it| finishes.contains(&it));
                ways.iter().filter(ends_so).map(|way| &way.chance).sum()
            };
            let mistakes =
                vec![(chance_of(&[Finish::Win(0), Finish::Tie]), t!(msg::rival_must_miss))];
            say(t!(msg::brink, a = a)).asking(Ask::number(chance_of(&[Finish::Win(0)]), mistakes))
        }
        Step::Ways => say(t!(msg::ways, a = a)).onward(t!(msg::solve)),
        Step::Solved => say(t!(msg::solved, a = a)),
        Step::Winner => say(match winner_of(split) {
            Some(winner) => {
                let [more, less] = [winner, 1 - winner].map(|it| percent(&split.wins[it]));
                t!(msg::winner, word = &names[winner], more, less)
            }
            None => t!(msg::even, chance = percent(&split.wins[0])),
        })
        .settling(Step::Guess),
        Step::Waits if waits[0] == waits[1] => say(t!(msg::same_waits)),
        Step::Waits => say(t!(msg::other_waits, word = &names[usize::from(waits[1] < waits[0])])),
        Step::Yours => say(t!(msg::yours)),
    })
}

fn guess(model: &Model) -> StepCard {
    let unequal = model.together.as_ref().filter(|chances| chances[0] != chances[1]);
    let stronger = unequal.map(|chances| usize::from(chances[1] > chances[0]));
    let recalled = unequal.zip(stronger).map(|(chances, stronger)| {
        let ratio = odds(&(&chances[stronger] / &chances[1 - stronger]));
        t!(msg::on_one_coin, word = &model.names[stronger], odds = ratio)
    });
    let reply = |guess: Option<usize>| match guess {
        None if model.waits[0] != model.waits[1] => t!(msg::waits_differ),
        Some(_) if guess == stronger => t!(msg::needs_shared_tosses),
        _ => Text::default(),
    };
    let words = Text::join([recalled.unwrap_or_default(), t!(msg::guess)], " ");
    say(words).asking(who_wins(&model.split, &model.names, reply))
}
