use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cell::Cell;
use super::import::Role::{Games, Outcome, Played, Winner, Wins};
use super::import::{Import, Meaning, Role};
use super::reading::{Doubt, Question};
use super::sheet::{Format, Separator};
use super::tally::Tally;
use super::*;
use crate::text::Language;
use crate::text::messages::monty::play;

fn monty(text: &str) -> Import {
    let mut import = Import::new(&[t!(play::staying_words), t!(play::switching_words)]);
    import.set_text(text.into());
    import
}

fn penney(text: &str) -> Import {
    let word = |word: &str| Text::from(&word.parse::<suckerbet::math::penney::Word>().unwrap());
    let mut import = Import::new(&["HHT", "THH"].map(word));
    import.set_text(text.into());
    import
}

fn totals(import: &Import) -> Result<[u64; 2], Question> {
    let reading = import.read_rows();
    reading.question.map_or(Ok(reading.pool.total()), Err)
}

/// The totals once the teacher, who had to be asked, has said what these columns hold.
fn told(mut import: Import, roles: &[(usize, Role)]) -> Result<[u64; 2], Question> {
    assert_eq!(totals(&import), Err(Question::Columns), "{:?}", import.text());
    roles.iter().for_each(|&(column, role)| import.set_role(column, role));
    import.games = "10".into();
    totals(&import)
}

#[test]
fn a_sheet_that_leaves_no_doubt_is_read_at_once() {
    for text in [
        "3\t7\n4\t6",
        "3:7\n4:6",
        "3, 7\r4, 6\r",
        "  3   7\n4 6",
        "Ann Lee 3 7\nBo 4 6",
        "\u{feff}3;7\r\n;\r\n\r\n4;6\r\n",
        "3.0\t7.0\n4,00\t6,00",
        "\t3\t7\t\n\t4\t6\t",
        "Name;Switch;Stay\nA;7;3\n\nB;6;4",
        "| Pair | Stay | Switch |\n|---|---|---|\n| 1 | 3 | 7 |\n| 2 | 4 | 6 |",
        "\"Timestamp\",\"Wins by staying\",\"Wins by switching\"\n\"10/5/2026 10:15:32\",\"3\",\"7\"\n\"10/5/2026 10:15:32\",\"4\",\"6\"",
        "Class 7\nName\tSwitch\tStay\nA\t7\t3\nB\t6\t4",
        "Stay, or switch?\nName,Switch,Stay\n\"Lee, Ann\",7,3\nBo,6,4",
        "Class 7, Monday\nSurname, name\tSwitch\tStay\nLee, Ann\t7\t3\nNg, Bo\t6\t4",
        "Games each;10\nName;Stay (of 10);Switch (of 10)\nA;3;7\nB;4;6\nExported on 5 Oct 2026",
        "Time\tName\tStay\tSwitch\n10:15\tA\t3\t7\n10:16\tB\t4\t6",
        "ID\tStart time\tPair\tStay\tSwitch\n1\t10/5/2026 10:15:32\t4\t3\t7\n2\t10/5/2026 10:15:32\t9\t4\t6",
        "Name,\"How many did you win\nwhen you switched?\",And when you stayed?\nA,7,3\nB,6,4",
        "Stay,Switch,Total,Share\n3,7,10,30%\n4,6,10,40%",
        "Name\tStay\tSwitch\nA\t3\t7\nCy\tabsent\nDi\t–\t–\nName\tStay\tSwitch\nB\t4\t6",
        "Name\tSTAY\tSWITCH\nA\t3/10\t7/10\nB\t4 of 10\t6 of 10",
        "Имя\tСменили дверь\tОстались\nА\t7\t3\nБ\t6\t4",
    ] {
        assert_eq!(totals(&monty(text)), Ok([7, 13]), "{text:?}");
    }
    assert_eq!(totals(&monty("3\t7\n4\t6\n2\t8")), Ok([9, 21]));
    for text in ["Name\tTHH\tHHT\nA\t7\t3\nB\t6\t4", "РОО;ООР\n7;3\n6;4", "POO,h-h-t\n7,3\n6,4"]
    {
        assert_eq!(totals(&penney(text)), Ok([7, 13]), "{text:?}");
    }
}

#[test]
fn any_other_sheet_waits_until_its_columns_are_named() {
    let (stay, switch) = (Wins(0), Wins(1));
    let sheets: &[(&str, &[(usize, Role)])] = &[
        ("Name\tSwitch wins\tTotal games\nA\t7\t10\nB\t6\t10", &[(1, switch), (2, Games)]),
        ("Student ID\tStay wins\n20231045\t3\n20231077\t4", &[(1, stay)]),
        ("Name\tDid not switch\tSwitched\nA\t3\t7\nB\t4\t6", &[(1, stay), (2, switch)]),
        ("Didn’t stay\tDidn’t switch\n7\t3\n6\t4", &[(0, switch), (1, stay)]),
        ("Не меняли;Меняли\n3;7\n4;6", &[(0, stay), (1, switch)]),
        ("Stay losses,Switch losses\n7,3\n6,4", &[(0, switch), (1, stay)]),
        ("Stay %,Switch %,Stay\n30,70,3\n40,60,4", &[(2, stay)]),
        ("Times stayed,Times switched,Wins\n10,0,3\n10,0,4", &[(2, stay)]),
        (
            "Stay\t\tSwitch\t\nGames\tWon\tGames\tWon\n10\t3\t10\t7\n10\t4\t10\t6",
            &[(1, stay), (3, switch)],
        ),
        ("Stay\tSwitch\n1\t3\t7\n2\t4\t6", &[(1, stay), (2, switch)]),
        ("Switch wins out of 10\n7\n6", &[(0, switch)]),
        ("Pair 1: 3\nPair 2: 4", &[(1, stay)]),
        ("A\tB\n7\t3\n6\t4", &[(0, switch), (1, stay)]),
        ("1\t3\n2\t4", &[(1, stay)]),
        ("20231045\t3\n20231077\t4", &[(1, stay)]),
        ("7\t10\n6\t10", &[(0, switch), (1, Games)]),
        ("1,3,7\n2,4,6", &[(1, stay), (2, switch)]),
        ("3,0\n4,0", &[(0, stay)]),
        ("7 of 10\n6/10", &[(0, switch)]),
        ("Time,Score\n2026-12-25 10:08,3:7\n25.12.2026,4-6", &[(1, stay)]),
        ("switch\t7\t3\nswitch\t6\t4", &[(1, switch), (2, stay)]),
    ];
    for (text, roles) in sheets {
        assert_eq!(told(monty(text), roles), Ok([7, 13]), "{text:?}");
    }
    let poll = "Timestamp\tIn HHT vs THH, how many did THH win?\n10/5/2026 10:15:32\t7\n10/5/2026 10:15:32\t8";
    assert_eq!(told(penney(poll), &[(1, Wins(1))]), Ok([5, 15]));
    assert_eq!(told(monty("Switch wins out of 10\n7\n6\n8"), &[(0, switch)]), Ok([9, 21]));
    assert_eq!(told(monty("Pair 1: 3\nPair 2: 4\nPair 3: 2"), &[(1, stay)]), Ok([9, 21]));
}

#[test]
fn one_column_of_wins_waits_for_the_games() {
    let mut import = monty("7\n6");
    import.set_role(0, Wins(1));
    assert_eq!(totals(&import), Err(Question::Games));
    import.games = "6".into();
    assert_eq!(totals(&import), Err(Question::Rows(Doubt::MoreThanPlayed, vec![0])));
}

#[test]
fn a_doubtful_row_waits_and_one_answer_leaves_it_out() {
    for (rows, doubt, row) in [
        ("A;3;7\nB;4;6\nC;2;8\nGrand Total;9;21", Doubt::Summary, 4),
        ("A;3;7\nB;4;6\nC;2;8\n;9;21", Doubt::Summary, 4),
        ("A;3;7\nB;4;6\nC;2;8\nClass;3;7", Doubt::Summary, 4),
        ("All;9;21\nA;3;7\nB;4;6\nC;2;8", Doubt::Summary, 1),
        ("A;3;7\nB;4;6\n7A;7;13\nC;2;8", Doubt::Summary, 3),
        ("A;3;7\nB;4;6\nC;2;8\nСреднее;3,3;6,7", Doubt::Summary, 4),
        ("A;3;7\nD;;10\nB;4;6\nC;2;8", Doubt::Blank, 2),
        ("A;3;7\nD;3.5;6\nB;4;6\nC;2;8", Doubt::NotACount, 2),
        ("A;3;7\nD,5,5\nB;4;6\nC;2;8", Doubt::NotACount, 2),
        ("A;3;7\nB;4;6\nC;2;8\nName;Switch;Stay", Doubt::SidesChange, 4),
    ] {
        let mut import = monty(&format!("Name;Stay;Switch\n{rows}"));
        assert_eq!(totals(&import), Err(Question::Rows(doubt, vec![row])), "{rows:?}");
        import.keep(row, false);
        assert_eq!(totals(&import), Ok([9, 21]), "{rows:?}");
    }
}

#[test]
fn a_mean_and_a_total_are_both_found_in_either_order() {
    for last in ["6 14\n3 7", "3 7\n6 14"] {
        let mut import = monty(&format!("2 8\n4 6\n{last}"));
        for row in [2, 3] {
            assert_eq!(totals(&import), Err(Question::Rows(Doubt::Summary, vec![row])));
            import.keep(row, false);
        }
        assert_eq!(totals(&import), Ok([6, 14]));
    }
}

#[test]
fn the_teacher_may_count_a_row_that_only_looks_like_a_mean() {
    let mut import = monty("2\t8\n4\t6\n3\t7");
    import.keep(2, true);
    assert_eq!(totals(&import), Ok([9, 21]));
}

#[test]
fn a_row_with_no_result_is_named() {
    let import = monty("Pair;Stay;Switch\nAnn;3;7\r\n\r\nCy;x;6");
    let notice = wording::empty_rows(&import, &import.read_rows()).plain_in(Language::default());
    assert!(notice.starts_with("Line 4, “Cy;x;6”, is left out"), "{notice}");
}

#[test]
fn in_a_log_a_loss_counts_for_the_other_side() {
    for text in [
        "Switched\tWon\n1\t1\n1\t1\n0\t0\n0\t1\n0\t0",
        "Stayed?,Lost?\nno,no\nNo,no\nyes,yes\nyes,no\nyes,yes",
        "Strategy;Result\nswitch;won\nSwitch;car\nstay;lost\nstay;win\nstay;goat",
        "switch won\nswitch won\nstay lost\nstay won\nstay lost",
        "switched,car\nswitch,won\nstay,lost\nstay,won\nstay,lost",
        "Our games,\nMove,Result\nswitched,car\nswitch,won\nstay,lost\nstay,won\nstay,lost",
        "Ход;Исход\nпоменял;выиграл\nпоменял;выиграл\nоставил;проиграл\nоставил;выиграл\nоставил;проиграл",
        "Stayed,Won,Switched\n0,1,1\n0,1,1\n1,0,0\n1,1,0\n1,0,0",
    ] {
        assert_eq!(told(monty(text), &[(0, Played), (1, Outcome)]), Ok([1, 4]), "{text:?}");
    }
    assert_eq!(told(penney("Game,Winner\n1,THH\n2,HHT\n3,thh"), &[(1, Winner)]), Ok([1, 2]));
}

#[test]
fn a_log_asks_what_its_unknown_entries_mean() {
    let mut import = monty("Move,Result\nswitched,won\ndid not switch,lost\nspoiled,lost");
    import.set_role(0, Played);
    assert_eq!(totals(&import), Err(Question::Missing(Outcome)));
    import.set_role(1, Outcome);
    assert_eq!(totals(&import), Err(Question::Meanings));
    import.set_meaning(Played, &Cell::new("Did not switch"), Some(Meaning::Is(0)));
    import.set_meaning(Played, &Cell::new("spoiled"), Some(Meaning::Neither));
    assert_eq!(totals(&import), Ok([0, 2]));
}

#[test]
fn one_choice_swaps_the_sides_and_outlives_a_mended_row() {
    let mut import = monty("7\t3\n6\tfour");
    import.set_role(0, Wins(1));
    import.set_text("7\t3\n6\t4".into());
    assert_eq!(totals(&import), Ok([7, 13]));
    import.set_text("3\t7\n2\t8".into());
    assert_eq!(totals(&import), Ok([5, 15]));
}

#[test]
fn pairs_may_go_across() {
    let mut import = monty("Switch\t7\t6\nStay\t3\t4");
    assert_eq!(totals(&import), Err(Question::Columns));
    import.set_format(Format { separator: Separator::Tab, is_turned: true });
    assert_eq!(totals(&import), Ok([7, 13]));
}

#[test]
fn a_workbook_and_an_endless_sheet_are_refused() {
    assert_eq!(monty("PK\u{3}\u{4}\0\0").refusal, Some(t!(msg::not_text)));
    assert_eq!(monty(&"3;7\n".repeat(5001)).refusal, Some(sheet::too_large()));
}

#[test]
fn a_show_of_hands_gives_every_pair_its_result() {
    let mut tally = Tally { side: 1, ..Tally::default() };
    assert_eq!(tally.pool(), Err(t!(msg::tally_empty)));
    (tally.pairs[6], tally.pairs[7], tally.pairs[11]) = ("1".into(), "120".into(), "9".into());
    assert_eq!(write_pool(&tally.pool().unwrap()).unwrap(), "4:6,3:7*120");
    tally.pairs[0] = "few".into();
    assert!(tally.pool().is_err());
}

#[test]
fn a_large_class_fits_the_link_and_an_impossible_one_is_refused() {
    let pool = read_pool(&"3:7,4:6,".repeat(500)).unwrap();
    assert_eq!(write_pool(&pool).unwrap(), "3:7*500,4:6*500");
    assert_eq!(read_pool("3:7*999999999"), Err(t!(msg::too_many_pairs, limit = MAX_PAIRS)));
    assert!(read_pool("3:7*").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_pool_survives_the_link(results in vec([1..4_u64, 0..3_u64], 0..40)) {
        let mut pool = Pool::default();
        results.into_iter().for_each(|wins| pool.add(wins).unwrap());
        prop_assert_eq!(read_pool(&write_pool(&pool).unwrap()), Ok(pool));
    }

    #[test]
    fn a_total_is_never_counted_unasked(wins in vec(0..=10_u64, 2..30), sign in "[\t;,:]") {
        let line = |stay: u64, games: u64| format!("{}{sign}{stay}\n", games - stay);
        let total = line(wins.iter().sum(), 10 * wins.len() as u64);
        let rows = String::from_iter(wins.iter().map(|&stay| line(stay, 10)));
        let sheet = format!("Switch{sign}Stay\n{rows}{total}");
        prop_assert!(totals(&monty(&sheet)).is_err());
    }

    #[test]
    fn any_text_is_read_with_any_roles(
        text in "(stay|switch|won|[0-9:/,;\t\n \"я.-]){0,30}",
        roles in vec(0..Role::ALL.len(), 3),
    ) {
        let mut import = monty(&text);
        for (column, role) in import.sheet.columns().into_iter().zip(roles) {
            import.set_role(column, Role::ALL[role]);
        }
        prop_assert_eq!(import.read_rows().rows.len(), import.sheet.rows.len());
    }
}
