use suckerbet::math::practice::Set;

use super::*;
use crate::homework::shelf;

/// As a release wrote it. It must open, whole, for ever.
const VERSION_1: &str = include_str!("version-1.txt");
/// What the second release left on a device, after a guess, homework and a lesson of one's own.
const SECOND_RELEASE: &str = include_str!("second-release.txt");

fn link(text: &str) -> Link {
    text.parse().unwrap()
}

fn state(left: &str, given: &str) -> State {
    State { link: link(left), given: link(given) }
}

#[test]
fn version_1_opens_whole() {
    let record: Record = VERSION_1.parse().unwrap();
    assert_eq!(record.states()[1], state("#/penney/play?words=HHH&desks=12:70", "#/penney/play"));
    assert!(record.has_finished("penney/play"));
    assert_eq!(record.guesses()[0].question.plain_in(Language::all()[1]), "Кто?");
    assert_eq!(record.homework("172079"), Some("0_011\t100%"));
    assert_eq!(record.lesson(), "penney/conway?words=HH,TH~Is it 50%25?|monty/play||");
    assert_eq!(record.to_string(), VERSION_1);
}

#[test]
fn the_second_release_s_record_opens_whole() {
    let record: Record = SECOND_RELEASE.parse().unwrap();
    let scenes = Vec::from_iter(record.states().iter().map(|state| state.link.scene()));
    assert_eq!(scenes, ["practice", "teach", "penney/conway"]);
    assert!(scenes.iter().all(|scene| record.has_finished(scene)));
    assert!(record.guesses()[0].is_right);
    assert_eq!(
        record.lesson(),
        "penney/conway?words=HH,TH~Who wins, and why?|monty/bayes?host=ignorant||"
    );

    let set = Set::read(&record.states()[0].link).unwrap();
    let student = shelf::last_student(&record, &set).unwrap();
    assert_eq!(student.name, "Student A");
    assert_eq!(shelf::restored(&record, set.paper(student.variant), &student.name).score(), 4);
    assert_eq!(record.to_string(), SECOND_RELEASE);
}

#[test]
fn a_damaged_or_newer_record_is_not_read() {
    for length in 0..VERSION_1.len() - 1 {
        assert!(VERSION_1[..length].parse::<Record>().is_err(), "cut at {length}");
    }
    for (old, new) in [("record 1", "record 2"), ("finished", "medal"), ("\twrong", "")] {
        assert!(VERSION_1.replace(old, new).parse::<Record>().is_err(), "{new}");
    }
}

#[test]
fn one_bad_line_costs_only_itself() {
    let lines = Vec::from_iter(SECOND_RELEASE.lines());
    let entries = |text: &str| {
        Vec::from_iter(text.lines().filter(|it| !it.starts_with("end")).map(String::from))
    };
    for bad in 1..lines.len() - 1 {
        let mut damaged = lines.clone();
        damaged[bad] = "stat\u{fffd}";
        let salvaged = Record::salvaged(&damaged.join("\n"));
        damaged.remove(bad);
        assert_eq!(entries(&salvaged.to_string()), entries(&damaged.join("\n")));
    }
    assert_eq!(Record::salvaged(&VERSION_1[3..]).to_string(), VERSION_1);
    assert_eq!(Record::salvaged(&VERSION_1[..60]), Record::default());
    assert_eq!(Record::salvaged(&VERSION_1.replace("record 1", "record 2")), Record::default());
}

#[test]
fn a_link_from_outside_overwrites_no_work() {
    let mut record = Record::default();
    record.keep(&link("#/a"), state("#/a?desks=3:5", "#/a"));
    record.keep(&link("#/a?desks=3:5"), state("#/a?desks=4:5", "#/a"));
    record.keep(&link("#/a?words=HH"), state("#/a?words=HH&step=two", "#/a?words=HH"));
    let links = Vec::from_iter(record.states_of("a").map(|state| state.link.to_string()));
    assert_eq!(links, ["#/a?words=HH&step=two", "#/a?desks=4:5"]);
}

#[test]
fn only_the_latest_states_of_a_scene_are_kept() {
    let mut record = Record::default();
    record.keep(&link("#/b"), state("#/b?n=1", "#/b"));
    for count in 0..9 {
        record.keep(&link("#/a"), state(&format!("#/a?n={count}"), "#/a"));
    }
    assert_eq!(record.states_of("a").count(), STATES_PER_SCENE);
    assert_eq!(record.states_of("b").count(), 1);
}

#[test]
fn a_scene_resumes_unless_it_is_handed_something_new() {
    let mut record = Record::default();
    let left = "#/a?words=TT,HT&step=last";
    record.keep(&link("#/a"), state(left, "#/a?words=HH,TH"));
    assert_eq!(record.resumed(link("#/a")), link(left));
    assert_eq!(record.resumed(link("#/a?words=HH,TH")), link("#/a?words=HH,TH"));
    assert_eq!(record.resumed(link("#/a?words=TT,HT")), link(left));
    assert_eq!(record.resumed(link("#/a?words=HH,TH&p=3/5")), link("#/a?words=HH,TH&p=3/5"));
}

#[test]
fn the_first_guess_at_a_question_stands() {
    let guess = |question: &str, guess: &str| Guess {
        scene: "a".into(),
        step: "guess".into(),
        is_right: false,
        question: question.into(),
        guess: guess.into(),
        truth: "fox".into(),
    };
    let mut record = Record::default();
    for given in ["", "fox"] {
        record.note_guess(guess("HTH?", given));
    }
    assert_eq!(record.guesses(), [guess("HTH?", "")], "its answer had been seen");
    for (question, given) in [("TTT?", "even"), ("TTT?", "fox"), ("TTT?", ""), ("HHH?", "fox")] {
        record.note_guess(guess(question, given));
    }
    assert_eq!(record.guesses(), [guess("TTT?", "even")]);
}

#[test]
fn a_new_scene_takes_the_coin_of_its_chapter_until_that_starts_afresh() {
    let mut record = Record::default();
    record.keep(&link("#/a/b"), state("#/a/b?p=3/5", "#/a/b"));
    assert_eq!(record.with_latest_coin(link("#/a/c")), link("#/a/c?p=3/5"));
    assert_eq!(record.with_latest_coin(link("#/d/c")), link("#/d/c"));
    record.start_afresh(|left| left.scene().starts_with("a/"));
    assert_eq!(record.with_latest_coin(link("#/a/c")), link("#/a/c"));
}
