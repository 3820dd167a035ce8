//! What a clicker plays.

use suckerbet::math::penney::{Position, Race, Session, Solution};
use suckerbet::math::{fraction, to_float};

use crate::ui::prelude::*;

pub const BATCH: u64 = 100;
/// How much of the first game a clicker walks toss by toss.
const CLICKED_TOSSES: u64 = 8;

pub fn after(games: u64) -> Position {
    Position { games, tosses: 0 }
}

pub fn is_playable(solution: &Solution) -> bool {
    solution.length <= fraction(Session::MAX_EXPECTED_TOSSES, 1)
}

/// Where each step of the script leads: through the first game, then the second, then a batch.
pub fn lesson_plan(
    race: Memo<Option<Race>>,
    solution: Memo<Option<Solution>>,
    seed: Seed,
) -> Memo<Vec<Position>> {
    Memo::new(move |_| {
        let (Some(race), Some(solution)) = (race.get(), solution.get()) else { return Vec::new() };
        let mut session = Session::new(&race, seed.get());
        let mut plan = vec![session.position()];
        while session.position() < (Position { games: 0, tosses: CLICKED_TOSSES }) {
            session.toss();
            plan.push(session.position());
        }
        if is_playable(&solution) {
            let batch = ((Session::MAX_EXPECTED_TOSSES as f64 / to_float(&solution.length)) as u64)
                .clamp(2, BATCH);
            plan.extend([1, 2, batch].map(after));
            plan.dedup();
        }
        plan
    })
}
