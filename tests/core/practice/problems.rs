use suckerbet::math::penney::Correlation;
use suckerbet::math::practice::{Answer, Blank, Edition, Level, Phrase, Problem, Value, Verdict};

use super::{sample, typed};
use crate::support::{coin, exact};

pub fn pool(kind: &str, level: Level) -> Vec<Problem> {
    Edition::LATEST.read_topics(kind).unwrap()[0].problems(level)
}

/// The problem whose givens, written as a link, contain `text`.
pub fn find(kind: &str, level: Level, text: &str) -> Problem {
    let fits = |it: &Problem| format!("{}&", it.givens().link_to("")).contains(text);
    pool(kind, level).into_iter().find(fits).expect(text)
}

pub fn outcome(blank: &Blank, text: &str) -> &'static str {
    match blank.mark(text).unwrap() {
        Verdict::Right => "right",
        Verdict::Wrong(hint) => hint.name(),
        _ => "close",
    }
}

#[test]
fn waits_have_their_published_values() {
    for (word, wait) in [("HHH", "14"), ("HTH", "10"), ("HHT", "8"), ("HTHT", "20")] {
        let problem = find("wait", Level::Easy, &format!("={word}&"));
        assert_eq!(outcome(&problem.blanks()[0], wait), "right");
    }
    let problem = find("wait", Level::Hard, "=HTH&p=1/3");
    let marks = ["33/2", "27/2", "10", "3"].map(|text| outcome(&problem.blanks()[0], text));
    assert_eq!(marks, ["right", "no_overlaps", "fair_coin", "only_overlaps"]);
}

#[test]
fn waits_agree_with_the_autocorrelation() {
    for problem in pool("wait", Level::Hard) {
        let Some(Value::Words(words)) = problem.givens().get("words") else { panic!() };
        let coin = coin(&problem.givens().get("p").unwrap().to_string());
        let wait = Correlation::new(&words[0], &words[0]).weight(&coin.into());
        assert_eq!(problem.blanks()[0].answers(), [Answer::Number(wait)]);
    }
}

#[test]
fn stories_follow_bayes_rule_and_name_its_mistakes() {
    // Of 1,000 people, 9 who are ill test positive, and 99 who are well.
    let test = find("story", Level::Medium, "story=test&rate=1/100&hit=9/10&alarm=1/10");
    assert_eq!(outcome(&test.blanks()[0], "108/1000"), "right");
    let marks = ["9/108", "90%", "1%", "0.009"].map(|text| outcome(&test.blanks()[1], text));
    assert_eq!(marks, ["right", "reversed_condition", "evidence_ignored", "not_divided"]);
    for (q, pardon) in [("1/2", "1/3"), ("3/4", "3/7")] {
        let prisoners = find("story", Level::Medium, &format!("prisoners&q={q}"));
        assert_eq!(outcome(&prisoners.blanks()[1], pardon), "right");
    }
    let factories = find("story", Level::Hard, "prior=1/2,3/10,1/5&given=1/100,");
    assert_eq!(factories.blanks()[1].answers(), [Answer::Number(exact("5/21"))]);
}

#[test]
fn the_givens_open_the_worked_solution() {
    for exercise in sample() {
        let solution = exercise.solution().without("step").without("row");
        if solution.scene() != "penney/table" {
            assert_eq!(Problem::from(&exercise).givens().link_to(solution.scene()), solution);
        }
    }
}

#[test]
fn a_decimal_that_is_cut_off_is_close() {
    let blank = Blank::chance(Phrase::new("any"), exact("33/37"));
    for text in [".8918", "0,8919", "89.18%", "0.891", "0.89", "0.9"] {
        assert_eq!(outcome(&blank, text), "close", "{text}");
    }
    for text in ["0.8", "0.8917", "0.88"] {
        assert_eq!(outcome(&blank, text), "method", "{text}");
    }
}

#[test]
fn an_expression_is_exact_and_never_a_rounding() {
    let blank = Blank::chance(Phrase::new("any"), exact("5/7"));
    assert_eq!(outcome(&blank, "0.7"), "close");
    assert_eq!(outcome(&blank, "1-0.3"), "method");
    assert_eq!(outcome(&blank, "1-2/7"), "right");
}

#[test]
fn a_dash_between_whole_numbers_makes_odds_and_no_subtraction() {
    let odds = find("odds", Level::Easy, "=HHT,THH&");
    for text in ["3-1", "6 – 2", "3-to-1", "(3:1)"] {
        assert_eq!(outcome(&odds.blanks()[0], text), "right", "{text}");
    }
    assert_eq!(outcome(&odds.blanks()[0], "4-1"), "method");
}

#[test]
fn a_quiz_takes_the_spellings_that_students_use() {
    let takes = |blank: &Blank, texts: &[&str]| {
        let spellings = blank.right_spellings();
        assert_eq!(spellings[0], texts[0]);
        texts.iter().for_each(|text| assert!(spellings.contains(&text.to_string()), "{text}"));
    };
    let odds = find("odds", Level::Easy, "=HHT,THH&");
    takes(&odds.blanks()[0], &["3:1", "3 : 1", "3 to 1", "3 к 1", "3"]);
    takes(&odds.blanks()[1], &["3/4", ".75", "0.75", "0,75", "75%", "75 %"]);
    let certain = Blank::chance(odds.givens().clone(), exact("1"));
    takes(&certain, &["1", "100%", "100 %", "1.0"]);
    takes(&Blank::number(odds.givens().clone(), exact("33/32")), &["33/32", "1.03125"]);
    let beat = find("beat", Level::Hard, "=TTTTHH&");
    let reply = typed(&beat.blanks()[0].answers()[0]);
    let written = |heads, tails| reply.replace('H', heads).replace('T', tails);
    takes(&beat.blanks()[0], &[&reply, &written("O", "P"), &written("О", "Р")]);
}

#[test]
fn a_quiz_and_the_app_agree_on_every_kind() {
    for topic in Edition::LATEST.topics() {
        let problems = Level::ALL.into_iter().flat_map(|level| topic.problems(level)).step_by(23);
        for blank in problems.flat_map(|problem| problem.blanks().to_vec()) {
            let right = blank.right_spellings();
            assert!(blank.answers().iter().all(|answer| right.contains(&typed(answer))));
            for text in &right {
                assert_eq!(blank.mark(&text.to_lowercase()), Ok(Verdict::Right), "{text}");
            }
            for ((texts, hint), (wrong, _)) in blank.wrong_spellings().iter().zip(blank.traps()) {
                assert_eq!(texts[0], typed(wrong), "{hint:?}");
                assert!(texts.iter().all(|text| !right.contains(text)));
            }
        }
    }
}
