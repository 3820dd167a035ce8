use proptest::collection::vec;
use proptest::prelude::*;
use suckerbet::input::Link;
use suckerbet::math::practice::{Found, Paper, Progress, Set};

use super::{linked, solve};
use crate::support::seeded;

fn open(text: &str) -> (Paper, Found) {
    let link: Link = text.parse().unwrap();
    Set::read(&link).unwrap().paper(Set::read_variant(&link).unwrap()).opened(&link)
}

#[test]
fn work_resumes_where_it_was_left_or_at_the_next_unsolved_exercise() {
    let mut paper = linked("kinds=odds&count=3").paper(1);
    assert_eq!(paper.place_to_resume(), Some(0));
    paper.write(1, 0, "7");
    assert_eq!(paper.place_to_resume(), Some(1));
    for (solved, next) in [(1, Some(2)), (2, Some(0)), (0, None)] {
        solve(&mut paper, solved);
        assert_eq!(paper.place_to_resume(), next);
    }
}

#[test]
fn released_links_open_with_their_answers() {
    for link in [
        "#/practice?level=easy&work=0_011&for=172079&step=last",
        "#/practice?kinds=penney&count=7&level=easy&seed=12&variant=5&work=0_001&for=26138",
    ] {
        let (paper, found) = open(link);
        assert_eq!((paper.score(), found), (1, Found::Whole));
    }
    assert_eq!(open("#/practice").1, Found::Nothing);
    assert_eq!(open("#/practice?variant=2&work=0_011&for=172079").1, Found::OtherPaper);
    for (cut, found) in
        [("0_011;", Found::Damaged), ("0_011;x", Found::Damaged), ("0_011&for=17", Found::Whole)]
    {
        let opened = open(&format!("#/practice?work={cut}"));
        assert_eq!((opened.0.score(), opened.1), (1, found), "{cut}");
    }
}

#[test]
fn a_link_cut_anywhere_in_its_answers_is_noticed_and_harms_no_copy() {
    let blank = linked("kinds=odds,beat&count=4").paper(3);
    let mut paper = blank.clone();
    solve(&mut paper, 0);
    paper.write(1, 1, "11/17");
    paper.write(3, 0, "ОРР");
    let text = paper.link().to_string();
    assert_eq!(open(&text), (paper.clone(), Found::Whole));
    for end in text.find("for=").unwrap() + 5..text.find("&edits").unwrap() {
        let cut = text[..end].parse().unwrap();
        assert_eq!(blank.opened(&cut).1, Found::Damaged, "{cut}");
        assert_eq!(paper.opened(&cut).0, paper, "{cut}");
    }
}

#[test]
fn progress_tells_the_truth() {
    let mut paper = linked("kinds=choice&count=1").paper(1);
    assert_eq!(paper.progress(0), Progress::Untried);
    paper.write(0, 0, "eleven");
    assert_eq!(paper.progress(0), Progress::Unchecked);
    paper.check(0);
    assert_eq!((paper.progress(0), paper.attempt(0).misses()), (Progress::Tried, 0));
    solve(&mut paper, 0);
    let right = paper.attempt(0).typed(0).to_owned();
    for respelled in [format!("{right} "), right.replace('/', " / ")] {
        paper.write(0, 0, &respelled);
        paper.open_solution(0);
        assert_eq!(paper.progress(0), Progress::Solved);
        assert!(!paper.attempt(0).saw_solution());
    }
    paper.write(0, 0, "1/9");
    assert_eq!(paper.progress(0), Progress::Unchecked);
}

#[test]
fn two_tabs_and_an_old_bookmark_lose_nothing() {
    let mut bookmark = linked("kinds=odds&count=3").paper(1);
    bookmark.write(0, 0, "9:1");
    bookmark.write(2, 1, "1/9");
    let mut first_tab = bookmark.clone();
    let mut second_tab = bookmark.clone();
    first_tab.write(0, 0, "8:1");
    first_tab.write(2, 1, "");
    solve(&mut first_tab, 1);
    second_tab.write(0, 1, "2/9");
    (0..9).for_each(|_| second_tab.write(1, 0, "7:6"));
    second_tab.check(1);

    let merged = first_tab.merged(&second_tab).unwrap().opened(&bookmark.link()).0;
    assert_eq!([merged.attempt(0).typed(0), merged.attempt(0).typed(1)], ["8:1", "2/9"]);
    assert_eq!((merged.progress(1), merged.attempt(1).misses()), (Progress::Solved, 1));
    assert!(merged.attempt(2).is_blank());
    assert_eq!(merged.merged(&merged.set().paper(2)), None);
}

#[test]
fn copies_merge_alike_in_any_order() {
    let blank = linked("kinds=odds&count=3").paper(1);
    let actions = || vec((0..4usize, 0..3usize, 0..4, "[1-3:/ ;]{0,3}"), 0..8);
    let after = |mut paper: Paper, actions: Vec<(usize, usize, i32, String)>| {
        for (place, part, action, text) in actions {
            match action {
                0 => paper.check(place),
                1 => solve(&mut paper, place % 3),
                _ => paper.write(place, part, &text),
            }
        }
        paper
    };
    proptest!(seeded(100), |(before in actions(), one in actions(), other in actions())| {
        let old = after(blank.clone(), before);
        let one = after(old.clone(), one);
        let other = after(old.clone(), other);
        let merged = one.merged(&other).unwrap();
        prop_assert_eq!(merged.link(), other.merged(&one).unwrap().link());
        prop_assert!(merged.score() >= one.score().max(other.score()));
        prop_assert_eq!(blank.opened(&merged.link().to_string().parse().unwrap()).0.link(), merged.link());
    });
}

#[test]
fn suspended_work_fits_and_keeps_the_score() {
    let blank = linked("kinds=states,table&count=20&level=hard").paper(999);
    let resume = |paper: &Paper| {
        let suspended = paper.suspended();
        assert!(suspended.text.is_ascii() && suspended.text.len() <= 4096);
        let (resumed, found) = blank.opened(&suspended.text.parse().unwrap());
        assert_eq!((resumed.score(), found), (paper.score(), Found::Whole));
        (resumed, suspended.dropped)
    };
    let mut paper = blank.clone();
    (0..20).for_each(|place| solve(&mut paper, place));
    assert_eq!(resume(&paper), (paper.clone(), 0));

    for (place, part) in (0..20).flat_map(|place| (0..12).map(move |part| (place, part))) {
        let padded = format!("{}{}", paper.attempt(place).typed(part), "\u{2009}".repeat(24));
        paper.write(place, part, &if place < 10 { padded } else { "я".repeat(24) });
    }
    let (resumed, dropped) = resume(&paper);
    assert!(resumed.score() == 10 && dropped > 0);
    assert_eq!(resumed.merged(&paper).unwrap().attempt(15), paper.attempt(15));
    assert_eq!(paper.link().to_string().parse(), Ok(paper.link()));
}
