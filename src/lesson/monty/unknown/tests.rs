use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn a_host_who_was_named_rightly_is_not_marked_again_under_another_hunch() {
    let mut page = Page::<Unknown>::open("suspects=mix&moves=x5&step=name");
    let host = page.story().inquiry.mystery.host().name();
    assert!(page.answer(host).verdict().unwrap().is_right);
    assert!(page.run(Act::new().set(HOSTS, "angel:1/2,ignorant:1/2")).verdict().is_none());
}

#[test]
fn a_new_host_opens_the_question_again() {
    let mut page = Page::<Unknown>::open("moves=x5&step=name");
    page.answer("devil").press("New host");
    assert_eq!(
        (page.step(), page.link.get("said"), page.link.get("moves")),
        (Step::Rounds, None, None)
    );
}

#[test]
fn a_released_link_keeps_its_guess() {
    let page = Page::<Unknown>::open("moves=x40&step=unmasked");
    let host = page.story().inquiry.mystery.host().name();
    let page = Page::<Unknown>::open(&format!("moves=x40&step=unmasked&guess={host}"));
    assert!(page.says().starts_with("Right."));
}

#[test]
fn a_biased_host_with_no_bias_is_given_no_favourite() {
    let page = Page::<Unknown>::open("hosts=biased:1");
    assert!(!english(&weighing::reasons(page.story())[0]).contains("favour"));
}

#[test]
fn the_bias_reaches_the_biased_suspect() {
    let belief = |q| {
        let page = Page::<Unknown>::open(&format!("seed=3&moves=x9&step=unmasked&q={q}"));
        page.story().inquiry.mystery.belief().to_vec()
    };
    assert_ne!(belief("9/10"), belief("1/2"));
}
