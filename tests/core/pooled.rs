// `Pasted` is deprecated, but programs that use it must go on working.
#![allow(deprecated)]

use proptest::collection::vec;
use proptest::prelude::*;
use suckerbet::math::pooled::{Pasted, Pool, RowError};

use crate::support::{exact, seeded};

fn read(text: &str, games: Option<u64>) -> String {
    let pasted = Pasted::read(text, games);
    assert_eq!(pasted.skipped, [], "{text:?}");
    pasted.pool.to_string()
}

#[test]
fn one_result_is_read_in_every_form() {
    let forms = ["3:5", " 3 : 5 ", "3 5", "3,5", "3;5", "3\t5", "3–5", "3/8", "3 of 8", "3 из 8"];
    for text in forms.into_iter().chain(["Ann 3 5", "Ann and Bo: 3 : 5", "Pair 1: 3 5", "03:05"]) {
        assert_eq!(read(text, None), "3:5", "{text}");
    }
}

#[test]
fn a_sheet_is_read_however_it_was_saved() {
    for text in [
        "3:7, 4:6, 0:10",
        "\u{feff}3\t7\r\n\r\n4\t6\r\n0\t10\r\n",
        "3 7\r4 6\r0 10",
        "Our games\n\nName;Stay;Switch\nAnn;3;7\n;;\nBo;4;6\nCy;0;10;",
        "Name,HTH,HHT\n\"Lee, Ann\",\"3\",\"7\"\nBo,4,6\nCy,0,10",
        "Пара\tОРО\tООР\n7\t3\t7\n9\t4\t6\n2\t0\t10",
        "1,3,7\n2,4,6\n3,0,10",
        "Wins,Games\n3,10\n4,10\n0,10",
        "A,B,Total,Share\n3,7,10,30%\n4,6,10,40%\n0,10,10,0%",
        "3.0\t7.0\n4,00\t6,00\n0\t10",
        "Time,Score\n12/25/2026 10:08:54,3:7\n2026-12-25 10:09,4-6\n25.12.2026,0 : 10",
    ] {
        assert_eq!(read(text, None), "3:7,4:6,0:10", "{text:?}");
    }
    assert_eq!(Pasted::read("Switch;Stay\n7;3", None).headings, ["Switch;Stay"]);
}

#[test]
fn the_heading_says_which_side_comes_first() {
    let sides =
        [["Stay", "Оставить"], ["Switch", "Поменять"]].map(|it| it.map(String::from).to_vec());
    for (text, expected) in [
        ("Name;Stay;Switch\nAnn;3;7", Some(0)),
        ("Stay or switch?\nName;switching wins;staying wins\nAnn;7;3", Some(1)),
        ("ПОМЕНЯТЬ\n7", Some(1)),
        ("A;B\n3;7", None),
        ("3;7", None),
    ] {
        assert_eq!(Pasted::read(text, Some(10)).first_side_named(&sides), expected, "{text:?}");
    }
}

#[test]
fn a_word_that_only_begins_like_a_side_does_not_name_it() {
    let sides = [["HH", "ОО"], ["TH", "РО"]].map(|it| it.map(String::from).to_vec());
    for (text, expected) in [
        ("The pair;HH;TH\n1;3;7", Some(0)),
        ("Роман и Ко;ОО;РО\n1;3;7", Some(0)),
        ("HHT;THH\n3;7", None),
        ("th wins;hh wins\n7;3", Some(1)),
    ] {
        assert_eq!(Pasted::read(text, None).first_side_named(&sides), expected, "{text:?}");
    }
}

#[test]
fn a_bad_row_straight_under_the_heading_is_no_heading() {
    let pasted = Pasted::read("Our games;\nStay;Switch\nthree;seven\n4;6", None);
    assert_eq!(pasted.headings, ["Our games;", "Stay;Switch"]);
    assert_eq!(Vec::from_iter(pasted.skipped.iter().map(|row| row.line)), [3]);
}

#[test]
fn a_single_column_needs_the_number_of_games() {
    assert_eq!(read("How many did you win?\n3\n\n4\n0", Some(10)), "3:7,4:6,0:10");
    assert_eq!(read("1,3\n2,4\n3,0\n4,9", Some(10)), "3:7,4:6,0:10,9:1");
    assert_eq!(Pasted::read("3", None).skipped[0].error, RowError::OneCount);
    assert_eq!(Pasted::read("11", Some(10)).skipped[0].error, RowError::MoreThanPlayed);
}

#[test]
fn a_sum_is_no_count() {
    let pasted = Pasted::read("Ann;3;7\nBo;3+5;2", Some(10));
    assert_eq!(pasted.pool.to_string(), "3:7");
    assert_eq!(pasted.skipped[0].error, RowError::NotACount);
}

#[test]
fn a_row_that_gives_no_result_is_named() {
    let text =
        "Who;A;B\nAnn;3;7\n\nBo;4;\nCy;3.5;6\nDi;-1;6\nabsent\nEd;0;0\n5;6;7\nFay;4;6\nTotal;7;13";
    let pasted = Pasted::read(text, Some(10));
    assert_eq!(pasted.pool.to_string(), "3:7,4:6");
    assert_eq!(pasted.skipped[0].text, "Bo;4;");
    assert_eq!(
        pasted.skipped.iter().map(|row| (row.line, row.error)).collect::<Vec<_>>(),
        [
            (4, RowError::OneCount),
            (5, RowError::NotACount),
            (6, RowError::NotACount),
            (7, RowError::NotACount),
            (8, RowError::NoGames),
            (9, RowError::TooManyCounts),
            (11, RowError::Total),
        ]
    );
    assert_eq!(Pasted::read("three five", None).skipped[0].error, RowError::NotACount);
}

#[test]
fn desks_scatter_and_the_pool_weighs_them_by_their_games() {
    let pool = Pasted::read("1:0\n1:4\n2:4", None).pool;
    assert_eq!(pool.shares(0), ["1", "1/5", "1/3"].map(exact));
    assert_eq!(pool.running_shares(0), ["1", "1/3", "1/3"].map(exact));
    assert_eq!(pool.swapped().total(), [8, 4]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_pool_survives_being_printed(results in vec([1..=Pool::MAX_WINS, 0..=2000], 0..6)) {
        let mut pool = Pool::default();
        results.into_iter().for_each(|wins| pool.add(wins).unwrap());
        prop_assert_eq!(Pasted::read(&pool.to_string(), None).pool, pool);
    }

    #[test]
    fn no_line_with_a_count_vanishes(text in "[0-9:/,;\t \"я.-]{0,9} 7") {
        let pasted = Pasted::read(&text, None);
        prop_assert_eq!(pasted.pool.results().is_empty(), pasted.skipped.len() == 1);
    }
}
