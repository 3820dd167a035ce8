use super::*;
use crate::lesson::walk::Page;

#[test]
fn each_kind_of_start_gets_its_own_reason_for_the_odds() {
    for (word, reason) in [
        ("TTH", "a game opens with TT"),
        ("HTH", "is followed by another"),
        ("HTHH", "opens the game or follows"),
    ] {
        let says = Page::<Trick>::open(&format!("step=how-often&words={word}")).says();
        assert!(says.contains(reason), "{says}");
    }
}

#[test]
fn where_the_trick_fails_the_scene_says_so() {
    for (keys, finding) in [
        ("words=H", "there is no trick"),
        ("words=HT", "it fails"),
        ("words=HH", "it still works"),
        ("words=HHH&p=9/10", "it fails"),
        ("words=THT&p=3/5", "the best reply is"),
    ] {
        let says = Page::<Trick>::open(&format!("step=limit&{keys}")).says();
        assert!(says.contains(finding), "{says}");
    }
}
