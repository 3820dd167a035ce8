use super::gate::{Arrival, Gate};
use super::*;
use crate::homework::shelf;
use crate::lesson::record::Record;
use crate::lesson::walk::{Page, english};

/// In variant 1, the second exercise is TTH against HTT, with odds of 3:1.
const SET: &str = "kinds=correlation,odds&count=2";

fn open(keys: &str) -> Page<Practice> {
    Page::open(&format!("{SET}&{keys}"))
}

fn edit(page: &mut Page<Practice>, change: impl FnOnce(&mut Paper)) {
    let mut paper = page.story().paper.clone();
    change(&mut paper);
    page.run(write_answers(&page.link, &paper));
    assert_eq!(page.story().paper, paper);
}

#[test]
fn check_with_nothing_typed_offers_to_skip_until_something_is() {
    let mut page = open("step=exercise-2");
    assert_eq!(page.press("Check").errands, [errands::FOCUS_BLANK]);
    assert_eq!(english(&page.card().onward.unwrap()), "Skip this one");
    edit(&mut page, |paper| paper.write(1, 0, "1:3"));
    assert_eq!(page.press("Check").errands, [errands::CHECK]);
    edit(&mut page, |paper| paper.check(1));
    assert!(page.says().contains("the other word"));
    assert_eq!(page.press("Solution").errands, [errands::OPEN_SOLUTION]);
}

#[test]
fn answers_are_shown_only_to_a_class_or_to_a_link_that_asks() {
    for (keys, count) in
        [("", 3), ("mode=present", 5), ("step=1", 4), ("mode=present&homework=on&step=1", 3)]
    {
        assert_eq!(open(keys).story().steps().len(), count, "{keys}");
    }
    assert_eq!(open("step=1").step(), Step::Answers(1));
    assert_eq!(open("step=1&homework=on").step(), Step::Exercise(2));
}

#[test]
fn answers_that_would_overfill_the_link_are_left_out_of_it() {
    let mut page = open(&format!("name={}", "x".repeat(Link::MAX_CHARACTERS - 80)));
    let mut paper = page.story().paper.clone();
    paper.write(1, 0, &"1".repeat(30));
    page.run(write_answers(&page.link, &paper));
    assert_eq!(page.story().found, Found::Nothing);
}

#[test]
fn new_numbers_open_the_next_variant_blank_and_from_its_start() {
    let mut page = open("step=last&variant=999");
    edit(&mut page, |paper| paper.write(1, 0, "1:3"));
    page.run(next_variant(String::new(), 999));
    assert_eq!(page.link.to_string(), format!("#/practice?{SET}&variant=1"));
}

#[test]
fn the_gate_asks_before_it_shows_a_name_from_the_record() {
    let ann = Student { name: "Ann".into(), variant: 7 };
    let (empty, mut record) = (Record::default(), Record::default());
    let paper = open("variant=7").story().paper.clone();
    shelf::keep(&mut record, &paper, "Ann");
    shelf::note_student(&mut record, paper.set(), &ann);
    let returning = Gate::Returning(ann);
    for (keys, record, known, expected) in [
        ("", &empty, None, &Gate::Asking),
        ("variant=7&name=Ann", &empty, None, &Gate::Open),
        ("", &record, None, &returning),
        ("variant=7", &record, None, &returning),
        ("variant=8", &record, None, &Gate::Open),
        ("variant=7&name=Ann", &record, Some("Bo"), &returning),
        ("variant=7&name=Ann", &record, Some("Ann"), &Gate::Open),
    ] {
        let page = open(&format!("homework=on&{keys}"));
        let arrival = Arrival { link: &page.link, record, known, is_from_outside: true };
        assert_eq!(Gate::at(page.story(), arrival), *expected, "{keys}");
    }
}

#[test]
fn a_name_picks_the_variant_and_no_name_gets_the_first_on_second_asking() {
    let variant = |gate: Gate, name, given| gate.student(name, given).map(|it| it.variant);
    assert_eq!(variant(Gate::Asking, " Ann", None), Some(Set::variant_for("Ann")));
    assert_eq!(variant(Gate::Asking, "Ann", Some(7)), Some(7));
    assert_eq!(variant(Gate::Asking, " ", None), None);
    assert_eq!(variant(Gate::Insisting, "", None), Some(1));
}
