//! What each step says and asks.

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Finish, TossPair};

use super::{Apart, Model, Step, msg};
use crate::lesson::penney::variants::{tell_many, tell_winner, who_wins, winner_of};
use crate::lesson::prelude::*;

pub fn card(story: &Apart, step: Step) -> Option<StepCard> {
    let model = &*story.model;
    let Model { names, split, .. } = model;
    let a = &names[0];
    Some(match step {
        Step::Guess => guess(model),
        Step::One => story
            .tell_one(model.round(story.played.seed, story.played.index).map(|round| round.finish)),
        Step::Many => tell_many(model.batch()?, split),
        Step::Positions => {
            let opening =
                if model.batch().is_some() { t!(msg::to_work) } else { t!(msg::too_long_to_play) };
            say(t!(msg::positions, opening, count = model.positions()))
        }
        Step::Brink => {
            let ways = model.ways_from(model.brink());
            let chance_of = |finishes: &[Finish]| -> Fraction {
                let ends_so = |way: &&TossPair| way.finish.is_some_and(|it| finishes.contains(&it));
                ways.iter().filter(ends_so).map(|way| &way.chance).sum()
            };
            let mistakes =
                vec![(chance_of(&[Finish::Win(0), Finish::Tie]), t!(msg::rival_must_miss))];
            say(t!(msg::brink, a = a)).asking(Ask::number(chance_of(&[Finish::Win(0)]), mistakes))
        }
        Step::Ways => say(t!(msg::ways, a = a)).onward(t!(msg::solve)),
        Step::Solved if model.positions() == 1 => say(t!(msg::solved_alone, a = a)),
        Step::Solved => say(t!(msg::solved, a = a)),
        Step::Winner => {
            say(Text::join([t!(msg::answer), tell_winner(split, names)], " ")).settling(Step::Guess)
        }
        Step::Waits => say(match (model.quicker(), winner_of(split)) {
            (None, None) => t!(msg::same_waits),
            (Some(quick), Some(winner)) if quick == winner => {
                t!(msg::other_waits, word = &names[quick])
            }
            (Some(quick), Some(winner)) => {
                t!(msg::slower_wins, quick = &names[quick], winner = &names[winner])
            }
            _ => t!(msg::waits_do_not_decide),
        }),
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
        None if model.quicker() == winner_of(&model.split) => t!(msg::waits_differ),
        Some(_) if guess == stronger => t!(msg::needs_shared_tosses),
        _ => Text::default(),
    };
    let words = Text::join([recalled.unwrap_or_default(), t!(msg::guess)], " ");
    say(words).asking(who_wins(&model.split, &model.names, reply))
}
