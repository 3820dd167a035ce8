use super::*;
use crate::text::Language;

/// TTH against HTT, where the odds are 3 to 1.
fn hand_in(name: &str, seed: u64, answers: [&str; 2], is_checked: bool) -> String {
    let link = format!("#/practice?kinds=odds&count=1&seed={seed}").parse().unwrap();
    let mut paper = Set::read(&link).unwrap().paper(1);
    answers.into_iter().enumerate().for_each(|(blank, typed)| paper.write(0, blank, typed));
    if is_checked {
        paper.check(0);
    }
    let link = paper.saved_in(paper.set().link().with("name", name));
    format!("https://school.example/{link}\n\n")
}

#[test]
fn each_student_gets_a_score_their_mistakes_and_what_qualifies_it() {
    let pasted = [
        hand_in("Vera", 1, ["1:3", "1/4"], true),
        hand_in("anna", 1, ["3:1", "75%"], true),
        hand_in("Boris", 1, ["3:1", "3/4"], false),
        hand_in("=Gleb", 2, ["9:1", "1/9"], true),
        "https://school.example/#/practice?kinds=odds&count=1&homework=on".into(),
    ];
    let marks = Marks::of(&pasted.concat());
    let english = Language::default();
    let csv = marks.table().to_csv(english, english);
    let starts = [
        "\"'=Gleb\",1,0,1,",
        "\"anna\",1,1,1,\"\",\"\"",
        "\"Boris\",1,0,1,\"\",\"With the answers that were never checked",
        "\"Vera\",1,0,1,\"Find the odds. That is the answer for the other word",
    ];
    let rows = Vec::from_iter(csv.lines().skip(1));
    assert_eq!(rows.len(), starts.len());
    for (row, start) in rows.iter().zip(starts) {
        assert!(row.starts_with(start), "{row}");
    }
    assert!(rows[0].contains("Another set"));
    assert!(rows[3].contains("Not solved: no. 1.") && !rows[3].contains("Rounded"));
    let unread = Vec::from_iter(marks.unread.iter().map(|text| text.plain_in(english)));
    assert!(
        matches!(&unread[..], [only] if only.starts_with("Line 9") && only.contains("no answers"))
    );
}

#[test]
fn a_damaged_link_never_shows_a_plain_low_score() {
    let whole = hand_in("Anna", 1, ["3:1", "3/4"], true);
    let cut_before = |text: &str| whole[..whole.find(text).unwrap()].to_owned();
    let cases = [
        (cut_before("&for="), "? / 1", "No answers could be read"),
        (cut_before("/4&"), "0+ / 1", "cut or altered"),
        (cut_before("&edits"), "1 / 1", "cut or altered"),
        (whole.replace("seed=1", "seed=7"), "1 / 1", "cut or altered"),
    ];
    for (pasted, score, remark) in cases {
        let row = &Marks::of(&pasted).rows[0];
        assert_eq!(row.shown_score().replace('\u{a0}', " "), score, "{pasted}");
        assert!(row.remarks.plain_in(Language::default()).contains(remark), "{pasted}");
    }
}

#[test]
fn one_paper_under_two_names_gets_a_remark_under_each() {
    let class = [("Anna", "3/4"), ("Boris", "3/4"), ("ANNA", "3/4"), ("Vera", "75%")];
    let pasted = class.map(|(name, chance)| hand_in(name, 1, ["3:1", chance], true)).concat();
    let rows = Marks::of(&pasted).rows;
    let remarks = Vec::from_iter(rows.iter().map(|row| row.remarks.plain_in(Language::default())));
    let same = |name| format!("The same variant and the very same answers as: {name}.");
    assert_eq!(remarks, [same("Boris"), same("Anna"), String::new()]);
}
