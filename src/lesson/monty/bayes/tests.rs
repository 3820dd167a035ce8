use super::*;
use crate::lesson::walk::{Page, english};

#[test]
fn the_reply_gives_this_host_s_own_reason() {
    for (keys, given, reason) in [
        ("step=other&doors=10&opened=3", "always", "a choice of goats"),
        ("step=other", "never", "no other goat"),
        ("step=own&host=devil", "always", "a choice of goats"),
        ("step=own&host=biased&q=1", "never", "always takes that goat"),
        ("step=own&host=biased&q=0", "always", "never takes that goat"),
        ("step=own&host=ignorant", "never", "at random"),
    ] {
        let reply = english(&Page::<Bayes>::open(keys).answer(given).verdict().unwrap().text);
        assert!(reply.contains(reason), "{keys}: {reply}");
    }
}

#[test]
fn a_right_share_is_not_marked_again_under_another_bias() {
    let mut page = Page::<Bayes>::open("host=biased&step=cut");
    assert!(page.answer("2/3").verdict().unwrap().is_right);
    assert!(page.run(Act::new().set(BIAS, "1")).verdict().is_none());
}

#[test]
fn what_cannot_happen_gets_an_explanation_and_no_number() {
    for (keys, reason) in [
        ("opened=1", "door that you picked"),
        ("opened=none", "rule does not let him"),
        ("host=devil&prior=0,1/2,1/2", "prior is 0"),
        ("opened=2,3", "a door to switch to"),
    ] {
        assert!(english(Page::<Bayes>::open(keys).problem().unwrap()).contains(reason), "{keys}");
    }
}

#[test]
fn no_door_in_the_table_looks_like_a_number() {
    let csv =
        Page::<Bayes>::open("").story().table().to_csv(Language::default(), Language::default());
    assert!(csv.contains("Door 1") && !csv.contains('\''), "{csv}");
}
