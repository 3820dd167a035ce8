use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn each_sentence_fits_the_missing_cards() {
    let cases = [
        ("missing=KQ", "hide 2 hearts. Here"),
        ("missing=KQ&step=splits", "split evenly, 1–1: in 52% of"),
        ("missing=xxx&step=layouts", "each split is one layout"),
        ("missing=K&step=slam", "holds the missing heart in 64.3% of deals, up from 50%"),
        ("missing=-", "only one layout"),
    ];
    for (keys, words) in cases {
        let says = Page::<LayoutsStory>::open(keys).says();
        assert!(says.contains(words), "{keys}: {says}");
    }
}

#[test]
fn the_story_needs_no_earlier_scene() {
    let page = Page::<LayoutsStory>::open("step=predict");
    assert!(page.says().starts_with("Now suppose"));
}

#[test]
fn five_cards_do_not_fit_four_places() {
    let page = Page::<LayoutsStory>::open("vacant=2:2&step=last");
    assert!(english(page.problem().unwrap()).contains("only 4 vacant places"));
}
