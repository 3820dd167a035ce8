//! Small chains, refusals, and play where there is no exact answer.

use suckerbet::jobs::{self, Job};
use suckerbet::math::lab::{Limit, Play, Solve, Trouble};

use super::question;

#[test]
fn a_state_holds_only_what_the_question_needs() {
    for (text, states) in [
        ("d6 | last=6 | - | n", 1),
        ("d6 | last=6 | - | sum", 1),
        ("d6 | last=6 | - | odd(n)", 2),
        ("d6 | last=6 | - | n>=3", 4),
        ("d6 | last=6 | - | max>=5", 2),
        ("d6 | run=3 | - | n", 3),
        ("d6 | distinct=6 | - | n", 6),
        ("d365 | n=23 | - | distinct<23", 44),
        ("d1000 | n=2 | - | first=last", 2),
        ("coin | count(H)-count(T)=2 or count(T)-count(H)=2 | - | last=H", 3),
        ("coin | ends(HHT) or ends(HTH) | - | ends(HHT)", 4),
    ] {
        assert_eq!(question(text).answer().unwrap().states, states, "{text}");
    }
}

#[test]
fn a_question_without_an_answer_says_why() {
    let many_parts = format!("d6 | {} | - | n", ["last=6"; 101].join(" or "));
    for (text, trouble) in [
        ("d6 | n=2 | sum=13 | first=6", Trouble::GivenImpossible),
        ("d6 | sum<0 | - | n", Trouble::MayNeverEnd),
        ("d6 | sum=10 | - | n", Trouble::MayNeverEnd),
        ("d6 | last>6 | - | n", Trouble::MayNeverEnd),
        ("coin or coin(1) | last=T | - | n", Trouble::MayNeverEnd),
        ("d6 | last=6 | - | at(2)", Trouble::DrawNotMade),
        ("d1001 | n=1 | - | sum", Trouble::Past(Limit::Faces)),
        (&many_parts, Trouble::Past(Limit::Parts)),
        ("[1,-1] | sum=1 | - | n", Trouble::Past(Limit::States)),
        ("[1:9,-1:10] | sum=20000 or sum=-20000 | - | sum>0", Trouble::Past(Limit::Memory)),
    ] {
        assert_eq!(question(text).answer(), Err(trouble), "{text}");
    }
}

#[test]
fn play_estimates_what_is_past_a_limit() {
    let tally = Play::new(question("d2000 | n=1 | - | sum"), 1, 2000).run();
    assert!((tally.estimate.unwrap() - 1000.5).abs() < 4.0 * tally.error.unwrap());
}

#[test]
fn with_a_game_cut_play_estimates_no_mean() {
    let tally = Play::new(question("coin or coin(1) | last=T | - | n"), 1, 12).run();
    assert!(tally.cut > 0 && tally.cut + tally.counted == 12);
    assert_eq!(tally.estimate, None);
}

#[test]
fn a_seed_keeps_its_games() {
    let last = |games| Play::new(question("d6 | last=6 | - | n"), 7, games).run().last.unwrap();
    assert_eq!(last(3), last(3));
    assert_eq!(last(3).draws.iter().map(ToString::to_string).collect::<String>(), "11456");
}

#[test]
fn a_long_solution_comes_in_slices_with_rising_progress() {
    let job = Solve::new(question("d6 | n=60 | - | sum=200"));
    let mut task = jobs::task(Solve::NAME, &postcard::to_allocvec(&job).unwrap()).unwrap();
    let mut reports = Vec::new();
    while task.advance().is_none() {
        reports.extend(task.progress());
    }
    assert!(reports.len() > 5 && reports.is_sorted());
    assert!(*reports.last().unwrap() > 0.5);
}
