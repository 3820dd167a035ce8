use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<Wait> {
    Page::open(keys)
}

fn verdict(page: &Page<Wait>) -> String {
    english(&page.verdict().unwrap().text)
}

#[test]
fn the_guess_is_marked_after_play() {
    let mut page = open("");
    assert!(page.press("The same").verdict().is_none());
    assert!(verdict(page.onward()).contains("HH takes longer"));
    assert!(page.onward().says().contains("Markov chain"));
    assert!(
        page.onward().onward().onward().press("To the answer").says().contains("expected value")
    );
}

#[test]
fn taps_past_the_last_invented_toss_change_nothing() {
    let mut page = open(&format!("step=invent&invented={}", "HHT".repeat(13)));
    for face in [1, 0, 1, 0] {
        let tap = page.story().streaks.tap(face);
        page.run(tap);
    }
    assert_eq!(page.link.get("invented"), Some(&*("HHT".repeat(13) + "T")));
    let labels = Vec::from_iter(page.card().asides.iter().map(|(label, _)| english(label)));
    assert_eq!(labels, ["Undo"]);
    assert!(page.press("Test me").says().contains("Your longest streak is 2"));
    assert_eq!(page.press("Start over").step(), Step::Invent);
    assert_eq!(page.link.get("invented"), None);
}

#[test]
fn own_words_at_the_end_get_their_result_at_once() {
    let mut page = open("step=likely");
    page.onward().run(Act::new().set(LIST.words, "HTHT"));
    assert_eq!(page.step(), Step::Own);
    assert_eq!(page.story().model.moments.mean.to_string(), "20");
}

#[test]
fn a_wait_that_never_varies_is_not_said_to() {
    let mut page = open("words=H,T");
    assert!(page.says().contains("after 1 toss,"));
    assert!(page.onward().onward().says().contains("the same number of tosses"));
    assert!(!page.story().steps().contains(&Step::Spread));
}

#[test]
fn five_heads_in_a_row_are_asked_about_on_a_fair_coin_whatever_the_inputs() {
    let mut page = open("words=66&die=6&step=five");
    assert!(verdict(page.answer(50)).contains("almost anywhere"));
    assert!(page.says().contains("81%"));
}

#[test]
fn the_tallest_bar_and_the_chosen_one_carry_their_chances() {
    use crate::layout::chart::Mark;
    let marks = charts::ends_on(&open("").story().curve).marks;
    let labels = marks.iter().filter_map(|(_, mark)| match mark {
        Mark::Label(_, label) => Some(english(label)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(labels), ["toss 2: 25%", "toss 10: 3.3%"]);
}
