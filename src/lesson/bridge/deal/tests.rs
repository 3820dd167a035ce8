use super::*;
use crate::lesson::walk::{Page, english};

fn play(page: &mut Page<DealStory>, cards: &str) {
    for letter in cards.chars() {
        page.run(page.story().hand.pick_any(Some(letter)).unwrap());
    }
}

#[test]
fn a_lost_finesse_gets_true_advice_and_another_try() {
    let mut page = Page::<DealStory>::open("step=play");
    play(&mut page, "2A3Q");
    assert!(page.says().contains("try the queen before the ace"));
    play(page.press("Try again"), "3QA2");
    assert!(page.says().contains("Two tricks"));
    assert_eq!(page.link.get("played"), Some("0:3QA2"));
}

#[test]
fn a_miscount_is_named_and_the_counted_places_are_handed_on() {
    let mut page = Page::<DealStory>::open("step=count-spades");
    assert!(english(&page.answer(3).verdict().unwrap().text).contains("both together"));
    assert!(page.says().contains("now 12:11"));
    assert_eq!(page.story().carried(), [("vacant", "5:9".into())]);
}
