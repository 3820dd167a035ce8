//! Long jobs, as a worker runs them.

use std::fmt::Debug;

use suckerbet::jobs::{self, Job};
use suckerbet::math::bridge::{Combination, Goal, Solve};
use suckerbet::math::penney::{
    Apart, CardGame, Count, Deck, LongestStreak, ReplyCard, SolveWaits, Wait, WaitWithin,
};

use crate::support::{coin, fair_race, word};

/// Runs a job from its bytes, checks the answer, and gives what it reported on the way.
fn reports<J: Job<Output: PartialEq + Debug>>(job: &J) -> Vec<f32> {
    let mut task = jobs::task(J::NAME, &postcard::to_allocvec(job).unwrap()).unwrap();
    let mut reports = Vec::new();
    loop {
        if let Some(answer) = task.advance() {
            assert_eq!(postcard::from_bytes::<J::Output>(&answer).unwrap(), job.run());
            return reports;
        }
        reports.extend(task.progress());
    }
}

#[test]
fn progress_climbs_from_nothing_to_nearly_all() {
    let words = [word("HTH"), word("THH")];
    let coin = coin("3/5");
    for reports in [
        reports(&WaitWithin::new(fair_race("HH"), 50).unwrap()),
        reports(&LongestStreak::new(coin.clone(), 50).unwrap()),
        reports(&Count::new(&coin, &words, 30).unwrap()),
        reports(&Apart::new(&coin, &words).unwrap()),
        reports(&CardGame::new(words.clone(), Deck::STANDARD).unwrap()),
        reports(&ReplyCard::new(2, Deck::STANDARD).unwrap()),
    ] {
        assert!(reports.is_sorted());
        assert!((0.0..0.1).contains(&reports[0]));
        assert!((0.9..=1.0).contains(reports.last().unwrap()));
    }
}

#[test]
fn the_suit_solver_reports_progress() {
    let suit = Combination::new("AT987".parse().unwrap(), "Q63".parse().unwrap()).unwrap();
    let job = Solve::new(suit, Goal { tricks: 4, losers: None });
    let mut state = Default::default();
    let mut reports = Vec::new();
    while job.advance(&mut state).is_none() {
        reports.push(job.progress(&state).unwrap());
    }
    reports.push(job.progress(&state).unwrap());
    assert!(reports.is_sorted());
    assert!((0.5..=1.0).contains(reports.last().unwrap()));
}

#[test]
fn a_short_job_reports_nothing() {
    assert!(reports(&Wait(fair_race("HH"))).is_empty());
    assert!(reports(&SolveWaits::new(fair_race("HH")).unwrap()).is_empty());
}
