use suckerbet::math::fraction;

use super::seesaw::Load;
use super::*;
use crate::lesson::walk::{Page, english};

fn at(keys: &str) -> Page<Proof> {
    Page::open(&format!("words=HTH,HHT&{keys}"))
}

#[test]
fn the_purses_are_the_shift_diagrams_worths_until_the_unit_changes() {
    let page = at("");
    let leads = |step| [0, 1].map(|word| page.story().lead(word, step).to_string());
    assert_eq!(page.story().held(0, 0, Step::Found), fraction(5, 4));
    assert_eq!(leads(Step::Seesaw), ["1", "1/2"]);
    assert_eq!(leads(Step::Stakes), ["8", "4"]);
}

/// In jackpots, HH against HTT would come out even, and the truth is 2 : 1.
#[test]
fn words_of_two_lengths_are_counted_in_stakes_from_the_start() {
    let page = Page::<Proof>::open("words=HH,HTT");
    let proof = page.story();
    assert!(!proof.steps().iter().any(|&step| step == Step::Stakes || proof.counts_jackpots(step)));
    assert_eq!(proof.seesaw.level, [2, 1]);
}

#[test]
fn the_gamblers_still_standing_are_the_rows_with_a_one() {
    assert!(at("step=find").answer(2).verdict().unwrap().is_right);
    assert!(!at("step=find").answer(1).verdict().unwrap().is_right);
    let mut alone = Page::<Proof>::open("words=HHT,THH&step=find");
    assert!(alone.answer(cards::NOBODY).verdict().unwrap().is_right);
}

#[test]
fn a_lead_that_forgets_the_rival_is_told_so() {
    let verdict = at("step=lead-0").answer("5/4").verdict().unwrap();
    assert!(english(&verdict.text).contains("other team"));
}

#[test]
fn a_lead_in_the_other_unit_is_told_so() {
    let verdict = at("step=lead-0").answer(8).verdict().unwrap();
    assert!(english(&verdict.text).contains("That is in stakes"));
}

#[test]
fn the_big_button_plays_the_teams_game_to_its_end() {
    let mut page = at("seed=2&step=team&tossed=5");
    assert!(page.press("Play to the end").says().contains("the game stops"));
}

#[test]
fn the_seesaw_is_level_at_any_multiple_of_the_odds() {
    for (piled, is_level) in [("0:0", false), ("1:1", false), ("1:2", true), ("2:4", true)] {
        let page = at(&format!("step=seesaw&piled={piled}"));
        let Proof { seesaw, casino, .. } = page.story();
        assert_eq!(seesaw.is_level(), is_level, "{piled}");
        assert_eq!(Load::new(casino, seesaw.wins).tilt == 0.0, is_level || piled == "0:0");
    }
}

#[test]
fn a_clicker_levels_the_seesaw_a_win_at_a_time() {
    let mut page = at("step=seesaw&mode=present");
    page.onward().onward().onward();
    assert_eq!((page.step(), page.story().seesaw.wins), (Step::Seesaw, [1, 2]));
}

#[test]
fn where_the_piles_would_be_large_the_share_is_dragged() {
    let page = Page::<Proof>::open("words=HHT,THH&p=3/5&step=seesaw&share=36");
    assert!(!page.story().seesaw.is_piled && page.story().seesaw.is_level());
}

#[test]
fn every_game_of_one_word_ends_with_the_same_purses() {
    let mut page = Page::<Proof>::open("seed=1&step=alone");
    for _ in 0..3 {
        assert!(page.says().contains("holds 20"), "{}", page.says());
        page.press("Another game");
    }
    assert!(english(&page.onward().answer(16).verdict().unwrap().text).contains("every purse"));
    assert_eq!(page.step(), Step::Waits);
}

#[test]
fn the_mean_wait_is_derived_only_on_request() {
    assert!(!at("").story().steps().contains(&Step::Waits));
    for keys in ["step=waits", "step=5", "plan=conway"] {
        assert!(at(keys).story().steps().contains(&Step::Waits), "{keys}");
    }
    assert_eq!(at("step=last").press("Why that wait?").step(), Step::Alone);
}

#[test]
fn a_game_too_long_to_play_is_named() {
    let keys = format!("words={},{}&step=alone", "H".repeat(30), "T".repeat(30));
    assert!(Page::<Proof>::open(&keys).says().contains("too long to play"));
}
