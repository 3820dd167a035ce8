use suckerbet::math::fraction;
use suckerbet::math::penney::Die;

use super::*;

const FRAME: f64 = 1.0 / 64.0;
const SECONDS_PER_TOSS: f64 = 0.5;

fn race(words: [&str; 2]) -> Race {
    Race::new(Die::fair_coin(), words.map(|word| word.parse().unwrap()).into()).unwrap()
}

fn playback(from: Position, to: Position) -> Playback {
    let mut playback = Playback::new(race(["HTH", "HHT"]), 5, from);
    playback.aim(to);
    playback
}

/// Runs to the goal, and counts the frames that had something new to draw.
fn run(playback: &mut Playback) -> u64 {
    let mut drawn = 0;
    while !playback.has_arrived() {
        drawn += u64::from(playback.frame(FRAME, SECONDS_PER_TOSS));
    }
    drawn
}

#[test]
fn every_way_to_a_goal_ends_in_the_same_session() {
    let goal = Position { games: 101, tosses: 2 };
    let restored = playback(goal, goal);
    assert!(restored.has_arrived());
    for from in [0, 1, 98, 101, 500] {
        let mut playback = playback(after(from), goal);
        run(&mut playback);
        assert_eq!(playback.session(), restored.session(), "from {from}");
    }
}

#[test]
fn a_watched_toss_is_drawn_as_it_flies_and_as_it_lands() {
    assert_eq!(run(&mut playback(after(0), Position { games: 0, tosses: 2 })), 4);
}

#[test]
fn a_win_counts_only_once_its_coin_has_landed() {
    let mut playback = playback(after(0), after(1));
    while playback.session().game().winner().is_none() {
        playback.frame(FRAME, SECONDS_PER_TOSS);
    }
    assert_eq!(playback.wins(), [0, 0]);
    run(&mut playback);
    assert_eq!(playback.wins().iter().sum::<u64>(), 1);
}

#[test]
fn a_new_goal_cuts_the_old_animation_short() {
    let mut playback = playback(after(0), after(3));
    playback.aim(after(4));
    playback.frame(FRAME, SECONDS_PER_TOSS);
    assert_eq!(playback.session().position(), after(3));
}

#[test]
fn a_frame_does_bounded_work() {
    let long = race([&"H".repeat(32), &"T".repeat(32)]);
    let mut playback = Playback::new(long, 5, after(1));
    playback.frame(FRAME, SECONDS_PER_TOSS);
    assert_eq!(playback.session().game().length(), 2 * TOSSES_PER_FRAME);
}

#[test]
fn longer_games_are_fewer_and_the_longest_are_refused() {
    let limits = [10, 500_000, 1_000_001].map(|mean| most_games(&fraction(mean, 1)));
    assert_eq!(limits, [10_000_000, 200, 0]);
}
