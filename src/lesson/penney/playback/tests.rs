use suckerbet::math::penney::Die;

use super::*;

const FRAME: f64 = 1.0 / 64.0;
const SECONDS_PER_TOSS: f64 = 0.5;

fn race(words: [&str; 2]) -> Race {
    Race::new(Die::fair_coin(), words.map(|word| word.parse().unwrap()).into()).unwrap()
}

fn chase(from: Position, to: Position) -> Chase {
    let mut chase = Chase::new(race(["HTH", "HHT"]), 5, from);
    chase.aim(to);
    chase
}

/// Runs to the goal, and counts the frames that had something new to draw.
fn run(chase: &mut Chase) -> u64 {
    let mut drawn = 0;
    while !chase.has_arrived() {
        drawn += u64::from(chase.frame(FRAME, SECONDS_PER_TOSS));
    }
    drawn
}

#[test]
fn every_way_to_a_goal_ends_in_the_same_session() {
    let goal = Position { games: 101, tosses: 2 };
    let restored = chase(goal, goal);
    assert!(restored.has_arrived());
    for from in [0, 1, 98, 101, 500] {
        let mut chase = chase(after(from), goal);
        run(&mut chase);
        assert_eq!(chase.session(), restored.session(), "from {from}");
    }
}

#[test]
fn a_watched_toss_is_drawn_as_it_flies_and_as_it_lands() {
    assert_eq!(run(&mut chase(after(0), Position { games: 0, tosses: 2 })), 4);
}

#[test]
fn a_win_counts_only_once_its_coin_has_landed() {
    let mut chase = chase(after(0), after(1));
    while chase.session().game().winner().is_none() {
        chase.frame(FRAME, SECONDS_PER_TOSS);
    }
    assert_eq!(chase.wins(), [0, 0]);
    run(&mut chase);
    assert_eq!(chase.wins().iter().sum::<u64>(), 1);
}

#[test]
fn a_new_goal_cuts_the_old_animation_short() {
    let mut chase = chase(after(0), after(3));
    chase.aim(after(4));
    chase.frame(FRAME, SECONDS_PER_TOSS);
    assert_eq!(chase.session().position(), after(3));
}

#[test]
fn a_frame_does_bounded_work() {
    let long = race([&"H".repeat(32), &"T".repeat(32)]);
    let mut chase = Chase::new(long, 5, after(1));
    chase.frame(FRAME, SECONDS_PER_TOSS);
    assert_eq!(chase.session().game().length(), 2 * TOSSES_PER_FRAME);
}

#[test]
fn longer_games_are_fewer_and_the_longest_are_refused() {
    let limits = [10, 500_000, 1_000_001].map(|mean| most_games(&fraction(mean, 1)));
    assert_eq!(limits, [10_000_000, 200, 0]);
}
