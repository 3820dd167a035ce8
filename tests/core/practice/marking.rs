use proptest::prelude::*;
use suckerbet::math::penney::Word;
use suckerbet::math::practice::{Answer, AnswerError, Ask, Hint, Kind, Level, Mark, Odds, Task};
use suckerbet::math::{fraction, to_float};

use super::{find, sample, set, typed};
use crate::support::{exact, fair_race, race_on, seeded};

fn wrong(hint: Hint) -> Result<Mark, AnswerError> {
    Ok(Mark::Wrong(hint))
}

#[test]
fn pevzners_two_exercises_have_his_answers() {
    let exercises = set(&[Kind::Unbeatable, Kind::Table], 2, Level::Hard, 8).exercises(5);
    let answers = |place: usize| {
        let parts = exercises[place].parts().iter();
        parts.map(|part| typed(&part.answers()[0])).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(answers(0), "1/2 1/2 1/4");
    assert_eq!(answers(1), "1/2 1/4 1/2 1/2 1/2 3/4 3/4 1/2 1/2 1/2 1/4 1/2");
}

#[test]
fn right_answers_are_right_and_each_trap_gets_its_hint() {
    for part in sample().iter().flat_map(|exercise| exercise.parts()) {
        for answer in part.answers() {
            assert_eq!(part.mark(&typed(answer)), Ok(Mark::Right));
        }
        for (answer, hint) in part.traps() {
            assert_eq!(part.mark(&typed(answer)), wrong(hint.clone()), "{part:?}");
        }
    }
}

#[test]
fn any_equal_form_is_right_and_a_rounded_one_is_close() {
    for part in sample().iter().flat_map(|exercise| exercise.parts()) {
        let Answer::Number(value) = &part.answers()[0] else { continue };
        let unreduced = format!("{} / {}", value.numer() * 7, value.denom() * 7);
        assert_eq!(part.mark(&unreduced), Ok(Mark::Right));
        let ends = (value * fraction(1000, 1)).is_integer();
        let size = to_float(value);
        for rounded in [format!("{size:.3}").replace('.', ","), format!("{:.1} %", size * 100.0)] {
            assert_eq!(part.mark(&rounded), Ok(if ends { Mark::Right } else { Mark::Close }));
        }
    }
}

#[test]
fn chances_agree_with_the_gamblers_equations() {
    for exercise in sample() {
        let (Task::Odds { words: [a, b], coin } | Task::States { words: [a, b], coin }) =
            exercise.task()
        else {
            continue;
        };
        let chances = race_on(coin.clone(), &format!("{a},{b}")).solve().chances;
        let player = usize::from(exercise.kind() == Kind::Odds);
        assert_eq!(exercise.parts()[player].answers(), [Answer::Number(chances[player].clone())]);
    }
}

#[test]
fn every_winning_reply_counts_until_the_best_is_asked_for() {
    let easy = find(Kind::Beat, Level::Easy, "=HHTH&");
    for reply in Word::all(4).filter(|reply| reply.to_string() != "HHTH") {
        let wins = fair_race(&format!("{reply},HHTH")).solve().chances[0] > exact("1/2");
        assert_eq!(easy.parts()[0].mark(&reply.to_string()) == Ok(Mark::Right), wins);
    }
    let best = find(Kind::Beat, Level::Medium, "=HHTH&");
    let mark = |text| best.parts()[0].mark(text);
    assert_eq!(mark("ооор"), Ok(Mark::Right));
    assert_eq!(mark("THHT"), wrong(Hint::FlipRule));
    assert_eq!(mark("HTHT"), wrong(Hint::FollowsTheWord));
    assert_eq!(mark("HHTT"), wrong(Hint::DoesNotBeat(exact("1/2"))));
    assert_eq!(mark("HHTH"), Err(AnswerError::NotAReply(4)));
    assert_eq!(mark("HHT"), Err(AnswerError::NotAReply(4)));
}

#[test]
fn odds_are_marked_in_every_form() {
    let exercise = find(Kind::Odds, Level::Easy, "=HHT,THH&");
    let mark = |text| exercise.parts()[0].mark(text);
    for right in ["3:1", "3 to 1", "3 к 1", "6 : 2", "75%:25%", "3", "1,5:0,5"] {
        assert_eq!(mark(right), Ok(Mark::Right), "{right}");
    }
    assert_eq!(mark("1:1"), wrong(Hint::EvenRace));
    assert_eq!(mark("1:3"), wrong(Hint::OtherPlayer));
    assert_eq!(mark("3/4"), wrong(Hint::OddsAndChance));
    assert_eq!(mark("1:0.33"), Ok(Mark::Close));
    for unreadable in ["3:0", "3:", "-3:-1", "3:1:1", "three"] {
        assert_eq!(mark(unreadable), Err(AnswerError::Odds), "{unreadable}");
    }
}

#[test]
fn averaging_the_hosts_is_caught() {
    let exercise = find(Kind::Unknown, Level::Easy, "classic:3/5,devil:2/5");
    let mark = |text| exercise.parts()[1].mark(text);
    assert_eq!(mark("6/11"), Ok(Mark::Right));
    assert_eq!(mark("40%"), wrong(Hint::AveragedHosts));
    assert_eq!(mark("0.55"), Ok(Mark::Close));
    assert_eq!(mark("0.54"), Ok(Mark::Close));
    assert_eq!(mark("0.5454"), Ok(Mark::Close));
    assert_eq!(mark("0.546"), wrong(Hint::Rounding));
    assert_eq!(mark("0.5"), wrong(Hint::EvenDoors));
    assert_eq!(mark("55/100"), wrong(Hint::Method));
    assert!(mark("55").is_err());
}

#[test]
fn hosts_and_cards_follow_their_formulas() {
    let biased = find(Kind::Host, Level::Medium, "q=3/4&doors=3&opened=3");
    assert_eq!(biased.parts()[1].mark("4/7"), Ok(Mark::Right));
    assert_eq!(biased.parts()[1].mark("4/5"), wrong(Hint::OtherDoor));
    assert_eq!(biased.parts()[1].mark("2/3"), wrong(Hint::ClassicHost));

    let split = find(Kind::Split, Level::Easy, "vacant=3:5");
    assert_eq!(split.parts()[1].ask(), &Ask::Split(1));
    assert_eq!(split.parts()[1].mark("15/28"), Ok(Mark::Right));
    assert_eq!(split.parts()[1].mark("15/56"), wrong(Hint::LayoutAndSplit));
    assert_eq!(split.parts()[0].mark("15/64"), wrong(Hint::PlacesNotUsedUp));

    let choice = find(Kind::Choice, Level::Easy, "q=1/2");
    assert_eq!(choice.parts()[0].mark("11/17"), Ok(Mark::Right));
    assert_eq!(choice.parts()[0].mark("11/23"), wrong(Hint::NoChoice));
}

#[test]
fn a_wrong_correlation_is_traced_to_its_shift() {
    let exercise = find(Kind::Correlation, Level::Easy, "=HTT,TTH&");
    let mark = |text| exercise.parts()[0].mark(text);
    assert_eq!(mark("0 1 1"), Ok(Mark::Right));
    assert_eq!(mark("001"), wrong(Hint::SwappedWords));
    assert_eq!(mark("110"), wrong(Hint::ReversedDigits));
    assert_eq!(mark("000"), wrong(Hint::WrongShift(1)));
    assert_eq!(mark("11"), Err(AnswerError::Digits(3)));
}

#[test]
fn marking_never_panics() {
    let exercises = set(&Kind::ALL, 10, Level::Hard, 1).exercises(1);
    proptest!(seeded(300), |(text in "[0-9.,:/%e^ кHT-]{0,9}|\\PC{0,12}")| {
        _ = text.parse::<Odds>();
        for part in exercises.iter().flat_map(|exercise| exercise.parts()) {
            prop_assert_eq!(part.mark(&text).is_ok(), part.read(&text).is_ok());
        }
    });
}
