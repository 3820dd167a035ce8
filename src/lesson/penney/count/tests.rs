use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<Count> {
    Page::open(keys)
}

fn verdict(page: &Page<Count>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn overlaps_are_hinted_at_only_where_there_are_some() {
    for (words, overlaps) in [("HH,HT", true), ("HTH,TT", true), ("H,T", false), ("HT,TT", false)] {
        let mut page = open(&format!("words={words}&within=5"));
        assert_eq!(verdict(page.answer(1)).contains("Overlapping"), overlaps, "{words}");
    }
}

#[test]
fn equal_means_are_not_equal_chances() {
    let mut page = open("step=guess");
    page.press("Even").onward().onward();
    assert!(verdict(page.answer(25)).contains("no room to start"));
    assert!(verdict(page.onward().onward().onward()).contains("Equal means"));
    assert!(page.says().contains("HT wins 48.6%"));
}

#[test]
fn a_right_answer_stays_right_when_the_tosses_change() {
    let mut page = open("step=places&within=5");
    assert!(page.answer(1).verdict().unwrap().is_right);
    assert!(page.run(Act::new().set(WITHIN, 9)).verdict().is_none());
}

#[test]
fn words_too_long_for_the_game_always_tie() {
    let open = |step| open(&format!("words=HHH,TTT&within=2&step={step}"));
    assert!(open("many").says().contains("end alike"));
    assert!(open("winner").says().contains("every game is a tie"));
    assert!(!open("last").story().steps().contains(&Step::Places));
}
