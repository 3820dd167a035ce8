mod brute_force;
mod deal;
mod layouts;
mod published;
mod reading;
mod solver;

use proptest::collection::vec;
use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::bridge::{Combination, Goal, Holding, Rank, Solution, Solve, Vacant};

fn holding(text: &str) -> Holding {
    text.parse().unwrap()
}

fn vacant(text: &str) -> Vacant {
    text.parse().unwrap()
}

fn suit(north: &str, south: &str) -> Combination {
    Combination::new(holding(north), holding(south)).unwrap()
}

fn tricks(tricks: u8) -> Goal {
    Goal { tricks, losers: None }
}

fn solve(combination: Combination, goal: Goal) -> Solution {
    Solve::new(combination, goal).run().unwrap()
}

/// A suit with this many cards missing, and a goal that is not plainly out of reach.
fn any_problem(
    missing: std::ops::RangeInclusive<usize>,
) -> impl Strategy<Value = (Combination, Goal)> {
    let pack = Just(Rank::all().collect::<Vec<_>>()).prop_shuffle();
    let choices = (pack, missing, vec(any::<bool>(), 13), 0..3u8, prop::option::of(0..3u8));
    choices.prop_map(|(pack, missing, in_north, short_by, losers)| {
        let hand =
            |north| (missing..13).filter(|&at| in_north[at] == north).map(|at| pack[at]).collect();
        let combination = Combination::new(hand(true), hand(false)).unwrap();
        let tricks = (combination.rounds() as u8).saturating_sub(short_by).max(1);
        (combination, Goal { tricks, losers })
    })
}

fn any_vacant(missing: usize) -> impl Strategy<Value = Vacant> {
    prop::sample::select(
        Vacant::all().filter(|places| places.total() >= missing).collect::<Vec<_>>(),
    )
}
