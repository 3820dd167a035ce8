//! What each step says and asks.

use suckerbet::math::fraction;
use suckerbet::math::penney::appearances;

use super::{Count, GAMES, Model, Step, msg};
use crate::lesson::penney::variants::{tell_many, tell_sides, who_wins, winner_of};
use crate::lesson::prelude::*;

pub fn card(story: &Count, step: Step) -> Option<StepCard> {
    let model = &*story.model;
    let Model { names, within, odds, .. } = model;
    let [a, b] = names.clone();
    let tosses = *within;
    let has_equal_means = odds.means[0] == odds.means[1];
    let winner = winner_of(&odds.split);
    Some(match step {
        Step::Points => points(model),
        Step::Guess => {
            let reply = |guess: Option<usize>| match guess {
                None if has_equal_means => t!(msg::means_are_not_chances),
                Some(_) if has_equal_means && winner.is_some() => t!(msg::big_but_seldom),
                _ => Text::default(),
            };
            say(t!(msg::guess, tosses)).asking(who_wins(&odds.split, names, reply))
        }
        Step::One => story
            .tell_one(model.round(story.played.seed, story.played.index).map(|round| round.finish)),
        Step::Many => tell_many(GAMES, &odds.split),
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
            let split = &story.short.as_ref()?.output.as_ref()?.split;
            let [first, second] = split.wins.each_ref().map(short);
            say(t!(msg::short, tosses, a, first, b, second))
        }
        Step::Lead => say(t!(msg::lead, tosses)),
        Step::Winner => say(tell_sides(&odds.split, names)).settling(Step::Guess),
        Step::Margins => say(match winner.filter(|_| has_equal_means) {
            Some(winner) => {
                t!(msg::wastes_points, loser = &names[1 - winner], winner = &names[winner])
            }
            None => t!(msg::margins),
        }),
        Step::Yours => say(t!(msg::yours)),
    })
}

fn points(model: &Model) -> StepCard {
    let word = &model.words[0];
    let starts = appearances(word, &model.example());
    let overlaps = starts.windows(2).any(|two| two[1] - two[0] < word.letters());
    let too_few = if overlaps { t!(msg::overlaps_count) } else { t!(msg::every_one_counts) };
    let points = starts.len();
    let answer = |guess: usize| {
        let reply = if guess < points { too_few.clone() } else { Text::default() };
        Answer::new(guess, guess, guess == points).if_wrong(reply)
    };
    say(t!(msg::points, a = &model.names[0]))
        .asking(Ask::choices((points - 1..=points + 1).map(answer)))
}
