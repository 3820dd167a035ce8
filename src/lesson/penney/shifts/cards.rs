//! What each step says and asks.

use std::cmp::Ordering;

use suckerbet::math::penney::{Correlation, Shift};
use suckerbet::math::{Fraction, fraction};

use super::{Sheet, Shifts, Step, msg};
use crate::lesson::prelude::*;
use crate::text::coins::{label_of, letters};

/// A longer overlap is pointed to, not spelled out.
const MAX_SPELLED_LETTERS: usize = 8;

pub fn card(story: &Shifts, step: Step) -> StepCard {
    let (words, sheet) = (&story.words, story.sheet(step));
    let [x, y] = [0, 1].map(|player| label_of(&words[player], player));
    let shifts = sheet.correlation.shifts();
    let [own, rival] = [0, 1].map(|top| Correlation::new(&words[top], &words[1 - top]).at_half());
    let call = |line, places: usize| {
        say(line).asking(digit_question(&shifts[places], comparing_hints(&shifts[places])))
    };
    // The word has slid on by the time that this verdict is read.
    let call_back = |line, places: usize| {
        let hint = t!(msg::in_that_row, digit = usize::from(shifts[places].agrees()));
        say(line).asking(digit_question(&shifts[places], [hint.clone(), hint]))
    };
    match step {
        Step::Idea if words[0] == words[1] => {
            say(t!(msg::idea_itself, x)).onward(t!(msg::slide_it))
        }
        Step::Idea => say(t!(msg::idea, x, y)).onward(t!(msg::slide_it)),
        Step::Guess(0) => call(t!(msg::guess_first, x, y), 0),
        Step::Guess(places) => call(t!(msg::guess, y), places),
        Step::Digit(places) if places + 1 == shifts.len() => say(finding(&sheet, &shifts[places])),
        Step::Digit(places) => say(finding(&sheet, &shifts[places])).onward(t!(msg::slide_on)),
        Step::Worth => {
            let ones = fraction(sheet.correlation.overlaps().count() as u64, 1);
            say(t!(msg::add_up)).asking(Ask::number(own, vec![(ones, t!(msg::counted_ones))]))
        }
        Step::Total if own == fraction(0, 1) => say(t!(msg::total_none, x, y)),
        Step::Total if words[0] == words[1] => say(t!(msg::total_itself, x, value = &own)),
        Step::Total => say(t!(msg::total, x, y, value = &own)),
        Step::Swap => say(t!(msg::swap, x, y, value = &own))
            .asking(swap_question(&own, &rival).held().recalled_as(t!(msg::swap_recap, x, y))),
        Step::Back(0) => call_back(t!(msg::back_first, x), 0),
        Step::Back(places) => call_back(t!(msg::guess, y = x), places),
        Step::Swapped => say(t!(msg::swapped, x, y, value = &rival)),
        Step::Compare => say(match own.cmp(&rival) {
            Ordering::Less => t!(msg::compare, leader = y),
            Ordering::Greater => t!(msg::compare, leader = x),
            Ordering::Equal => t!(msg::compare_equal),
        })
        .settling(Step::Swap),
    }
}

/// The hints are for a wrong 1 and a wrong 0.
fn digit_question(shift: &Shift, [not_one, not_zero]: [Text; 2]) -> Ask {
    Ask::choices([
        Answer::new(1, t!(msg::yes), shift.agrees()).if_wrong(not_one),
        Answer::new(0, t!(msg::no), !shift.agrees()).if_wrong(not_zero),
    ])
}

fn comparing_hints(shift: &Shift) -> [Text; 2] {
    let some_agree = shift.matches.contains(&true) && !shift.ends_early();
    [if some_agree { t!(msg::all_must) } else { Text::default() }, t!(msg::frame_only)]
}

fn swap_question(own: &Fraction, rival: &Fraction) -> Ask {
    Ask::choices([
        Answer::new("smaller", t!(msg::smaller), rival < own),
        Answer::new("same", t!(msg::same), rival == own).if_wrong(t!(msg::not_mutual)),
        Answer::new("bigger", t!(msg::bigger), rival > own),
    ])
}

/// Why a shift gets its digit.
pub fn finding(sheet: &Sheet, shift: &Shift) -> Text {
    let spell = |faces: &[u8], player| {
        let shown = letters(&faces[..faces.len().min(MAX_SPELLED_LETTERS)]);
        let more = if faces.len() > MAX_SPELLED_LETTERS { "…" } else { "" };
        Text::join([shown, more.into()], "").classed("word").toned(Tone::Player(player))
    };
    let above = spell(&shift.ending, sheet.top);
    let below = spell(&sheet.below.faces()[..shift.matches.len()], 1 - sheet.top);
    match shift.matches.iter().position(|same| !same) {
        Some(place) => t!(msg::differs, above, below, place = place + 1),
        None if shift.ends_early() => t!(msg::ends_early),
        None => t!(msg::agrees, above, below),
    }
}
