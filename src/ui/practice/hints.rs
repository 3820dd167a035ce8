//! What is said to a student about an answer.

use suckerbet::math::practice::{AnswerError, Exercise, Hint, Kind, Mark, Standing};

use super::desk::Desk;
use super::wording::label;
use crate::lesson::messages::{hints as msg, practice};
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

/// The caption under the open exercise.
pub(super) fn feedback(desk: Desk) -> Text {
    if desk.has_other_work() && !desk.shows_answers() {
        return t!(practice::other_work);
    }
    let Some(exercise) = desk.exercise() else { return Text::default() };
    let (attempt, kind) = (desk.attempt(), exercise.kind());
    if desk.shows_answers() {
        return method(kind);
    }
    if attempt.standing(&exercise) == Standing::Solved {
        return if kind == Kind::Unbeatable { t!(practice::proved) } else { t!(practice::solved) };
    }
    let marks = attempt.marks(&exercise);
    let remark = marks.iter().enumerate().find_map(|(index, mark)| match mark {
        Some(Ok(Mark::Wrong(wrong))) => {
            Some(t!(practice::wrong, hint = about(&exercise, index, hint(wrong, kind))))
        }
        Some(Ok(Mark::Close)) => Some(about(&exercise, index, t!(practice::close))),
        _ => None,
    });
    match remark {
        Some(remark) => remark,
        None if desk.checked_nothing.get() => t!(practice::type_first),
        None if marks.iter().flatten().any(Result::is_err) => t!(practice::not_read),
        None if marks.contains(&Some(Ok(Mark::Right))) => t!(practice::right_so_far),
        None if desk.may_see_solution() => t!(practice::check_again).classed("hint"),
        None => t!(practice::try_first).classed("hint"),
    }
}

/// Says which field a remark is about, where there are several.
pub(super) fn about(exercise: &Exercise, part: usize, remark: Text) -> Text {
    match exercise.parts() {
        [_] => remark,
        parts => t!(practice::about, field = label(parts[part].ask()), remark),
    }
}

pub(super) fn unreadable(error: AnswerError) -> Text {
    match error {
        AnswerError::Number(error) => chance_problem(error),
        AnswerError::Odds => t!(msg::not_odds),
        AnswerError::Digits(count) => t!(msg::not_digits, count),
        AnswerError::Word(error) => error.into(),
        AnswerError::NotAReply(count) => t!(msg::not_a_reply, count),
    }
}

/// How exercises of a kind are solved.
pub fn method(kind: Kind) -> Text {
    match kind {
        Kind::Correlation => t!(msg::correlation_method),
        Kind::Odds => t!(msg::odds_method),
        Kind::Beat => t!(msg::beat_method),
        Kind::States => t!(msg::states_method),
        Kind::Unbeatable | Kind::Table => t!(msg::table_method),
        Kind::Host => t!(msg::host_method),
        Kind::Unknown => t!(msg::unknown_method),
        Kind::Split => t!(msg::split_method),
        Kind::Choice => t!(msg::choice_method),
    }
}

pub fn hint(hint: &Hint, kind: Kind) -> Text {
    match hint {
        Hint::Method => method(kind),
        Hint::Rounding => t!(msg::rounding),
        Hint::SwappedWords => t!(msg::swapped_words),
        Hint::ReversedDigits => t!(msg::reversed_digits),
        Hint::LetterByLetter => t!(msg::letter_by_letter),
        Hint::WrongShift(places) => t!(msg::wrong_shift, places = *places, digit = places + 1),
        Hint::PowersFromOne => t!(msg::powers_from_one),
        Hint::BinaryNumber => t!(msg::binary_number),
        Hint::EvenRace => t!(msg::even_race),
        Hint::OtherPlayer => t!(msg::other_player),
        Hint::OddsAndChance => t!(msg::odds_and_chance),
        Hint::OnlyWaits => t!(msg::only_waits),
        Hint::CrossTerms => t!(msg::cross_terms),
        Hint::FairCoin => t!(msg::fair_coin),
        Hint::OneWindow => t!(msg::one_window),
        Hint::NextToss(next) => {
            let [heads, tails] = next.each_ref().map(|state| match state.is_empty() {
                true => t!(msg::the_start),
                false => letters(state).classed("word"),
            });
            t!(msg::next_toss, heads, tails)
        }
        Hint::FollowsTheWord => t!(msg::follows_the_word),
        Hint::DoesNotBeat(chance) => t!(msg::does_not_beat, chance),
        Hint::NotBest(chance) => t!(msg::not_best, chance),
        Hint::FlipRule => t!(msg::flip_rule),
        Hint::EvenDoors => t!(msg::even_doors),
        Hint::NothingLearned => t!(msg::nothing_learned),
        Hint::ClassicHost => t!(msg::classic_host),
        Hint::OtherDoor => t!(msg::other_door),
        Hint::AllOtherDoors => t!(msg::all_other_doors),
        Hint::NotDivided => t!(msg::not_divided),
        Hint::AveragedHosts => t!(msg::averaged_hosts),
        Hint::CoinForEachCard => t!(msg::coin_for_each_card),
        Hint::PlacesNotUsedUp => t!(msg::places_not_used_up),
        Hint::OtherSeat => t!(msg::other_seat),
        Hint::LayoutAndSplit => t!(msg::layout_and_split),
        Hint::NoChoice => t!(msg::no_choice),
        Hint::EvenLayouts => t!(msg::even_layouts),
        Hint::OtherPlay => t!(msg::other_play),
    }
}
