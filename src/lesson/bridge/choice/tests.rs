use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn a_right_guess_is_not_marked_again_under_another_habit() {
    let mut page = Page::<Restricted>::open("step=guess");
    page.answer("ten").run(Act::new().go_to(Step::Share));
    assert!(page.verdict().unwrap().is_right);
    assert!(page.run(Act::new().set(HABIT, 1)).verdict().is_none());
    assert!(page.record.guesses()[0].is_right);
}

#[test]
fn a_habit_is_told_before_the_guess_that_depends_on_it() {
    let page = Page::<Restricted>::open("q=99/100");
    assert!(english(&page.card().say).contains("99%"));
    assert!(Page::<Restricted>::open("q=0&step=seen").says().contains("never"));
}
