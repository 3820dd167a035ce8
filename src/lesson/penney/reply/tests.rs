use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<Replies> {
    Page::open(keys)
}

#[test]
fn a_reply_is_ranked_among_all_of_its_length() {
    let mut page = open("words=HHH&try=TTH");
    assert!(page.onward().says().contains("place 2 of 7"));
    assert!(page.run(Act::new().set(ATTEMPT, "THH")).says().contains("No reply does better"));
    assert!(english(open("words=HHH&try=TH").problem().unwrap()).contains("3 letters"));
}

#[test]
fn the_popular_rule_is_shown_failing_even_for_a_word_on_which_it_holds() {
    let says = open("words=HTH&step=5").says();
    assert!(says.contains(
        "Against HHTH, the rule’s reply wins 58.3% of games, but the other one wins 66.7%"
    ));
}

#[test]
fn on_a_bent_coin_the_search_beats_the_recipe() {
    let mut page = open("words=HHTH&p=1/3&step=bend");
    assert!(page.press("No").verdict().unwrap().is_right);
    assert!(page.says().contains("the recipe misses the best: TTTH"));
    assert_eq!(page.story().best().unwrap().chance.to_string(), "116/135");
}

#[test]
fn the_readers_second_word_goes_on_while_it_makes_a_race() {
    for (keys, pair) in [
        ("words=HTH&second=TTT", "HTH,TTT"),
        ("words=HTH&second=HT", "HTH,HHT"),
        ("words=HTH&second=HTH", "HTH,HHT"),
        ("words=HTH", "HTH,HHT"),
    ] {
        assert_eq!(open(keys).story().carried(), [("words", pair.into())]);
    }
}
