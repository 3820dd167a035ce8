use proptest::collection::vec;
use proptest::prelude::*;
use suckerbet::input::Link;
use suckerbet::math::practice::{Assignment, Attempt, Kind, Level, Standing, Work};

use super::{find, set};
use crate::support::seeded;

#[test]
fn only_a_new_wrong_answer_is_a_miss() {
    let exercise = find(Kind::Choice, Level::Easy, "q=1/2");
    let mut attempt = Attempt::default();
    let mut answer = |text| {
        attempt.write(0, text);
        attempt.check(&exercise);
        attempt.check(&exercise);
        (attempt.standing(&exercise), attempt.misses())
    };
    assert_eq!(answer(" "), (Standing::Untried, 0));
    assert_eq!(answer("eleven"), (Standing::Untried, 0));
    assert_eq!(answer("0.65"), (Standing::Tried, 0));
    assert_eq!(answer("1/2"), (Standing::Tried, 1));
    assert_eq!(answer("22/34"), (Standing::Solved, 1));
}

#[test]
fn a_solution_counts_as_seen_only_before_solving() {
    let exercise = find(Kind::Choice, Level::Easy, "q=1/2");
    for (text, seen) in [("1/2", true), ("11/17", false)] {
        let mut attempt = Attempt::default();
        attempt.write(0, text);
        attempt.check(&exercise);
        attempt.open_solution(&exercise);
        assert_eq!(attempt.saw_solution(), seen);
    }
}

#[test]
fn the_longest_work_leaves_room_in_its_link() {
    let assignment = set(&[Kind::States, Kind::Table], Assignment::MAX_EXERCISES, Level::Hard, 1);
    let mut work = Work::default();
    for (place, exercise) in assignment.exercises(1).iter().enumerate() {
        (0..exercise.parts().len()).for_each(|part| work.edit(place).write(part, &"я".repeat(99)));
    }
    let link = assignment.link().with("work", work).with("other", "x".repeat(1000));
    assert_eq!(link.to_string().parse(), Ok(link));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn work_survives_the_trip_through_a_link(
        answers in vec((0..20usize, 0..12usize, "[;_~s0-9,%&]{0,6}|\\PC{0,30}"), 0..12),
    ) {
        let mut work = Work::default();
        for (place, part, text) in answers {
            work.edit(place).write(part, &text);
        }
        let link: Link = Link::to("practice").with("work", &work).to_string().parse().unwrap();
        prop_assert_eq!(link.get("work").unwrap().parse(), Ok(work));
    }

    #[test]
    fn any_text_is_refused_or_read_for_good(text in "[;_~s0-9]{0,12}|\\PC{0,30}") {
        if let Ok(work) = text.parse::<Work>() {
            prop_assert_eq!(work.to_string().parse(), Ok(work));
        }
    }
}
