use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn a_plan_says_when_it_changes_course_and_only_then() {
    let says = |west: &str| {
        let place = TABLE.layouts().iter().position(|it| it.west.to_string() == west);
        let opened = Opened { line: NamedLine::E, layout: place };
        Page::<Lines>::open("step=wins").run(opened.open()).says()
    };
    assert!(says("-").contains("West has no hearts, so the plan changes"));
    assert!(says("KJx").contains("Plan E. Two tricks"));
}

#[test]
fn a_slider_leaves_a_game_alone() {
    let mut page = Page::<Lines>::open("view=play&seed=1");
    while let Some(act) = page.story().game.hand.pick_any(None) {
        page.run(act);
    }
    let hand = page.story().game.hand.clone();
    assert!(page.run(Act::new().set(VACANT, "2:9")).says().contains("of 1."));
    assert!(*page.story().game.hand == *hand);
    assert_eq!(page.press("Again").link.get("games"), Some("1"));
}

#[test]
fn only_a_view_that_came_with_the_link_comes_before_the_story() {
    let mut named = Page::<Lines>::open("view=map");
    let first_tab = named.story().tabs.choose(0);
    assert_eq!(named.run(first_tab).step(), Step::Preview);
    assert_eq!(named.onward().step(), Step::Play);
    let mut picked = Page::<Lines>::open("step=last");
    picked.run(picked.story().tabs.choose(2)).run(Act::new().start_again());
    assert_eq!(picked.step(), Step::Play);
}

#[test]
fn the_story_keeps_its_own_places() {
    let best = |keys| {
        let page = Page::<Lines>::open(keys);
        english(&page.story().model_at(page.step()).best_letters())
    };
    assert_eq!(best("vacant=9:13&step=slam"), "A and B");
    assert_eq!(best("vacant=9:13&step=six"), "E");
}
