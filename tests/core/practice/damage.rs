//! Hand-ins that the mail has harmed.

use percent_encoding::percent_decode_str;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use suckerbet::math::practice::{HandIn, HandIns, Paper};

use super::hand_ins::{RELEASED, wrapped};
use super::{linked, solve};
use crate::support::seeded;

const SITE: &str = "https://school.example/bet/";
const NAMES: [&str; 3] = ["Ann O'Neil", "Пётр Ильич Чайковский", "Bo"];
const SIGNS: &str = "abex019&=;_~/:.,%#?<|\" я";

/// A hand-in, as it left the student.
#[derive(Clone, Debug)]
struct Sent {
    name: &'static str,
    paper: Paper,
    link: String,
}

impl Sent {
    /// The whole text, with its link as it arrived.
    fn with_link(&self, link: &str, width: usize) -> String {
        let heading = format!("{}\nMedium · set 3 · variant 1\nSolved: 6 of 6", self.name);
        let text = format!("{heading}\n1. Odds | 2:1 ✓ | solved\n{SITE}{link}\nThank you\n");
        wrapped(&text, width, ["", "> "][width % 2])
    }

    fn is_read_as(&self, row: &HandIn) -> bool {
        let attempts = |paper: &Paper| Vec::from_iter((0..6).map(|place| paper.attempt(place)));
        row.name == self.name
            && row.paper.stamp() == self.paper.stamp()
            && attempts(&row.paper) == attempts(&self.paper)
    }
}

/// Each exercise is solved, or has a wrong answer with spaces and escapes in it.
fn any_hand_in() -> impl Strategy<Value = Sent> {
    let set = linked("edition=2&kinds=split,choice&count=6&level=easy&seed=3");
    let solved = proptest::array::uniform6(proptest::bool::weighted(0.8));
    (select(&NAMES[..]), 1..=30u32, solved).prop_map(move |(name, variant, solved)| {
        let mut paper = set.paper(variant);
        for (place, is_solved) in solved.into_iter().enumerate() {
            paper.write(place, 0, "977 к 991 %");
            paper.check(place);
            if is_solved {
                solve(&mut paper, place);
            }
        }
        let link = paper.set().link().with("variant", variant).with("homework", "on");
        let link = paper.saved_in(link.with("name", name).with("step", "last")).to_string();
        Sent { name, paper, link }
    })
}

fn any_width() -> impl Strategy<Value = usize> {
    prop_oneof![40..100usize, Just(9999)]
}

fn only_row(text: &str) -> HandIn {
    let mut read = HandIns::recover(text);
    assert!(read.rows.len() == 1 && read.unread.is_empty(), "{:?} in {text}", read.unread);
    read.rows.remove(0)
}

#[test]
fn a_link_cut_anywhere_is_flagged_and_keeps_the_exercises_before_the_cut() {
    proptest!(seeded(200), |(sent in any_hand_in(), cut: Index, width in any_width())| {
        let left = &sent.link[..cut.index(sent.link.len())];
        let text = sent.with_link(left, width);
        let Some((_, work)) = left.split_once("&work=") else {
            let read = HandIns::recover(&text);
            prop_assert_eq!(read.rows.len() + read.unread.len(), 1, "{}", text);
            prop_assert!(read.rows.iter().all(|row| row.is_damaged && !row.paper.has_answers()));
            return Ok(());
        };
        let row = only_row(&text);
        prop_assert_eq!(&row.name, sent.name);
        // Only the last digit of the last edit's number can go unnoticed.
        prop_assert!(row.is_damaged || left.len() + 1 == sent.link.len() && sent.is_read_as(&row));
        prop_assert!(row.paper.score() <= sent.paper.score());
        for place in 0..work.matches(';').count().min(6) {
            prop_assert_eq!(row.paper.progress(place), sent.paper.progress(place), "{}", text);
        }
    });
}

#[test]
fn a_sign_changed_lost_or_added_anywhere_is_flagged_unless_it_changes_nothing() {
    let signs = proptest::option::weighted(0.8, select(Vec::from_iter(SIGNS.chars())));
    let slips = (any::<Index>(), signs, proptest::bool::weighted(0.8));
    proptest!(seeded(500), |(sent in any_hand_in(), (at, sign, replaces) in slips, width in any_width())| {
        let mut link = sent.link.clone();
        let at = at.index(link.len());
        link.replace_range(at..at + usize::from(replaces), &String::from_iter(sign));
        let text = sent.with_link(&link, width);
        let row = only_row(&text);
        prop_assert!(row.is_damaged || sent.is_read_as(&row), "{:?} from {}", row.name, text);
        prop_assert_eq!(row.paper.variant(), sent.paper.variant(), "{}", text);
        // A slip in the sign between two exercises harms both.
        let lost = sent.paper.score().checked_sub(row.paper.score());
        prop_assert!(matches!(lost, Some(0..=2)), "{:?} lost in {}", lost, text);
    });
}

#[test]
fn a_link_whose_escapes_were_decoded_is_whole() {
    proptest!(seeded(40), |(sent in any_hand_in(), width in any_width())| {
        let decoded = percent_decode_str(&sent.link).decode_utf8().unwrap();
        let row = only_row(&sent.with_link(&decoded, 9999));
        prop_assert!(sent.is_read_as(&row) && !row.is_damaged);
        // A space that falls at a line's end is lost.
        let row = only_row(&sent.with_link(&decoded, width));
        prop_assert!(row.is_damaged || sent.is_read_as(&row));
        prop_assert_eq!((&*row.name, row.paper.score()), (sent.name, sent.paper.score()));
    });
}

#[test]
fn a_wrapped_link_that_lost_any_one_line_is_flagged() {
    let (text, link) = RELEASED.trim_end().rsplit_once('\n').unwrap();
    let classmate = link.replace("Student%20A", "Bo");
    let lines = Vec::from_iter(wrapped(link, 38, "").lines().map(String::from));
    let marked = |lost| {
        let mut left = lines.clone();
        left.remove(lost);
        let read = HandIns::recover(&format!("{classmate}\n{text}\n{}", left.join("\n")));
        assert_eq!(read.rows.len() + read.unread.len(), 2, "line {lost}");
        read.rows
            .get(1)
            .inspect(|row| assert!(row.is_damaged, "line {lost}"))
            .map(|row| row.paper.score())
    };
    let scores = Vec::from_iter((0..lines.len()).map(marked));
    assert_eq!(scores[..4], [Some(4); 4]);
    assert!(scores.last() >= Some(&Some(3)), "{scores:?}");
}
