//! The steps, and what each one says and asks.

use suckerbet::math::simulation::Spread;

use super::run::Phase;
use super::wording::{self, games_to_play};
use super::{Controls, Sample, msg};
use crate::text::messages::common;
use crate::ui::prelude::*;

/// Where the run stops on the way to the last game.
const STOPS: [u64; 4] = [FEW, MORE, MILLION, 1_000_000_000];
const FEW: u64 = 10;
const MORE: u64 = 1000;
const MILLION: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guess,
    Games(u64),
    Shrink,
    All,
}

impl Step {
    /// How many games it plays up to, if so many were asked for.
    pub fn games(self) -> u64 {
        match self {
            Self::Guess => 0,
            Self::Games(games) => games,
            Self::Shrink => FEW,
            Self::All => u64::MAX,
        }
    }
}

pub fn steps(games: u64, has_rivals: bool) -> Vec<Step> {
    let mut steps = Vec::from_iter((games > 0).then_some(Step::Guess));
    for stop in STOPS.into_iter().filter(|&stop| stop < games) {
        steps.push(Step::Games(stop));
        steps.extend((stop == FEW && games >= MORE && has_rivals).then_some(Step::Shrink));
    }
    steps.push(Step::All);
    steps
}

pub fn released(number: usize) -> Step {
    STOPS.get(number - 1).map_or(Step::All, |&stop| Step::Games(stop))
}

pub fn tell(sample: &Sample, controls: Controls, step: Step) -> StepCard {
    let Controls { run, seed, stopped } = controls;
    let next_stop = STOPS.into_iter().find(|&stop| stop > step.games()).unwrap_or(u64::MAX);
    let play_on = t!(msg::play, games = games_to_play(next_stop.min(sample.asked())));
    let is_running = run.phase.get() == Phase::Running;
    let has_rivals = sample.chances.len() > 1;
    let telling = match step {
        Step::Guess if has_rivals => guess_gap(sample),
        Step::Guess => guess_wait(sample),
        Step::Shrink => shrink(sample),
        Step::Games(FEW) if has_rivals && sample.asked() >= MORE => say(t!(msg::few)),
        Step::Games(FEW) if has_rivals => say(t!(msg::few)).onward(play_on),
        Step::Games(MORE) if has_rivals => say(t!(msg::square_root)).onward(play_on),
        Step::Games(MILLION) if has_rivals => say(t!(msg::large_numbers)).onward(play_on),
        Step::Games(_) if is_running => say(t!(msg::honest)).onward(play_on),
        Step::Games(_) => say(wording::verdict(sample)).onward(play_on),
        Step::All if sample.asked() == 0 => say(t!(msg::only_theory)),
        Step::All if is_running => say(t!(msg::honest)),
        Step::All => say(wording::verdict(sample)),
    };
    match step {
        // Games that were dropped are played again later, to the same end.
        _ if is_running => telling.aside(t!(common::pause), move || stopped.set(run.games())),
        _ if stopped.is_set() => telling.aside(t!(msg::resume), move || stopped.clear()),
        Step::All if sample.asked() > 0 => telling.aside(t!(msg::play_again), move || {
            seed.renew();
            run.rewind();
        }),
        Step::Guess | Step::Games(_) | Step::Shrink | Step::All => telling,
    }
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
