//! The steps, and what each one says and asks.

use std::cmp::Ordering;

use suckerbet::math::penney::{Correlation, Die, Race, Shift, Word};
use suckerbet::math::{Fraction, fraction};

use super::{Figure, msg};
use crate::ui::penney::coins::{label_of, letters};
use crate::ui::penney::words::Pair;
use crate::ui::prelude::*;

/// After this many, the reader has the rule, and the other shifts are only shown.
const GUESSED_SHIFTS: usize = 3;
/// A longer overlap is pointed to, not spelled out.
const MAX_SPELLED_LETTERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Idea,
    Guess(usize),
    Digit(usize),
    Worth,
    Total,
    Swap,
    Swapped,
    Compare,
}

pub fn steps(words: Option<[Word; 2]>) -> Vec<Step> {
    let mut steps = vec![Step::Idea];
    let Some([x, y]) = words else { return steps };
    for shift in 0..x.letters() {
        steps.extend((shift < GUESSED_SHIFTS).then_some(Step::Guess(shift)));
        steps.push(Step::Digit(shift));
    }
    steps.extend([Step::Worth, Step::Total]);
    // The two numbers are on one scale only for words of one length.
    if x != y && x.letters() == y.letters() {
        steps.extend([Step::Swap, Step::Swapped, Step::Compare]);
    }
    steps
}

pub fn released(words: Option<[Word; 2]>, number: usize) -> Step {
    match number.checked_sub(words.map_or(0, |[x, _]| x.letters())) {
        None | Some(0) => Step::Digit(number - 1),
        Some(1) => Step::Worth,
        Some(_) => Step::Total,
    }
}

/// Any two words can be slid, but only two that make a race go on to the other scenes.
pub fn carried(pair: Pair) -> Vec<(&'static str, String)> {
    let is_race = |words: [Word; 2]| Race::new(Die::fair_coin(), words.into()).is_ok();
    if pair.words().is_some_and(is_race) { pair.carried() } else { vec![("words", String::new())] }
}

pub fn tell(words: &[Word; 2], step: Step) -> StepCard {
    let figure = Figure::new(words, step);
    let [x, y] = [0, 1].map(|player| label_of(&words[player], player));
    let shifts = figure.correlation.shifts();
    let [own, rival] = [0, 1].map(|top| Correlation::new(&words[top], &words[1 - top]).at_half());
    match step {
        Step::Idea if words[0] == words[1] => {
            say(t!(msg::idea_itself, x)).onward(t!(msg::slide_it))
        }
        Step::Idea => say(t!(msg::idea, x, y)).onward(t!(msg::slide_it)),
        Step::Guess(places) => {
            let question = match places {
                0 => t!(msg::guess_first, x, y),
                _ => t!(msg::guess, y),
            };
            say(question).asking(digit_question(&shifts[places]))
        }
        Step::Digit(places) if places + 1 == shifts.len() => say(finding(&figure, &shifts[places])),
        Step::Digit(places) => say(finding(&figure, &shifts[places])).onward(t!(msg::slide_on)),
        Step::Worth => {
            let ones = fraction(figure.correlation.overlaps().count(), 1);
            say(t!(msg::add_up)).asking(Ask::number(own, vec![(ones, t!(msg::counted_ones))]))
        }
        Step::Total if own == fraction(0, 1) => say(t!(msg::total_none, x, y)),
        Step::Total if words[0] == words[1] => say(t!(msg::total_itself, x, value = &own)),
        Step::Total => say(t!(msg::total, x, y, value = &own)),
        Step::Swap => say(t!(msg::swap, x, y, value = &own))
            .asking(swap_question(&own, &rival).recalled_as(t!(msg::swap_recap, x, y))),
        Step::Swapped => say(t!(msg::swapped, x, y, value = &rival)),
        Step::Compare => say(match own.cmp(&rival) {
            Ordering::Less => t!(msg::compare, x, leader = y),
            Ordering::Greater => t!(msg::compare, x, leader = &x),
            Ordering::Equal => t!(msg::compare_equal, x),
        }),
    }
}

fn digit_question(shift: &Shift) -> Ask {
    let some_agree = shift.matches.contains(&true) && !shift.ends_early();
    let one = Answer::new(1, t!(msg::yes), shift.agrees());
    Ask::choices([
        one.if_wrong(if some_agree { t!(msg::all_must) } else { Text::default() }),
        Answer::new(0, t!(msg::no), !shift.agrees()).if_wrong(t!(msg::frame_only)),
    ])
}

fn swap_question(own: &Fraction, rival: &Fraction) -> Ask {
    Ask::choices([
        Answer::new("smaller", t!(msg::smaller), rival < own),
        Answer::new("same", t!(msg::same), rival == own).if_wrong(t!(msg::not_mutual)),
        Answer::new("bigger", t!(msg::bigger), rival > own),
    ])
}

/// Why a shift gets its digit.
pub fn finding(figure: &Figure, shift: &Shift) -> Text {
    let spell = |faces: &[u8], player| {
        let shown = letters(&faces[..faces.len().min(MAX_SPELLED_LETTERS)]);
        let more = if faces.len() > MAX_SPELLED_LETTERS { "…" } else { "" };
        Text::join([shown, more.into()], "").classed("word").toned(Tone::Player(player))
    };
    let above = spell(&shift.ending, figure.top);
    let below = spell(&figure.below.faces()[..shift.matches.len()], 1 - figure.top);
    match shift.matches.iter().position(|same| !same) {
        Some(place) => t!(msg::differs, above, below, place = place + 1),
        None if shift.ends_early() => t!(msg::ends_early),
        None => t!(msg::agrees, above, below),
    }
}
