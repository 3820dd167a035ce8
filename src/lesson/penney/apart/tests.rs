use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<Apart> {
    Page::open(keys)
}

fn verdict(page: &Page<Apart>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn the_head_start_is_gone() {
    let mut page = open("words=HHT,THH");
    page.press("THH").onward().onward().onward();
    assert!(verdict(page.answer("1/2")).contains("must miss"));
    assert!(verdict(page.onward().onward()).contains("shared tosses"));
    assert!(page.says().contains("exactly even"));
}

#[test]
fn a_shorter_mean_wait_explains_a_win_only_if_that_word_wins() {
    assert!(open("words=HH,HT&step=waits").says().contains("on average HT comes sooner"));
    let mut page = open("words=HH,HT&p=3/5");
    page.press("Even").run(Act::new().go_to(Step::Winner));
    assert!(page.says().contains("HH wins") && !verdict(&page).contains("takes longer"));
    assert!(page.onward().says().contains("HT has the shorter mean wait, yet HH wins more often"));
}

#[test]
fn bent_coins_are_not_called_honest() {
    assert!(!open("p=1/10&step=one").says().contains("honest"));
}

#[test]
fn games_that_would_never_end_are_not_played() {
    assert!(open("words=HHHH,HHHT&p=1/1000").onward().says().contains("too long to play"));
}
