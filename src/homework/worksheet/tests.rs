use suckerbet::math::practice::{Edition, Level, Set};

use super::*;

fn papers(keys: &str, variants: u32) -> Vec<Paper> {
    let set = Set::read(&format!("#/practice?{keys}").parse().unwrap()).unwrap();
    (1..=variants).map(|variant| set.paper(variant)).collect()
}

#[test]
fn a_sheet_has_the_blanks_and_only_the_key_has_the_answers() {
    // TTH against HTT: the odds are 3 to 1.
    let papers = papers("kinds=odds&count=1", 2);
    let english = Language::default();
    let (sheets, key) = (sheets(&papers, english, |_| None), key(&papers, english));
    assert!(sheets.contains("A~=~TTH or B~=~HTT") && sheets.contains("\\blank{Odds, B to A}"));
    assert!(!sheets.contains("\\answer{Odds") && !sheets.contains("scan the code"));
    assert!(key.contains("\\answer{Odds, B to A}{3\\,:\\,1}") && key.contains("{$\\frac{3}{4}$}"));
    for file in [sheets, key] {
        assert_eq!(file.matches("\\clearpage").count(), 2);
        assert!(file.contains("[T1]{fontenc}") && file.contains("variant 2"));
    }
}

#[test]
fn the_key_fills_the_table_row_by_row() {
    let key = key(&papers("kinds=table&count=1", 1), Language::default());
    let row = "HH & \\cell{---} & \\cell{$\\frac{1}{2}$} & \\cell{$\\frac{1}{4}$}";
    assert!(key.contains(row), "{key}");
}

#[test]
fn a_qr_code_is_its_runs_of_dark_modules() {
    let rows = [vec![true, true, false, true], vec![false, false, true, false]];
    assert_eq!(qr(&rows), "\\qr{\\hbox{\\q{0}{2}\\q{1}{1}}\\hbox{\\q{2}{1}}}");
}

#[test]
fn every_kind_is_written_in_signs_that_pdflatex_knows() {
    for level in Level::ALL.map(Level::as_str) {
        let papers = papers(&format!("edition={}&count=20&level={level}", Edition::LATEST), 6);
        for language in Language::all() {
            for file in [sheets(&papers, language, |_| None), key(&papers, language)] {
                assert!(!file.contains("[U+") && !file.contains("class="), "{file}");
                assert_eq!(file.matches('{').count(), file.matches('}').count());
                assert_eq!(file.matches("\n\\exercise{").count(), 120);
                assert_eq!(file.contains("[T2A]"), language.code() == "ru");
            }
        }
    }
}
