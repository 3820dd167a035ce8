use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<Cards> {
    Page::open(keys)
}

fn verdict(page: &Page<Cards>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn a_deck_of_one_colour_has_one_order() {
    let mut page = open("deck=5:0&words=RRR,BRR&step=many");
    assert!(page.says().contains("end alike"));
    assert!(page.onward().says().contains("only one order"));
}

#[test]
fn an_edge_is_said_to_add_up_only_where_the_deck_favours_neither_colour() {
    assert!(open("step=growth").says().contains("whole match"));
    assert!(!open("deck=40:12&step=growth").says().contains("whole match"));
}

#[test]
fn a_word_that_the_deck_cannot_spell_is_not_called_unlucky() {
    let mut page = open("words=RRB,BBR&deck=1:1&step=guess");
    page.answer(50).run(Act::new().go_to(Step::Winner));
    assert!(verdict(&page).contains("never wins") && page.says().contains("every game is a tie"));
}
