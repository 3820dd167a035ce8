use super::*;
use crate::lesson::walk::{Page, english};

fn verdict(page: &Page<Shifts>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn the_diagram_asks_one_row_at_a_time_and_marks_each_guess() {
    let mut page = Page::<Shifts>::open("step=guess-0");
    assert_eq!(verdict(page.answer(1)), "You said “Yes: 1”. Every coin has to match.");
    assert_eq!(verdict(page.onward().answer(1)), "Right.");
    assert!(page.says().contains("TTHTT on top and TTHTT below"));
    assert!(
        verdict(page.run(Act::new().go_to(Step::Worth)).answer(3)).contains("That counts the 1s")
    );
}

#[test]
fn a_word_that_stops_short_is_asked_about_by_the_whole_rule() {
    let mut page = Page::<Shifts>::open("words=HTHH,HT&step=guess-0");
    assert!(page.says().contains("right to the end of HTHH"));
    assert_eq!(verdict(page.answer(0)), "Right.");
}

#[test]
fn every_digit_of_a_short_word_is_called_in_both_directions() {
    let steps = Page::<Shifts>::open("").story().steps();
    assert!((0..6).all(|it| steps.contains(&Step::Guess(it)) && steps.contains(&Step::Back(it))));
}

#[test]
fn a_slide_shows_its_digit_at_once_unless_that_is_the_question() {
    let mut page = Page::<Shifts>::open("step=digit-0");
    for (to, step, is_asked) in
        [(1, Step::Guess(1), true), (0, Step::Guess(1), false), (1, Step::Guess(1), true)]
    {
        let act = page.story().slide(page.step(), to);
        let sheet = page.run(act).story().sheet(step);
        assert_eq!((page.step(), sheet.at, sheet.is_asked), (step, to, is_asked));
    }
}
