//! The rules that the frame keeps for every scene, tried on two of them.

use super::penney::conway::{self, Conway, WORDS};
use super::penney::play::{self, Play};
use super::penney::words::BIAS;
use super::prelude::*;
use super::walk::{Page, english};

fn guesses<S: Story>(page: &Page<S>) -> Vec<(String, bool)> {
    page.record.guesses().iter().map(|it| (english(&it.guess), it.is_right)).collect()
}

#[test]
fn a_right_answer_is_not_marked_again_under_another_coin() {
    let mut page = Page::<Conway>::open("words=HHT,THH&step=share");
    assert!(page.answer("3/4").verdict().unwrap().is_right);
    assert!(page.run(Act::new().set(BIAS, "3/5")).verdict().is_none());
    assert!(page.run(Act::new().clear(BIAS)).verdict().unwrap().is_right);
    assert_eq!(guesses(&page), [("3/4".into(), true)]);
}

#[test]
fn a_question_that_has_changed_can_be_answered_anew() {
    let mut page = Page::<Conway>::open("words=HHT,THH&step=share");
    page.answer("3/4").run(Act::new().set(BIAS, "3/5").back());
    assert!(page.answer("16/25").verdict().unwrap().is_right);
    assert_eq!(guesses(&page), [("3/4".into(), true)]);
}

/// As it was first written. Links that hold stamps must keep opening so.
#[test]
fn a_stamp_in_a_link_holds_back_only_a_verdict_on_other_inputs() {
    let mut page = Page::<Conway>::open("words=HHT,THH&step=share");
    page.answer("3/4").run(Act::new().set(BIAS, "3/5"));
    assert_eq!(page.link.get("asked"), Some("share:de0a01"));

    let link = "words=HHT,THH&step=last&said=share:3/4&asked=share:de0a01";
    assert!(Page::<Conway>::open(link).verdict().unwrap().is_right);
    assert!(Page::<Conway>::open(&format!("{link}&p=3/5")).verdict().is_none());
    let released = Page::<Conway>::open("words=HHT,THH&step=last&said=share:3/4");
    assert!(released.verdict().unwrap().is_right);
}

#[test]
fn a_guess_counts_however_the_reader_leaves() {
    let mut page = Page::<Play>::open("step=guess");
    page.answer("even").run(Act::new().show_end());
    assert_eq!(guesses(&page), [("It’s even".into(), false)]);
}

#[test]
fn an_answer_given_after_reading_it_is_no_guess() {
    let mut skipped = Page::<Conway>::open("step=share");
    skipped.onward().run(Act::new().back());
    let mut shown = Page::<Conway>::open("step=last");
    shown.run(Act::new().start_again()).run(Act::new().go_to(conway::Step::Share));
    for mut page in [skipped, shown] {
        page.answer("2/3");
        assert_eq!(guesses(&page), [(String::new(), false)]);
    }
}

#[test]
fn new_words_restart_a_scene_unless_it_is_at_its_end() {
    for (step, expected) in [("share", conway::Step::Itself), ("last", conway::Step::Chances)] {
        let mut page = Page::<Conway>::open(&format!("step={step}&said=itself:yes"));
        // On the way to the new pair, the input is bad for a moment.
        page.run(Act::new().set(WORDS, "HH,")).run(Act::new().set(WORDS, "HH,TH"));
        assert_eq!((page.step(), page.link.get("said")), (expected, None));
    }
}

#[test]
fn with_bad_input_the_clicker_stays_where_it_is() {
    let mut page = Page::<Play>::open("step=guess&p=7");
    page.run(Act::new().forward()).run(Act::new().forward()).run(Act::new().clear(BIAS));
    assert_eq!(page.step(), play::Step::Guess);
}

#[test]
fn a_teacher_can_end_a_scene_early_but_not_on_an_open_question() {
    for (stop, last) in
        [("match", play::Step::Match), ("guess", play::Step::Match), ("what", play::Step::Odds)]
    {
        assert_eq!(Page::<Play>::open(&format!("stop={stop}&step=last")).step(), last);
    }
}
