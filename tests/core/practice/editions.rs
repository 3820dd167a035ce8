use std::collections::{HashMap, HashSet};

use suckerbet::math::practice::{AssignmentError, Edition, Kind, Level, Problem, Set, SetError};

use super::{linked, set, typed};

fn answers(problem: &Problem) -> String {
    let each: Vec<_> = problem.blanks().iter().map(|blank| typed(&blank.answers()[0])).collect();
    each.join(" ")
}

fn describe(problem: &Problem) -> String {
    format!("{} {}", problem.givens().link_to(problem.givens().name()), answers(problem))
}

/// The most exercises that any two of the first variants share.
fn most_shared(keys: &str, variants: u32) -> usize {
    let set = linked(keys);
    let papers: Vec<HashSet<_>> =
        (1..=variants).map(|v| set.paper(v).problems().iter().map(describe).collect()).collect();
    let pairs = (0..papers.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| papers[a].intersection(&papers[b]).count()).max().unwrap()
}

/// How many of 30 variants have the commonest answer to their first exercise.
fn commonest_answer(keys: &str) -> usize {
    let set = linked(keys);
    let mut counts = HashMap::new();
    for variant in 1..=30 {
        *counts.entry(answers(&set.paper(variant).problems()[0])).or_insert(0) += 1;
    }
    counts.into_values().max().unwrap()
}

#[test]
fn a_link_with_no_edition_keeps_its_exercises() {
    for level in Level::ALL {
        let assignment = set(&Kind::ALL, 13, level, 9);
        let same = linked(&format!("kinds=all&count=13&seed=9&level={}", level.as_str()));
        assert_eq!(same.link(), assignment.link());
        let problems: Vec<_> = assignment.exercises(31).iter().map(Problem::from).collect();
        assert_eq!(same.paper(31).problems(), problems);
    }
}

#[test]
fn each_edition_has_its_own_meaning_for_all() {
    let names = |edition: Edition, text| {
        let topics = edition.read_topics(text).unwrap();
        topics.iter().map(|topic| topic.name()).collect::<Vec<_>>().join(",")
    };
    assert_eq!(names(Edition::First, "all"), Kind::ALL.map(Kind::as_str).join(","));
    assert_eq!(names(Edition::First, "monty"), "host,unknown");
    assert_eq!(names(Edition::Second, "monty"), "host,unknown,story");
    assert_eq!(
        names(Edition::Second, "all"),
        "correlation,odds,beat,states,wait,unbeatable,table,host,unknown,story,split,choice"
    );
    assert_eq!(
        names(Edition::Third, "all"),
        "correlation,odds,beat,states,wait,unbeatable,table,cycle,purses,counterexample,\
         host,unknown,story,split,choice,exam"
    );
}

/// A few variants of a set, at each level.
fn samples(keys: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for level in Level::ALL.map(Level::as_str) {
        let set = linked(&format!("{keys}&seed=2024&level={level}"));
        for variant in [1, 30, 999] {
            let paper = set.paper(variant);
            lines.push(format!("{level} variant {variant} stamp {}", paper.stamp()));
            lines.extend(paper.problems().iter().map(describe));
        }
    }
    lines
}

/// Teachers' links and printed keys depend on these files. They may grow, but no line may change.
#[test]
fn a_later_editions_seed_gives_the_same_exercises_in_every_release() {
    for (keys, pinned) in [
        ("edition=2&count=12", include_str!("pinned-second.txt")),
        ("edition=3&count=16", include_str!("pinned-third.txt")),
    ] {
        assert_eq!(samples(keys), pinned.lines().collect::<Vec<_>>());
    }
}

#[test]
fn second_edition_variants_share_few_exercises() {
    assert!(most_shared("kinds=host,unknown&count=6", 30) >= 5);
    for seed in 1..=3 {
        let keys = format!("edition=2&kinds=host,unknown&count=6&seed={seed}");
        assert!(most_shared(&keys, 30) <= 2);
    }
    assert!(most_shared("edition=2&kinds=host,unknown&count=6", 120) <= 2);
}

#[test]
fn second_edition_variants_seldom_share_an_answer() {
    assert!(commonest_answer("kinds=correlation&count=1") >= 16);
    for level in Level::ALL.map(Level::as_str) {
        let keys = format!("edition=2&kinds=correlation&count=1&level={level}");
        assert!(commonest_answer(&keys) <= 3, "{level}");
    }
}

#[test]
fn a_later_editions_set_repeats_nothing_and_survives_its_link() {
    for topic in Edition::LATEST.topics() {
        let set =
            Set::new(topic.since().max(Edition::Second), &[topic], 20, Level::Easy, 3).unwrap();
        let different: HashSet<_> = set.paper(17).problems().iter().map(describe).collect();
        let is_fixed = ["unbeatable", "table"].contains(&topic.name());
        assert_eq!(different.len(), if is_fixed { 1 } else { 20 });
        assert_eq!(Set::read(&set.link()).unwrap().paper(17), set.paper(17));
    }
}

#[test]
fn an_id_picks_its_variant() {
    let class: HashSet<_> = (950..1250).map(|id| Set::variant_for(&format!("s{id}"))).collect();
    assert_eq!(class.len(), 300);
    assert!(class.iter().all(|variant| (1..Set::CLASS_VARIANT).contains(variant)));
    assert_eq!(Set::variant_for(" Анна  Ли"), Set::variant_for("анна ли"));
    // A student's work is lost if these change.
    assert_eq!(["", "41", "ab7"].map(Set::variant_for), [1, 42, 60]);
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let error = |keys| Set::read(&format!("#/practice?{keys}").parse().unwrap()).unwrap_err();
    assert_eq!(error("edition=4"), SetError::UnknownEdition);
    assert_eq!(error("edition=2&kinds=lab"), AssignmentError::UnknownKind("lab".into()).into());
    assert_eq!(error("kinds=wait"), AssignmentError::UnknownKind("wait".into()).into());
    assert_eq!(error("edition=2&kinds=,"), AssignmentError::NoKinds.into());
    assert!(matches!(error("count=21"), SetError::Number("count", _)));
}
