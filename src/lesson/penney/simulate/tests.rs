use super::*;
use crate::lesson::editor::Editor;
use crate::lesson::walk::{Page, english};

fn open(keys: &str) -> Page<Simulate> {
    Page::open(keys)
}

#[test]
fn a_run_that_is_shared_from_the_start_opens_before_its_first_game() {
    let page = open("games=1000");
    assert_eq!(page.step(), Step::All);
    let editor = Editor { keys: Simulate::KEYS, script: Some(page.script()), fresh_seed: 0 };
    let shared = editor.link_from_start(&page.link).to_string();
    let page = open(shared.split_once('?').unwrap().1);
    assert_eq!((page.step(), page.story().goal(page.step())), (Step::Guess, 0));
}

#[test]
fn a_paused_run_draws_no_conclusion() {
    for step in ["games-1000000", "last"] {
        let mut page = open(&format!("step={step}&stopped=2000"));
        assert!(page.says().starts_with("The run is paused, with 2000 of 1 "));
        assert!(!page.press("Resume").says().contains("paused"));
    }
}

#[test]
fn a_finished_run_is_set_against_its_exact_chance() {
    let page = open("games=1000&seed=7");
    let mut simulation = page.story().plan.clone();
    simulation.finish();
    let card =
        page.story().card_at(Step::All, &page.story().sample(Progress::new(simulation)), false);
    assert!(english(&card.say).starts_with("THH is 0.6 percentage points above its exact chance."));
}

#[test]
fn a_run_that_is_too_long_is_refused_and_keeps_its_theory() {
    let page = open("words=ABRACADABRA&die=A-Z&games=10");
    let refusal = english(page.story().games.refusal.as_ref().unwrap());
    assert!(refusal.contains("3.67×10¹⁶ tosses, and the limit is 10¹³"));
    assert_eq!(page.story().steps(), [Step::All]);
    assert!(english(open("games=1e13").problem().unwrap()).contains("1,000,000,000,000"));
}
