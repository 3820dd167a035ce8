//! How far `penney/play` plays at a step of the first release.

use suckerbet::math::penney::{Position, Race, Session};

use crate::lesson::penney::playback::after;

const NUMBERED_TOSSES: u64 = 8;

/// Numbered steps walk the first game toss by toss, and then end the first and the second game.
/// `None` for any later number, which stands for the last step.
pub fn position(race: &Race, seed: u64, number: usize) -> Option<Position> {
    let mut session = Session::new(race, seed);
    let mut plan = vec![session.position()];
    while session.position() < (Position { games: 0, tosses: NUMBERED_TOSSES }) {
        session.toss();
        plan.push(session.position());
    }
    plan.extend([1, 2].map(after));
    plan.dedup();
    plan.get(number).copied()
}

#[cfg(test)]
mod tests {
    use suckerbet::math::penney::Die;

    use super::*;

    fn plan(words: [&str; 2]) -> Vec<(u64, u64)> {
        let words = words.map(|word| word.parse().unwrap()).into();
        let race = Race::new(Die::fair_coin(), words).unwrap();
        let positions = (1..).map_while(|number| position(&race, 7, number));
        positions.map(|position| (position.games, position.tosses)).collect()
    }

    #[test]
    fn a_number_counts_tosses_of_the_first_game_and_then_games() {
        assert_eq!(plan(["H", "T"]), [(1, 0), (2, 0)]);
        assert_eq!(plan(["HHHHHHHHH", "TTTTTTTTT"])[6..], [(0, 7), (0, 8), (1, 0), (2, 0)]);
    }
}
