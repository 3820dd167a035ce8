//! Figures from print and from other programs. Each test names its source.

use suckerbet::math::bridge::{
    Deal, Layouts, LineTable, NamedLine, RestrictedChoice, Suit, Vacant,
};

use super::{holding, solve, suit, tricks, vacant};
use crate::support::exact;

fn assert_best_chances(cases: &[(&str, &str, u8, &str)]) {
    for &(north, south, goal, chance) in cases {
        let found = solve(suit(north, south), tricks(goal)).chance(Vacant::BEFORE_PLAY);
        assert_eq!(found, Ok(exact(chance)), "{north} opposite {south}");
    }
}

/// Baguzin, «Изменение вероятностей в процессе розыгрыша».
#[test]
fn baguzin_counts_eleven_sure_tricks() {
    let counted = Suit::ALL.map(Deal::sure_tricks).map(|sure| (sure.winners, sure.ruffs));
    assert_eq!(counted, [(6, 0), (1, 0), (1, 2), (1, 0)]);
}

/// Baguzin's table of lines, with the layouts numbered from 1 as he does.
#[test]
fn the_six_rules_win_where_baguzin_says() {
    let table = LineTable::play();
    let published: [&[(usize, usize)]; 6] = [
        &[(4, 10), (12, 16)],
        &[(4, 6), (8, 16)],
        &[(1, 9), (13, 16)],
        &[(1, 5), (9, 16)],
        &[(1, 12), (16, 16)],
        &[(1, 12)],
    ];
    for (line, ranges) in NamedLine::ALL.into_iter().zip(published) {
        let won = (1..=16).filter(|number| table.plays(line)[number - 1].outcome() == Some(true));
        let expected: Vec<_> = ranges.iter().flat_map(|&(first, last)| first..=last).collect();
        assert_eq!(won.collect::<Vec<_>>(), expected, "line {line}");
    }
}

/// Baguzin gives the first two rows as percentages. He misses the tie and the band where C leads.
#[test]
fn the_best_line_changes_with_the_vacant_places() {
    use NamedLine::{A, B, C, D, E, F};
    let table = LineTable::play();
    for (places, chances, best) in [
        ("13:13", ["398/575", "1767/2300", "1793/2300", "19/25"], &[E][..]),
        ("5:9", ["807/1001", "758/1001", "668/1001", "55/91"], &[A, B]),
        ("11:12", ["2174/3059", "2333/3059", "2333/3059", "17/23"], &[C, D, E]),
        ("7:9", ["387/520", "391/520", "379/520", "7/10"], &[C, D]),
    ] {
        assert_eq!(
            [A, C, E, F].map(|line| table.chance(line, vacant(places)).unwrap()),
            chances.map(exact)
        );
        assert_eq!(table.best(vacant(places)).unwrap(), best);
    }
}

#[test]
fn the_solver_finds_baguzins_lines_a_to_e_but_not_the_dominated_f() {
    let table = LineTable::play();
    let solution = solve(LineTable::hearts(), LineTable::GOAL);
    let layouts = solution.layouts(Vacant::BEFORE_PLAY).unwrap();
    let is_found = NamedLine::ALL.map(|named| {
        let wins = || table.plays(named).iter().map(|play| play.outcome() == Some(true));
        let lines = solution.lines(Vacant::BEFORE_PLAY);
        lines.iter().any(|line| layouts.iter().map(|layout| line.wins(layout)).eq(wins()))
    });
    assert_eq!(is_found, [true, true, true, true, true, false]);
}

/// Baguzin's layouts 1, 9 and 15 at 5:9. He rounds the first two to 0.1% and 0.5%.
#[test]
fn layouts_at_five_places_to_nine() {
    let layouts = Layouts::new(holding("KJxxx"), vacant("5:9")).unwrap();
    let chances = ["KJxxx", "Jxxx", "x"].map(|west| layouts.count(holding(west)).chance());
    assert_eq!(chances, ["1/2002", "9/2002", "27/143"].map(exact));
}

#[test]
fn restricted_choice_is_eleven_to_six() {
    for (habit, finesse) in [("1/2", "11/17"), ("1", "11/23"), ("0", "1"), ("11/12", "1/2")] {
        let choice = RestrictedChoice::new(&habit.parse().unwrap());
        assert_eq!(choice.alone.posterior, exact(finesse));
        assert_eq!(choice.break_even(), exact("11/12"));
    }
}

/// Warmerdam's corrections to the Official Encyclopedia of Bridge.
#[test]
fn warmerdams_corrections() {
    assert_best_chances(&[
        ("AKxx", "J98", 4, "1339/16100"),
        ("AK98xx", "Jx", 5, "403/460"),
        ("AQ98x", "Jx", 4, "2301/3220"),
    ]);
}

/// Truscott.
#[test]
fn truscotts_two_finesses() {
    assert_best_chances(&[("A9832", "JT54", 4, "19/25")]);
}

/// The figures in the repository jdh8/suit-combination.
#[test]
fn figures_of_jdh8() {
    assert_best_chances(&[
        ("KQT32", "654", 3, "103/115"),
        ("KJ43", "A952", 3, "1"),
        ("AJ976", "K5432", 5, "89/100"),
        ("AKQ32", "54", 5, "286/805"),
        ("AQ3", "42", 2, "5482/10925"),
        ("AQ2", "543", 2, "2032/4025"),
    ]);
}

/// The SuitPlay tables in the repository YkeSmit1/SuitPlay.
#[test]
fn suitplay_tables() {
    assert_best_chances(&[
        ("AJ32", "K954", 4, "169/460"),
        ("AJ98", "5432", 2, "85/92"),
        ("AJT98", "5432", 4, "19/25"),
        ("AQJ", "T9876543", 8, "13/25"),
        ("AQT98", "5432", 5, "611/2300"),
        ("J92", "A743", 2, "11287/16100"),
        ("J92", "A753", 3, "13/805"),
        ("J987", "A432", 3, "13/100"),
        ("KJ2", "A9876", 5, "91/230"),
        ("QJ82", "A93", 4, "13/805"),
        ("QT98", "A432", 4, "13/460"),
    ]);
}
