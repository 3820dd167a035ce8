//! The cycles, purses and counterexamples, set against the state equations and the shift diagram.

use std::collections::HashMap;

use suckerbet::jobs::Job;
use suckerbet::math::Fraction;
use suckerbet::math::penney::{Correlation, SolveStates, Word};
use suckerbet::math::practice::{Answer, AnswerError, Blank, Level, Phrase, Problem, Value};

use super::problems::{find, outcome, pool};
use crate::support::{coin, exact, race_on};

fn every(kind: &str) -> Vec<Problem> {
    let pools = Level::ALL.map(|level| pool(kind, level));
    assert!(pools.iter().all(|pool| pool.len() >= 30), "{:?}", pools.each_ref().map(Vec::len));
    pools.concat()
}

fn words(phrase: &Phrase) -> &[Word] {
    let Some(Value::Words(words)) = phrase.get("words") else { panic!("{phrase:?}") };
    words
}

fn heads(problem: &Problem) -> String {
    problem.givens().get("p").map_or("1/2".into(), Value::to_string)
}

fn outcomes<const N: usize>(blank: &Blank, texts: [&str; N]) -> [&'static str; N] {
    texts.map(|text| outcome(blank, text))
}

/// Each race that has been solved by its state equations.
#[derive(Default)]
struct Races(HashMap<String, Fraction>);

impl Races {
    fn chance(&mut self, heads: &str, word: &Word, rival: &Word) -> Fraction {
        if word == rival {
            return exact("1/2");
        }
        if word > rival {
            return exact("1") - self.chance(heads, rival, word);
        }
        let pair = format!("{word},{rival}");
        let solve = || SolveStates(race_on(coin(heads), &pair)).run().chances().swap_remove(0);
        self.0.entry(format!("{pair} {heads}")).or_insert_with(solve).clone()
    }

    fn beats(&mut self, heads: &str, word: &Word, rival: &Word) -> bool {
        self.chance(heads, word, rival) > exact("1/2")
    }
}

#[test]
fn a_word_is_right_just_when_it_closes_the_cycle() {
    let mut races = Races::default();
    for problem in every("cycle") {
        let given = words(problem.givens());
        let gaps = if given.len() == 2 && problem.blanks().len() == 2 {
            vec![1, 3]
        } else {
            vec![given.len()]
        };
        let mut cycle = given.to_vec();
        for (&gap, blank) in gaps.iter().zip(problem.blanks()) {
            let Answer::Word(right) = &blank.answers()[0] else { panic!("{blank:?}") };
            cycle.insert(gap, right.clone());
        }
        for (&gap, blank) in gaps.iter().zip(problem.blanks()) {
            for word in Word::all(given[0].letters()) {
                let mut tried = cycle.clone();
                tried[gap] = word.clone();
                let mut links = tried.iter().zip(tried.iter().cycle().skip(1));
                let closes = links.all(|(weaker, stronger)| races.beats("1/2", stronger, weaker));
                assert_eq!(outcome(blank, &word.to_string()) == "right", closes, "{tried:?}");
            }
        }
    }
}

#[test]
fn a_word_that_leaves_the_cycle_open_is_told_which_link_fails() {
    let cycle = find("cycle", Level::Easy, "=HHT,THH,TTH&");
    let marks = outcomes(&cycle.blanks()[0], ["орр", "THH", "HHH", "TTT"]);
    assert_eq!(marks, ["right", "given_word", "too_weak", "too_weak"]);
    assert_eq!(cycle.blanks()[0].mark("HTTH"), Err(AnswerError::NotAReply(3)));

    let gaps = &pool("cycle", Level::Hard)[0];
    let Answer::Word(second) = &gaps.blanks()[1].answers()[0] else { panic!("{gaps:?}") };
    assert_eq!(outcome(&gaps.blanks()[0], &second.to_string()), "backwards");
}

#[test]
fn a_word_is_right_just_when_it_breaks_the_rule() {
    let mut races = Races::default();
    for problem in every("counterexample") {
        let (a, p) = (&words(problem.givens())[0], heads(&problem));
        let wait = |word: &Word| Correlation::new(word, word).weight(&coin(&p).into());
        let count = |word: &Word| word.to_string().matches('H').count();
        for b in &Vec::from_iter(Word::all(a.letters())) {
            let mut breaks = |x: &Word, y: &Word| match problem.givens().name() {
                "equal_waits" => wait(x) == wait(y) && races.beats(&p, x, y),
                "shorter_wait" => wait(x) < wait(y) && !races.beats(&p, x, y),
                "longer_wait" => wait(x) > wait(y) && races.beats(&p, x, y),
                "fewer_heads" => count(x) < count(y) && races.beats(&p, x, y),
                rule => panic!("{rule}"),
            };
            let is_right = outcome(&problem.blanks()[0], &b.to_string()) == "right";
            assert_eq!(is_right, breaks(a, b) || breaks(b, a), "{:?} {b}", problem.givens());
        }
    }
}

#[test]
fn a_word_that_refutes_nothing_is_told_why() {
    // THTH takes 20 tosses and HTHH 18, yet THTH wins 9 games in 14.
    let rule = find("counterexample", Level::Medium, "=THTH&");
    let marks = outcomes(&rule.blanks()[0], ["HTHH", "HTHT", "TTHT", "THTH"]);
    assert_eq!(marks, ["right", "waits_equal", "wait_rule_holds", "given_word"]);
    let equal = find("counterexample", Level::Easy, "=HHT&");
    let marks = outcomes(&equal.blanks()[0], ["THH", "HTT", "TTH", "HTH"]);
    assert_eq!(marks, ["right", "right", "wait_rule_holds", "waits_differ"]);
}

#[test]
fn purses_are_the_correlations_and_the_seesaw_is_level_at_the_true_odds() {
    let mut races = Races::default();
    for problem in every("purses") {
        let ([a, b], p) = (words(problem.givens()), heads(&problem)) else { panic!("{problem:?}") };
        let held = [[a, a], [a, b], [b, b], [b, a]].map(|[winner, team]| {
            let correlation = Correlation::new(winner, team);
            Answer::Number(match problem.givens().name() {
                "in_jackpots" => correlation.at_half(),
                _ => correlation.weight(&coin(&p).into()),
            })
        });
        let level = Answer::Odds(races.chance(&p, a, b) / races.chance(&p, b, a));
        let keys = problem.blanks().iter().flat_map(|blank| blank.answers().to_vec());
        assert_eq!(Vec::from_iter(keys), [&held[..], &[level]].concat());
    }
}

#[test]
fn each_slip_in_the_casino_has_its_hint() {
    let casino = find("purses", Level::Easy, "=HTH,HHT&");
    let [own, rival, _, _, level] = casino.blanks() else { panic!("{casino:?}") };
    let marks = outcomes(own, ["5/4", "1", "1/4", "10", "2"]);
    let slips = ["one_purse", "jackpot_left_out", "stakes_for_jackpots", "gamblers_counted"];
    assert_eq!((marks[0], &marks[1..]), ("right", &slips[..]));
    let marks = outcomes(rival, ["0.25", "0", "1/2"]);
    assert_eq!(marks, ["right", "losers_hold_nothing", "other_ending"]);
    let marks = outcomes(level, ["2 к 4", "2:1", "1:1", "4:5", "1/3"]);
    assert_eq!(
        marks,
        ["right", "leads_for_wins", "equal_piles", "purses_for_leads", "odds_and_chance"]
    );
}
