use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn a_hopeless_goal_gets_advice_that_can_be_followed() {
    let cases = [
        ("north=A3&south=42&tricks=4", "2 tricks is 0%. Ask for fewer"),
        ("north=2&south=-", "higher cards"),
        ("north=Q3&south=42&tricks=1&losers=0", "allow more"),
    ];
    for (keys, words) in cases {
        let page = Page::<AnySuit>::open(&format!("{keys}&step=last"));
        assert!(page.says().contains(words), "{keys}: {}", page.says());
        assert!(page.story().position().is_none());
    }
}

#[test]
fn a_right_guess_is_not_marked_again_at_other_places() {
    let mut page = Page::<AnySuit>::open("north=AQ&south=32");
    assert!(page.answer(50).verdict().unwrap().is_right);
    assert!(page.run(Act::new().set(VACANT, "2:13")).verdict().is_none());
}

#[test]
fn new_places_need_no_new_search() {
    let mut page = Page::<AnySuit>::open("north=AQ&south=32&step=last");
    let search = page.story().search.clone();
    assert!(page.run(Act::new().set(VACANT, "5:9")).story().search == search);
}

#[test]
fn a_card_in_both_hands_is_named() {
    let page = Page::<AnySuit>::open("north=AQ3&south=A42");
    assert!(english(page.problem().unwrap()).contains("Both hands hold the A"));
}
