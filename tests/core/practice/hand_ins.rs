use proptest::prelude::*;
use suckerbet::math::practice::{HandIns, Paper, Unread};

use super::{linked, solve};
use crate::support::seeded;

const SITE: &str = "https://example.org/course/bet/";
/// As the second release wrote it.
pub const RELEASED: &str = include_str!("hand-in.txt");

/// Solves so many exercises, and calls the next race even.
fn paper(variant: u32, solved: usize) -> Paper {
    let mut paper = linked("kinds=odds&count=4&seed=12").paper(variant);
    (0..solved).for_each(|place| solve(&mut paper, place));
    paper.write(solved, 0, "1:1");
    paper.write(solved, 1, "50%");
    paper.check(solved);
    paper
}

fn address(name: &str, paper: &Paper) -> String {
    format!("{SITE}{}", paper.link().with("name", name))
}

fn text(name: &str, link: &str) -> String {
    format!("{name}\nEasy · set 12\n4 of 4 solved\n1. Odds | 2:1 ✓ | solved\n{link}\nThanks\n")
}

pub fn wrapped(text: &str, width: usize, quote: &str) -> String {
    let lines = text.lines().map(|line| line.chars().collect::<Vec<_>>());
    let cut = |line: Vec<char>| line.chunks(width).map(String::from_iter).collect::<Vec<_>>();
    lines.flat_map(cut).map(|line| format!("{quote}{line}\r\n")).collect()
}

fn marks(text: &str) -> Vec<String> {
    let hand_ins = HandIns::read(text);
    assert_eq!(hand_ins.unread, [], "{text}");
    assert!(hand_ins.rows.iter().all(|row| !row.is_damaged), "{text}");
    let rows = hand_ins.rows.iter();
    rows.map(|row| format!("{} {} {}", row.name, row.paper.variant(), row.paper.score())).collect()
}

#[test]
fn hand_ins_are_marked_afresh_however_they_are_wrapped() {
    let class = [("Ann O'Neil", paper(12, 3)), ("Иван Петров", paper(7, 0)), ("Bo", paper(1, 1))];
    let mail = class.map(|(name, paper)| text(name, &address(name, &paper))).concat();
    for width in (41..=80).step_by(2).chain([72, 76, 999]) {
        let pasted = wrapped(&mail, width, ["", "> ", ">> > "][width % 3]);
        assert_eq!(marks(&pasted), ["Ann O'Neil 12 3", "Иван Петров 7 0", "Bo 1 1"], "{width}");
    }
}

#[test]
fn a_link_is_found_however_mail_dresses_it() {
    let link = address("Ann", &paper(12, 2));
    let escaped = link.replace('%', "%25").replace('&', "%26").replace('=', "%3D");
    let escaped = escaped.replace('/', "%2F").replace('#', "%23").replace('?', "%3F");
    for dressed in [
        format!("My work: <{link}>. See you"),
        format!("{link} is my work, sorry that it is late"),
        format!("{link}<{link}>"),
        format!("{link}\n-- \nAnn\n______\n"),
        format!("<a href=\"{}\">here</a>", link.replace('&', "&amp;")),
        format!("https://filter.example.org/?url={escaped}&data=05"),
        wrapped(&link.replace('=', "=3D"), 75, "").trim_end().replace("\r\n", "=\r\n"),
        wrapped(&wrapped(&link, 72, "> "), 70, "> "),
    ] {
        assert_eq!(marks(&dressed), ["Ann 12 2"], "{dressed}");
    }
}

#[test]
fn a_released_hand_in_is_read_however_it_is_wrapped() {
    let keys = "kinds=penney&count=7&level=easy&seed=12&variant=5&homework=on&work=0_001&for=26138";
    let mail = text("Cy", &format!("{SITE}#/practice?{keys}&step=7&name=Cy"));
    for width in (30..=80).step_by(3) {
        assert_eq!(marks(&wrapped(&mail, width, "> ")), ["Cy 5 1"], "{width}");
    }
}

#[test]
fn the_second_release_s_hand_in_is_read_however_it_is_wrapped() {
    for width in (30..=80).step_by(3).chain([999]) {
        assert_eq!(marks(&wrapped(RELEASED, width, "> ")), ["Student A 1 4"], "{width}");
    }
}

#[test]
fn what_cannot_be_marked_is_named_by_its_line() {
    let link = address("Ann", &paper(12, 2));
    let lines = [
        "1. Odds | 2:1 ✓ | solved".to_owned(),
        "1. Odds | 3:1 ✓ | solved".to_owned(),
        link[..link.find("&edits").unwrap() - 3].to_owned(),
        link.replace("variant=12", "variant=13"),
        format!("{SITE}#/practice?kinds=odds&homework=on"),
        link.replace("kinds=odds", "kinds=poker"),
    ];
    let hand_ins = HandIns::read(&lines.join("\n"));
    let [cut] = &hand_ins.rows[..] else { panic!("{:?}", hand_ins.unread) };
    assert_eq!((cut.line, cut.is_damaged, cut.paper.score()), (3, true, 2));
    let named = [(1, Unread::NoLink), (4, Unread::OtherPaper), (5, Unread::NoAnswers)];
    assert_eq!(hand_ins.unread[..3], named);
    assert!(matches!(hand_ins.unread[3..], [(6, Unread::Set(_))]));
    assert_eq!(HandIns::read("\nI did it all").unread, [(2, Unread::NoLink)]);
}

#[test]
fn the_class_has_its_commonest_mistakes_and_its_usual_set() {
    let mut stray = linked("kinds=odds&count=1").paper(1);
    let other_player = stray.problems()[0].blanks()[0].wrong_spellings()[1].0[0].clone();
    stray.write(0, 0, &other_player);
    stray.check(0);
    let class = [("Di", stray), ("Ann", paper(1, 1)), ("Bo", paper(2, 0)), ("Ann", paper(1, 3))];
    let hand_ins = HandIns::read(&class.map(|(name, paper)| address(name, &paper)).join("\n"));
    assert_eq!(hand_ins.rows.iter().map(|row| row.paper.score()).collect::<Vec<_>>(), [0, 3, 0]);
    assert_eq!(hand_ins.usual_set(), Some(paper(1, 0).set()));
    let mistakes: Vec<_> =
        hand_ins.mistakes().iter().map(|it| (it.hint.name(), it.count)).collect();
    assert_eq!(mistakes, [("even_race", 2), ("other_player", 1)]);
}

#[test]
fn a_name_is_one_name_in_any_case() {
    let copies = [address("Пётр Ли", &paper(3, 1)), address("петр  ли", &paper(3, 2))];
    assert_eq!(marks(&copies.join("\n")), ["Пётр Ли 3 2"]);
}

#[test]
fn unchecked_answers_are_counted_apart() {
    let row = &HandIns::read("#/practice?work=0~011&for=172079").rows[0];
    assert_eq!((row.paper.score(), row.score_with_unchecked()), (0, 1));
}

#[test]
fn any_paste_is_read_or_named() {
    proptest!(seeded(150), |(text in "x(/practice\\?|count=1&|work=|for=|=3D|%2|[0_;&<> я\n]){0,12}")| {
        let hand_ins = HandIns::read(&text);
        prop_assert!(hand_ins.rows.len() + hand_ins.unread.len() > 0);
    });
}
