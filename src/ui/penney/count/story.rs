//! The steps, and what each one says and asks.

use suckerbet::jobs::Job;
use suckerbet::math::fraction;
use suckerbet::math::penney::Count;

use super::{Model, msg};
use crate::ui::penney::variants::{Play, Showing, who_wins, winner_of};
use crate::ui::prelude::*;

const GAMES: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Points,
    Guess,
    One,
    Many,
    Places,
    Means,
    Short,
    Lead,
    Winner,
    Margins,
    Yours,
}

impl Step {
    pub fn showing(self) -> Showing {
        match self {
            Self::One => Showing::One,
            Self::Many => Showing::Many(GAMES),
            _ => Showing::Nothing,
        }
    }
}

pub fn steps(model: Option<&Model>) -> Vec<Step> {
    use Step::*;
    let fits = |step: &Step| match step {
        Short => model.is_none_or(|model| model.short_game().is_some()),
        Margins => model.is_none_or(|model| model.margins.is_some()),
        _ => true,
    };
    let all = [Points, Guess, One, Many, Places, Means, Short, Lead, Winner, Margins, Yours];
    all.into_iter().filter(fits).collect()
}

pub fn tell(model: &Model, play: Play, step: Step) -> Option<StepCard> {
    let Model { names, within, odds, .. } = model;
    let [a, b] = names.clone();
    let tosses = *within;
    let has_equal_means = odds.means[0] == odds.means[1];
    let winner = winner_of(&odds.split);
    Some(match step {
        Step::Points => {
            let points = model.score(&model.example())[0];
            let answer = |guess: usize| {
                let reply =
                    if guess < points { t!(msg::every_one_counts) } else { Text::default() };
                Answer::new(guess, guess, guess == points).if_wrong(reply)
            };
            say(t!(msg::points, a)).asking(Ask::choices((points - 1..=points + 1).map(answer)))
        }
        Step::Guess => {
            let reply = |guess: Option<usize>| match guess {
                None if has_equal_means => t!(msg::means_are_not_chances),
                Some(_) if has_equal_means && winner.is_some() => t!(msg::big_but_seldom),
                _ => Text::default(),
            };
            say(t!(msg::guess, tosses)).asking(who_wins(&odds.split, names, reply))
        }
        Step::One => play.tell_one(t!(msg::one), names),
        Step::Many => Play::tell_many(GAMES),
        Step::Places => {
            let chance = model.chance_of(0);
            let mistakes = vec![(&chance * fraction(tosses, 1), t!(msg::fewer_places))];
            say(t!(msg::places, a, places = odds.windows[0], chance = short(&chance)))
                .asking(Ask::number(odds.means[0].clone(), mistakes))
        }
        Step::Means if has_equal_means => say(t!(msg::equal_means)),
        Step::Means => say(t!(msg::unequal_means)),
        Step::Short => {
            let tosses = model.short_game()?;
            let split = Count::new(&model.coin, &model.words, tosses).ok()?.run().split;
            let [first, second] = split.wins.each_ref().map(short);
            say(t!(msg::short, tosses, a, first, b, second))
        }
        Step::Lead => say(t!(msg::lead, tosses)),
        Step::Winner => say(match winner {
            Some(winner) => {
                let [more, less] = [winner, 1 - winner].map(|it| percent(&odds.split.wins[it]));
                t!(msg::winner, word = &names[winner], more, less)
            }
            None => t!(msg::even),
        })
        .settling(Step::Guess),
        Step::Margins => say(match winner.filter(|_| has_equal_means) {
            Some(winner) => {
                t!(msg::wastes_points, loser = &names[1 - winner], winner = &names[winner])
            }
            None => t!(msg::margins),
        }),
        Step::Yours => say(t!(msg::yours)),
    })
}
