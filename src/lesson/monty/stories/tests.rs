use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn every_question_has_at_least_three_choices() {
    for keys in Puzzle::ODD_INPUTS {
        let ask = Page::<Puzzle>::open(&format!("{keys}&step=guess")).card().ask.unwrap();
        assert!(ask.answers().len() >= 3, "{keys}");
    }
}

#[test]
fn semicolons_leave_the_comma_for_decimals() {
    let rows = |keys| Page::<Puzzle>::open(keys).story().bayes.rows.clone();
    assert_eq!(rows("story=own&prior=0,5; 0,3; 0,2&given=0,2;0,5;0,9;"), rows("story=own"));
}

#[test]
fn a_refusal_names_its_field() {
    for (keys, field) in [
        ("story=own&prior=0,5, 0,5", "Chances: “5”"),
        ("story=own&given=1/2", "Chances of the clue:"),
        ("story=test&hit=2", "Positive if ill:"),
    ] {
        let problem = english(Page::<Puzzle>::open(keys).problem().unwrap());
        assert!(problem.starts_with(field), "{problem}");
    }
}

#[test]
fn editing_a_solved_story_keeps_its_result_and_another_story_begins() {
    let mut page = Page::<Puzzle>::open("story=own&step=last");
    assert_eq!(page.run(Act::new().set(GIVEN, "1,1,1")).step(), Step::Solved);
    assert_eq!(page.run(keys::begin("boxes")).step(), Step::Setting);
}

#[test]
fn taking_the_test_s_accuracy_for_the_answer_gets_its_own_reply() {
    let mut page = Page::<Puzzle>::open("story=test&step=guess");
    assert!(page.press("90%").verdict().is_none());
    let verdict = page.run(Act::new().go_to(Step::Rescale)).verdict().unwrap();
    assert!(english(&verdict.text).contains("how often it gives the clue"));
}

#[test]
fn a_story_of_one_s_own_takes_no_more_names_than_it_needs() {
    let page = Page::<Puzzle>::open("story=own&prior=1/4,3/4&given=1,1/3&names=Rain,Dry,Snow");
    assert!(english(page.problem().unwrap()).contains("more names"));
}
