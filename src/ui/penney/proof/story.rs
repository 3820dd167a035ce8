//! The steps, and what each one says and asks.

use suckerbet::math::fraction;
use suckerbet::math::penney::{Position, Proof};

use super::run::{Run, Runs};
use super::{labels, msg};
use crate::ui::prelude::*;

const OPENING_TOSSES: u64 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Stake,
    /// The first word's team alone, after this many tosses.
    Toss(u64),
    /// The same game, played to its end.
    Alone,
    Fair,
    Waits,
    /// Both teams, before a game of both words.
    Teams,
    Together,
    Payouts,
    Equations,
    Equate,
    Formula,
}

impl Step {
    /// How many teams are on the floor.
    pub fn teams(self) -> usize {
        match self {
            Self::Toss(_) | Self::Alone | Self::Fair => 1,
            Self::Teams | Self::Together => 2,
            Self::Stake
            | Self::Waits
            | Self::Payouts
            | Self::Equations
            | Self::Equate
            | Self::Formula => 0,
        }
    }

    /// How far their game has come.
    pub fn position(self) -> Position {
        match self {
            Self::Toss(tosses) => Position { games: 0, tosses },
            Self::Alone | Self::Fair | Self::Together => Position { games: 1, tosses: 0 },
            _ => Position::default(),
        }
    }
}

pub fn steps() -> Vec<Step> {
    use Step::*;
    let later = [Alone, Fair, Waits, Teams, Together, Payouts, Equations, Equate, Formula];
    [Stake].into_iter().chain((0..=OPENING_TOSSES).map(Toss)).chain(later).collect()
}

pub fn released(number: usize) -> Step {
    match number {
        ..=3 => Step::Toss(number as u64),
        4 => Step::Alone,
        5 => Step::Waits,
        6 => Step::Together,
        7 => Step::Equations,
        8 => Step::Equate,
        9.. => Step::Formula,
    }
}

pub fn tell(proof: &Proof, runs: Runs, show_slow_winner: Callback<()>, step: Step) -> StepCard {
    let [a, b] = labels(proof);
    let team = &proof.teams[0];
    let jackpot = &team.winnings()[team.word().letters()];
    let run = || runs.shown.get();
    match step {
        Step::Stake => {
            let added = fraction(2 * team.word().letters() as u64, 1);
            let mistakes = vec![(added, t!(msg::it_multiplies))];
            say(t!(msg::stake, a)).asking(Ask::number(jackpot.clone(), mistakes))
        }
        Step::Toss(0) => say(t!(msg::team, jackpot)).onward(t!(msg::toss)),
        Step::Toss(tosses) => {
            let onward = if tosses < OPENING_TOSSES { t!(msg::toss) } else { t!(msg::finish) };
            say(run().map(|run| still_betting(proof, &run)).unwrap_or_default()).onward(onward)
        }
        Step::Alone | Step::Together => match run() {
            Some(run @ Run { length: Some(_), winner: Some(_), .. }) => {
                say(ending(proof, &run)).aside(t!(msg::another_game), move || runs.play_another())
            }
            Some(run @ Run { length: None, .. }) => say(ending(proof, &run)),
            _ => say(t!(msg::playing)).acting(t!(msg::hurry), move || runs.playback.skip()),
        },
        Step::Fair => {
            let mistakes = vec![(jackpot.clone(), t!(msg::count_all_purses))];
            say(t!(msg::fair, a)).asking(Ask::number(proof.wait(0).clone(), mistakes))
        }
        Step::Waits => say(t!(msg::waits, a, b, first = proof.wait(0), second = proof.wait(1))),
        Step::Teams => {
            let lead = proof.chances[0].cmp(&proof.chances[1]);
            let ask = Ask::choices([
                Answer::new(1, &a, lead.is_gt()),
                Answer::new("even", t!(msg::even), lead.is_eq()),
                Answer::new(2, &b, lead.is_lt()),
            ]);
            say(t!(msg::teams, b)).asking(ask.held())
        }
        Step::Payouts => say(t!(msg::payouts, a, b)),
        Step::Equations => say(t!(msg::equations)),
        Step::Equate => say(t!(msg::equate)),
        Step::Formula => match proof.slow_winner() {
            Some(word) => say(t!(msg::slow_winner, word = &[a, b][word])),
            None => say(t!(msg::formula))
                .aside(t!(msg::offer_slow_winner), move || show_slow_winner.run(())),
        }
        .settling(Step::Teams),
    }
}

fn still_betting(proof: &Proof, run: &Run) -> Text {
    let toss = run.length.unwrap_or(0);
    let holdings = proof.teams[0].holdings(&run.latest);
    match holdings.purses.len() {
        _ if run.winner.is_some() => ending(proof, run),
        0 if toss == 0 => t!(msg::playing),
        0 => t!(msg::all_bust, toss),
        count => t!(msg::betting, toss, count, held = &holdings.total),
    }
}

fn ending(proof: &Proof, run: &Run) -> Text {
    let word = &labels(proof)[run.winner.unwrap_or(0)];
    match (run.length, run.teams) {
        (None, _) => t!(msg::too_long, word),
        (Some(length), 1) => t!(msg::alone, word, length, held = proof.wait(0)),
        (Some(length), _) => t!(msg::together, word, length),
    }
}
