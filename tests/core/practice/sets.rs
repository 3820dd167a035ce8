use std::collections::HashSet;

use suckerbet::input::Link;
use suckerbet::math::practice::{Assignment, AssignmentError, Exercise, Kind, Level};

use super::{set, typed};

fn describe(exercise: &Exercise) -> String {
    let answers: Vec<_> = exercise.parts().iter().map(|part| typed(&part.answers()[0])).collect();
    format!("{} {}", exercise.solution().without("step").without("row"), answers.join(" "))
}

/// Teachers' links and printed keys depend on this file. It may grow, but no line may change.
#[test]
fn a_seed_gives_the_same_exercises_in_every_release() {
    let mut lines = Vec::new();
    for level in Level::ALL {
        for (count, seed, variant) in [(10, 1, 1), (13, u64::MAX, 30), (4, 2024, 999)] {
            let assignment = set(&Kind::ALL, count, level, seed);
            lines.push(format!("{} {count} seed {seed} variant {variant}", level.as_str()));
            lines.extend(assignment.exercises(variant).iter().map(describe));
        }
    }
    assert_eq!(lines, include_str!("pinned.txt").lines().collect::<Vec<_>>());
}

#[test]
fn thirty_variants_differ_in_every_exercise() {
    let varied = Kind::ALL.into_iter().filter(|k| !matches!(k, Kind::Unbeatable | Kind::Table));
    for (kind, level) in varied.flat_map(|kind| Level::ALL.map(|level| (kind, level))) {
        let assignment = set(&[kind], 2, level, 5);
        let variants: Vec<Vec<_>> =
            (1..=30).map(|v| assignment.exercises(v).iter().map(describe).collect()).collect();
        // There are only 24 words of three or four letters.
        let expected = if (kind, level) == (Kind::Beat, Level::Easy) { 24 } else { 30 };
        for place in 0..2 {
            let different: HashSet<_> = variants.iter().map(|variant| &variant[place]).collect();
            assert_eq!(different.len(), expected, "{kind:?} {level:?}");
        }
        assert_eq!(variants.iter().collect::<HashSet<_>>().len(), 30);
    }
}

#[test]
fn no_exercise_comes_twice_in_a_set() {
    for (kind, level) in Kind::ALL.into_iter().flat_map(|k| Level::ALL.map(|level| (k, level))) {
        let assignment = set(&[kind], Assignment::MAX_EXERCISES, level, 3);
        let different: HashSet<_> = assignment.exercises(17).iter().map(describe).collect();
        let fixed = matches!(kind, Kind::Unbeatable | Kind::Table);
        assert_eq!(different.len(), if fixed { 1 } else { 20 });
        assert_eq!(different.len(), assignment.count());
    }
}

#[test]
fn kinds_share_a_set_evenly_and_in_order() {
    let exercises = set(&[Kind::Split, Kind::Table, Kind::Odds], 7, Level::Easy, 1).exercises(1);
    let kinds: Vec<_> = exercises.iter().map(Exercise::kind).collect();
    assert_eq!(kinds, [&[Kind::Odds; 3][..], &[Kind::Table], &[Kind::Split; 3]].concat());
}

#[test]
fn a_set_survives_the_trip_through_its_link() {
    for (kinds, count) in [("monty, Beat", 5), ("all", 3), ("table,unbeatable", 9)] {
        let assignment = set(&Kind::read_list(kinds).unwrap(), count, Level::Hard, 99);
        let link: Link = assignment.link().to_string().parse().unwrap();
        let key = |name| link.get(name).unwrap();
        let again = set(
            &Kind::read_list(key("kinds")).unwrap(),
            key("count").parse().unwrap(),
            key("level").parse().unwrap(),
            key("seed").parse().unwrap(),
        );
        assert_eq!(again, assignment);
    }
}

#[test]
fn a_bad_set_is_refused_with_its_cause() {
    assert_eq!(Kind::read_list("odds,poker"), Err(AssignmentError::UnknownKind("poker".into())));
    assert_eq!("brutal".parse::<Level>(), Err(AssignmentError::UnknownLevel));
    assert_eq!(Assignment::new(&[], 5, Level::Easy, 1), Err(AssignmentError::NoKinds));
    for count in [0, 21] {
        assert_eq!(Assignment::new(&Kind::ALL, count, Level::Easy, 1), Err(AssignmentError::Count));
    }
}

/// Released links say `kinds=all` or name a chapter, and saved answers depend on what that means.
#[test]
fn all_and_the_chapters_stand_for_the_same_kinds_in_every_release() {
    for (name, kinds) in [
        ("all", "correlation,odds,beat,states,unbeatable,table,host,unknown,split,choice"),
        ("penney", "correlation,odds,beat,states,unbeatable,table"),
        ("monty", "host,unknown"),
        ("bridge", "split,choice"),
    ] {
        let names: Vec<_> = Kind::read_list(name).unwrap().into_iter().map(Kind::as_str).collect();
        assert_eq!(names.join(","), kinds);
    }
}
