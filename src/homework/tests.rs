use suckerbet::input::Link;
use suckerbet::math::practice::{HandIns, Paper, Set};

use super::feedback::{first_fault, next_blank};
use super::shelf::{self, Student};
use super::*;
use crate::lesson::record::Record;
use crate::text::{Language, Text};

/// In variant 1, the second exercise is TTH against HTT, with odds of 3:1.
fn paper(variant: u32) -> Paper {
    let link: Link = "#/practice?kinds=correlation,odds&count=2".parse().unwrap();
    Set::read(&link).unwrap().paper(variant)
}

fn checked(mut paper: Paper, place: usize, answers: &[&str]) -> Paper {
    answers.iter().enumerate().for_each(|(blank, typed)| paper.write(place, blank, typed));
    paper.check(place);
    paper
}

fn english(text: &Text) -> String {
    text.plain_in(Language::default())
}

#[test]
fn an_older_link_gains_the_newer_answers_of_its_own_student_and_variant() {
    let older = checked(paper(1), 1, &["1:3"]);
    let newer = checked(older.clone(), 1, &["3:1", "3/4"]);
    let mut record = Record::default();
    shelf::keep(&mut record, &newer, "Ann Lee");
    let record: Record = record.to_string().parse().unwrap();

    assert_eq!(shelf::restored(&record, older.clone(), " ann  lee"), newer);
    assert_eq!(shelf::restored(&record, older.clone(), "Bo"), older);
    assert_eq!(shelf::restored(&record, paper(2), "Ann Lee"), paper(2));
}

#[test]
fn answers_that_are_set_aside_join_those_on_their_shelf() {
    let mut record = Record::default();
    shelf::keep(&mut record, &checked(paper(1), 0, &["111"]), "");
    shelf::set_aside(&mut record, &checked(paper(1), 1, &["3:1", "3/4"]).link(), "");
    let restored = shelf::restored(&record, paper(1), "");
    assert_eq!(restored.attempt(0).typed(0), "111");
    assert_eq!(restored.score(), 1);
}

#[test]
fn the_record_knows_who_worked_on_a_set_last() {
    let mut record = Record::default();
    assert_eq!(shelf::last_student(&record, paper(1).set()), None);
    for name in ["Ann Lee", ""] {
        let student = Student { name: name.into(), variant: 7 };
        shelf::note_student(&mut record, paper(1).set(), &student);
        assert_eq!(shelf::last_student(&record, paper(1).set()), Some(student));
    }
}

#[test]
fn the_hint_is_about_the_first_answer_that_is_not_right() {
    let paper = checked(paper(1), 1, &["3:1", "1/4"]);
    let (blank, remark) = first_fault(&paper, 1).unwrap();
    assert_eq!(blank, 1);
    assert!(english(&remark).contains("the other word"));

    let paper = checked(paper, 1, &["3:1", ""]);
    assert_eq!(first_fault(&paper, 1), None);
    assert_eq!(next_blank(&paper, 1), 1);
}

#[test]
fn the_summary_tells_typed_from_untried_and_survives_a_space() {
    let mut paper = checked(paper(1), 1, &["3:1", "3/4"]);
    assert_eq!(english(&report::standing(&paper, 0)), "not tried");
    paper.write(0, 0, "011");
    paper.write(1, 0, "3:1 ");
    assert_eq!(english(&report::standing(&paper, 0)), "not checked");
    assert_eq!(english(&report::standing(&paper, 1)), "solved");
}

#[test]
fn the_teacher_can_mark_what_is_handed_in() {
    let paper = checked(paper(1), 1, &["3:1", "3/4"]);
    let address = format!("https://school.example/{}", paper.link().with("name", "Ann Lee"));
    for language in Language::all() {
        let read = HandIns::read(&report::hand_in(&paper, "Ann Lee", &address).plain_in(language));
        assert_eq!(read.unread, []);
        assert_eq!(read.rows[0].name, "Ann Lee");
        assert_eq!(read.rows[0].paper, paper);
    }
}
