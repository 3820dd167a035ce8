use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<Series> {
    Page::open(keys)
}

fn verdict(page: &Page<Series>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn the_tree_tells_of_the_branch_that_one_word_takes_from_the_other() {
    let mut page = open("words=HTH,HHT");
    assert!(verdict(page.onward().press("The same")).contains("You said"));
    assert!(page.says().contains("HHTH never happens: that game ended at HHT"));
}

#[test]
fn the_scene_says_which_method_gives_the_exact_chances() {
    assert!(open("step=limit").says().contains("geometric series"));
    assert!(open("words=H,TT&step=limit").says().contains("reach the exact chances"));
    let page = open("words=HTH,HHT&p=3/5&step=last");
    let model = &page.story().model;
    assert!(english(&sums::limits(model, 10)[0]).contains('≤'));
    assert!(page.says().contains("Conway’s formula"));
    assert!(english(&page.story().summary(page.step())).contains("heads 60%"));
    assert_eq!(
        sums::way_to_exact(model).unwrap().to_string(),
        "#/penney/conway?words=HTH,HHT&p=3/5"
    );
}

#[test]
fn taking_neighbouring_windows_for_independent_gets_its_own_reply() {
    assert!(
        verdict(open("words=HTH,HHT&step=ask-windows").answer("1/8")).contains("all new coins")
    );
}

#[test]
fn nothing_is_asked_about_undecided_games_when_there_are_none() {
    let page = open("words=H,T&step=sums");
    assert!(page.card().ask.is_none() && page.says().contains("every game is over"));
}
