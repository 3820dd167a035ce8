//! What each step says and asks.

use suckerbet::math::simulation::Spread;

use super::sample::Sample;
use super::wording::{self, games_to_play};
use super::{FEW, MILLION, MORE, PAUSE, REWIND, STOPPED, STOPS, Simulate, Step};
use crate::lesson::prelude::*;
use crate::text::messages::common;
use crate::text::messages::penney::simulate as msg;

pub fn card(story: &Simulate, step: Step, sample: &Sample, is_running: bool) -> StepCard {
    let next_stop = STOPS.into_iter().find(|&stop| stop > step.games()).unwrap_or(u64::MAX);
    let play_on = t!(msg::play, games = games_to_play(next_stop.min(sample.asked())));
    let has_rivals = story.has_rivals();
    let is_paused = story.goal(step) < step.games().min(sample.asked());
    let card = match step {
        Step::Guess if has_rivals => guess_gap(sample),
        Step::Guess => guess_wait(sample),
        Step::Shrink => shrink(sample),
        Step::Games(_) if is_paused => say(paused(story, step)).onward(play_on),
        Step::Games(FEW) if has_rivals && sample.asked() >= MORE => say(t!(msg::few)),
        Step::Games(FEW) if has_rivals => say(t!(msg::few)).onward(play_on),
        Step::Games(MORE) if has_rivals => say(t!(msg::square_root)).onward(play_on),
        Step::Games(MILLION) if has_rivals => say(t!(msg::large_numbers)).onward(play_on),
        Step::Games(_) if is_running => say(t!(msg::honest)).onward(play_on),
        Step::Games(_) => say(wording::verdict(sample)).onward(play_on),
        Step::All if sample.asked() == 0 => say(t!(msg::only_theory)),
        Step::All if is_paused => say(paused(story, step)),
        Step::All if is_running => say(t!(msg::honest)),
        Step::All => say(wording::verdict(sample)),
    };
    match step {
        _ if is_running => card.aside(t!(common::pause), Act::new().errand(PAUSE)),
        _ if is_paused => card.aside(t!(msg::resume), Act::new().clear(STOPPED)),
        Step::All if sample.asked() > 0 => {
            card.aside(t!(msg::play_again), Act::new().new_seed().errand(REWIND))
        }
        Step::Guess | Step::Games(_) | Step::Shrink | Step::All => card,
    }
}

fn paused(story: &Simulate, step: Step) -> Text {
    let games = games_to_play(step.games().min(story.plan.games()));
    t!(msg::paused, played = story.goal(step), games)
}

/// Choices a few times apart, of which the right one is nearest to `truth` as a ratio.
fn nearest(options: [u64; 3], truth: f64, label: fn(u64) -> Text, replies: [Text; 2]) -> Ask {
    let gap = |option: &u64| (*option as f64 / truth.max(f64::MIN_POSITIVE)).ln().abs();
    let right = options.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or_default();
    Ask::choices(options.map(|option| {
        Answer::new(option, label(option), option == right)
            .if_wrong(replies[usize::from(option > right)].clone())
    }))
}

fn guess_gap(sample: &Sample) -> StepCard {
    let word = sample.favourite();
    let games = sample.asked().min(FEW);
    let reach = Spread { games, chance: sample.chances[word] }.reach() * 100.0;
    let label = |points: u64| Text::join(["±".into(), percent_sign(&points.into())], "");
    let replies = [t!(msg::luck_is_wilder), t!(msg::luck_is_tamer)];
    let chance = percent(&sample.theory.solution.chances[word]);
    say(t!(msg::guess, word = sample.word(word), chance, games)).asking(nearest(
        [1, 5, 25],
        reach,
        label,
        replies,
    ))
}

/// A word with no rival always wins, so the question is of its wait.
fn guess_wait(sample: &Sample) -> StepCard {
    say(t!(msg::guess_alone, word = sample.word(0))).asking(Ask::choices([
        Answer::new("each", t!(msg::each_game), false).if_wrong(t!(msg::only_the_mean)),
        Answer::new("mean", t!(msg::their_mean), true),
    ]))
}

fn shrink(sample: &Sample) -> StepCard {
    let chance = sample.chances[sample.favourite()].min(1.0 - f64::EPSILON);
    let [wide, narrow] = [FEW, MORE].map(|games| Spread { games, chance }.reach());
    let label = |times: u64| t!(msg::times, times);
    let replies = [t!(msg::shrinks_more), t!(msg::shrinks_less)];
    say(t!(msg::shrink, times = MORE / FEW)).asking(nearest(
        [2, 10, 100],
        wide / narrow,
        label,
        replies,
    ))
}
