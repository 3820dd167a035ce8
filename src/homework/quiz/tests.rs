use suckerbet::math::practice::Verdict;

use super::*;

fn set(keys: &str) -> Set {
    Set::read(&format!("#/practice?{keys}").parse().unwrap()).unwrap()
}

fn english(keys: &str, variants: u32) -> Quiz {
    Quiz::new(&set(keys), variants, Language::default())
}

/// The weight and the answers of each blank in a Cloze question.
fn gaps(question: &str) -> Vec<(usize, Vec<&str>)> {
    let gaps = question.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0);
    let gaps = gaps.map(|gap| gap.split_once(":SHORTANSWER:").unwrap());
    gaps.map(|(weight, answers)| (weight.parse().unwrap(), answers.split('~').collect())).collect()
}

#[test]
fn each_format_escapes_its_own_signs() {
    let cases = [
        ("3:1 = {a}", r"3\:1 \= \{a\}", "3:1 = &#123;a&#125;"),
        (r"~#\", r"\~\#\\", "&#126;&#35;&#92;"),
        ("a < b & 3/4", "a < b & 3/4", "a &lt; b &amp; 3/4"),
    ];
    for (text, in_gift, in_cloze) in cases {
        assert_eq!(gift::escaped(text), in_gift);
        assert_eq!(cloze::escaped(text), in_cloze);
    }
}

#[test]
fn both_formats_take_the_spellings_that_the_app_takes() {
    // TTH against HTT: the odds are 3 to 1.
    let quiz = english("kinds=odds&count=1", 1);
    let files = [quiz.to_gift(), quiz.to_moodle_xml()];
    for spelling in ["3/4", "0.75", ".75", "0,75", "75%", "75 %", "3 to 1"] {
        assert!(files[0].contains(&format!("=%100%{spelling}\n")), "{spelling}");
        let answer = format!("%100%{spelling}");
        assert!(gaps(&files[1]).iter().any(|(_, all)| all.contains(&&*answer)), "{spelling}");
    }
    assert!(files[0].contains(r"=%0%1\:3#That is the answer for the other word"));
}

#[test]
fn each_exercise_is_a_category_of_equal_questions_marked_as_the_app_marks() {
    for level in ["easy", "medium", "hard"] {
        for language in Language::all() {
            let quiz = Quiz::new(&set(&format!("edition=3&count=16&level={level}")), 3, language);
            let file = quiz.to_moodle_xml();
            assert_eq!(file.matches("type=\"category\"").count(), 16);
            let problems = Vec::from_iter(quiz.exercises.iter().flat_map(|it| &it.variants));
            let questions = Vec::from_iter(file.split("type=\"cloze\"").skip(1).map(gaps));
            assert_eq!(questions.len(), problems.len());
            let worth = |gaps: &[(usize, Vec<&str>)]| gaps.iter().map(|gap| gap.0).sum::<usize>();
            for (gaps, (_, problem)) in questions.iter().zip(problems) {
                assert_eq!(worth(gaps), worth(&questions[0]));
                assert_eq!(gaps.len(), problem.blanks().len());
                for ((_, answers), blank) in gaps.iter().zip(problem.blanks()) {
                    assert!(answers[0].starts_with("%100%"));
                    for answer in answers {
                        let (grade, rest) = answer[1..].split_once('%').unwrap();
                        let verdict = blank.mark(rest.split('#').next().unwrap()).unwrap();
                        assert_eq!(verdict == Verdict::Right, grade == "100", "{answer}");
                    }
                }
            }
        }
    }
}

#[test]
fn an_exercise_that_is_the_same_for_everyone_comes_once() {
    let quiz = english("kinds=unbeatable&count=1", 5);
    assert_eq!(quiz.to_moodle_xml().matches("type=\"cloze\"").count(), 1);
    assert_eq!(quiz.to_gift().matches("[plain]").count(), 3);
}

#[test]
fn categories_and_questions_sort_by_name_in_their_own_order() {
    let quiz = english("edition=2&kinds=odds&count=12", 11);
    let (gift, xml) = (quiz.to_gift(), quiz.to_moodle_xml());
    let problems: usize = quiz.exercises.iter().map(|exercise| exercise.variants.len()).sum();
    for (file, start, count) in [
        (&gift, "$CATEGORY", 24),
        (&gift, "::", 2 * problems),
        (&xml, "<category>", 12),
        (&xml, "<name>", problems),
    ] {
        let names = Vec::from_iter(file.lines().map(str::trim).filter(|it| it.starts_with(start)));
        assert!(names.len() == count && names.is_sorted(), "{names:?}");
    }
}

#[test]
fn the_largest_quiz_of_all_kinds_fits_an_upload_and_keeps_its_hints() {
    let set = set("edition=3&count=20&level=hard");
    for write in [Quiz::to_moodle_xml, Quiz::to_gift] {
        let file = Quiz::new(&set, 30, Language::all()[1]).fitted(write);
        assert!(file.len() <= MAX_BYTES && file.contains("%0%"), "{} bytes", file.len());
    }
}
