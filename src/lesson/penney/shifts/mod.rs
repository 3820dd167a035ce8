//! `penney/shifts`: one word slides under the other, and the overlaps measure a head start.

mod cards;
pub mod export;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{Correlation, Die, Race, Word};

pub use cards::finding;

use super::words::{carrying, pair_summary, read_pair};
use crate::lesson::prelude::*;
use crate::text::messages::penney::shifts as msg;

pub const WORDS: Key = Key::subject("words", "HTTHTT,TTHTTH");
/// Where the reader has slid the lower word.
const AT: Key = Key::per_step("at", "");

/// The reader calls every digit of a word up to this long, in both directions.
const SHORT_WORD: usize = 6;
/// Of a longer one, only so many.
const FIRST_FEW: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Idea,
    Guess(usize),
    Digit(usize),
    Worth,
    Total,
    Swap,
    /// A digit with the words swapped.
    Back(usize),
    Swapped,
    Compare,
}

pub struct Shifts {
    pub words: [Word; 2],
    slid_to: Option<usize>,
}

/// What the diagram shows at one step.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// Whose word is on top. It is the second player's only while the words are swapped.
    pub top: usize,
    pub above: Word,
    pub below: Word,
    pub correlation: Correlation,
    /// The shift at which the lower word stands.
    pub at: usize,
    /// Whether the digit there is still to be called.
    pub is_asked: bool,
    /// How many rows are written down.
    pub known: usize,
    pub shows_worth: bool,
    pub shows_total: bool,
}

impl Sheet {
    pub fn letters(&self) -> usize {
        self.above.letters()
    }
}

impl Story for Shifts {
    type Step = Step;

    const PATH: &str = "penney/shifts";
    const KEYS: &[Key] = &[WORDS, AT];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=HTH,HHT",
        "words=H,T",
        "words=HTH,HTH",
        "words=HTHH,HT",
        "words=HHH,TTT",
        "words=HTHHTHTTHH,HHTHHTHTTH",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let slid_to = link.is_set(AT).then(|| link.tally(AT, Word::MAX_LETTERS as u64) as usize);
        Ok(Self { words: read_pair(link, WORDS)?, slid_to })
    }

    fn steps(&self) -> Vec<Step> {
        let [x, y] = &self.words;
        let called = if x.letters() <= SHORT_WORD { x.letters() } else { FIRST_FEW };
        let mut steps = vec![Step::Idea];
        for shift in 0..x.letters() {
            steps.extend((shift < called).then_some(Step::Guess(shift)));
            steps.push(Step::Digit(shift));
        }
        steps.extend([Step::Worth, Step::Total]);
        // The two numbers are on one scale only for words of one length.
        if x != y && x.letters() == y.letters() {
            steps.push(Step::Swap);
            steps.extend((0..x.letters()).filter(|_| x.letters() <= SHORT_WORD).map(Step::Back));
            steps.extend([Step::Swapped, Step::Compare]);
        }
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(cards::card(self, step))
    }

    fn summary(&self, _: Step) -> Text {
        pair_summary(&self.words)
    }

    /// Any two words can be slid, but only two that make a race go on to the other scenes.
    fn carried(&self) -> Vec<(&'static str, String)> {
        let is_race = Race::new(Die::fair_coin(), self.words.to_vec()).is_ok();
        carrying(self.words.iter().filter(|_| is_race))
    }

    fn numbered(&self, number: usize) -> Option<Step> {
        Some(match number.checked_sub(self.words[0].letters()) {
            None | Some(0) => Step::Digit(number - 1),
            Some(1) => Step::Worth,
            Some(_) => Step::Total,
        })
    }
}

impl Shifts {
    pub fn sheet(&self, step: Step) -> Sheet {
        let top = usize::from(matches!(step, Step::Swap | Step::Back(_) | Step::Swapped));
        let (above, below) = (self.words[top].clone(), self.words[1 - top].clone());
        let correlation = Correlation::new(&above, &below);
        let (home, known) = match step {
            Step::Idea | Step::Swap => (0, 0),
            Step::Guess(shift) | Step::Back(shift) => (shift, shift),
            Step::Digit(shift) => (shift, shift + 1),
            Step::Worth | Step::Total | Step::Swapped | Step::Compare => {
                (correlation.overlaps().next().map_or(0, |shift| shift.places), above.letters())
            }
        };
        let at = self.slid_to.unwrap_or(home).min(above.letters() - 1);
        let is_asked = match step {
            Step::Guess(_) | Step::Back(_) => at == home,
            Step::Idea | Step::Swap => self.slid_to.is_none(),
            _ => false,
        };
        let shows_total = matches!(step, Step::Total | Step::Swapped | Step::Compare);
        let shows_worth = shows_total || matches!(step, Step::Worth | Step::Back(_));
        Sheet { top, above, below, correlation, at, is_asked, known, shows_worth, shows_total }
    }

    /// Sliding on from a digit that has been called asks for the next one.
    pub fn slide(&self, step: Step, to: usize) -> Act {
        match step {
            Step::Digit(shift) if to == shift + 1 => Act::new().forward(),
            _ => Act::new().set(AT, to),
        }
    }
}
