use super::*;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<OwnRace> {
    Page::open(keys)
}

#[test]
fn another_leads_through_every_preset_and_each_asks_before_it_tells() {
    let mut page = open("words=HH,TT");
    for preset in &presets::ALL {
        page.run(Act::new().show_end()).press("Another");
        assert_eq!(page.step(), Step::Guess);
        assert!(page.says().starts_with(&english(&(preset.opening)())));
        let told = page.run(Act::new().go_to(preset.moral_at)).says();
        assert!(told.ends_with(&english(&(preset.moral)())));
    }
}

#[test]
fn a_wait_that_forgets_the_overlaps_is_told_so() {
    let mut page = open("words=ABRACADABRA&die=A-Z");
    assert!(english(&page.answer("26^11").verdict().unwrap().text).contains("Overlapping itself"));
}

#[test]
fn a_guess_waits_for_the_games() {
    let mut page = open("words=HHT,THH,TTH,HTT");
    assert!(page.press("All the same").verdict().is_none());
    assert!(page.onward().onward().verdict().unwrap().is_right);
}

#[test]
fn more_games_are_offered_only_while_they_can_be_played() {
    assert_eq!(open("step=many&played=10001").card().asides.len(), 1);
    assert!(open("step=many&played=100000").card().asides.is_empty());
}
