use std::collections::BTreeSet;

use suckerbet::math::lab::Question;
use suckerbet::math::practice::{Answer, Edition};

use super::*;
use crate::lesson::lab::PARTS;

fn english(text: &Text) -> String {
    text.plain_in(Language::default())
}

fn problems(kind: &str, level: Level) -> Vec<Problem> {
    Edition::LATEST.read_topics(kind).unwrap()[0].problems(level)
}

#[test]
fn every_problem_has_its_own_words_and_every_typical_mistake_its_hint() {
    for topic in Edition::LATEST.topics() {
        for problem in Level::ALL.into_iter().flat_map(|level| topic.problems(level)) {
            assert!(!statement(&problem).is_empty());
            let blanks = problem.blanks();
            let labels = BTreeSet::from_iter(blanks.iter().map(|it| english(&label(&problem, it))));
            assert_eq!(labels.len(), blanks.len(), "{labels:?}");
            for (_, trap) in blanks.iter().flat_map(Blank::traps) {
                assert_ne!(hint(topic, trap), method(topic), "{}", trap.name());
            }
            assert!(
                solution(&problem, &blanks[0], Language::default())
                    .scene()
                    .starts_with(topic.chapter())
            );
            assert_eq!(matches!(picture(&problem), Picture::Table(_)), topic.name() == "table");
        }
    }
}

#[test]
fn a_correlation_defines_k_wherever_it_asks_for_it() {
    for problem in Level::ALL.into_iter().flat_map(|level| problems("correlation", level)) {
        assert_eq!(english(&statement(&problem)).contains("K is"), problem.blanks().len() == 2);
    }
}

#[test]
fn a_story_states_its_exact_rates() {
    let told = english(&statement(&problems("story", Level::Easy)[0]));
    assert!(told.starts_with("10% of people") && told.contains("60% of the ill"), "{told}");
}

#[test]
fn a_solution_works_out_one_race_of_its_own_exercise() {
    let unbeatable = &problems("unbeatable", Level::Easy)[0];
    let link = solution(unbeatable, &unbeatable.blanks()[2], Language::default());
    assert_eq!(link.to_string(), "#/penney/conway?words=HT,TT&step=last");

    let is_hhh = |it: &&Problem| givens::words(it.givens())[0].to_string() == "HHH";
    let beats = problems("beat", Level::Easy);
    let beat = beats.iter().find(is_hhh).unwrap();
    assert_eq!(
        solution(beat, &beat.blanks()[0], Language::default()).get("words"),
        Some("HHH,THH")
    );
}

#[test]
fn a_cycle_is_drawn_and_told_in_one_order() {
    let problem = &problems("cycle", Level::Easy)[0];
    let told = english(&statement(problem)).replace('\u{a0}', " ");
    assert!(told.contains("B = THH beats A = HHT, and C = TTH beats B"), "{told}");
    let words = ["HHT", "THH", "TTH", ""].map(|word| word.parse().ok());
    assert_eq!(picture(problem), Picture::Cycle(words.to_vec()));
    assert_eq!(
        solution(problem, &problem.blanks()[0], Language::default()).get("words"),
        Some("TTH,HTT")
    );
}

#[test]
fn an_exam_question_opens_the_lab_on_its_own_answer_with_faces_in_the_readers_language() {
    for problem in Level::ALL.into_iter().flat_map(|level| problems("exam", level)) {
        let blank = &problem.blanks()[0];
        for language in Language::all() {
            let link: Link = solution(&problem, blank, language).to_string().parse().unwrap();
            let parts = PARTS.map(|key| key.text(&link).to_owned());
            let is_english =
                ["hit", "miss", "blue", "red"].iter().any(|it| parts.concat().contains(it));
            assert!(!is_english || language == Language::default(), "{parts:?}");
            let answer = Question::try_from(parts).unwrap().answer().unwrap();
            assert_eq!(blank.answers(), [Answer::Number(answer.value)]);
        }
    }
}
