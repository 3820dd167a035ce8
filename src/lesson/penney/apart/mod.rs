//! `penney/apart`: each player tosses a coin of their own, in step.

mod cards;
mod model;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{self, Finish, Word};

use super::variants::{PLAYED, Played, Showing};
use super::words::{BIAS, coin_summary, pair_summary, read_coin, read_pair};
use crate::lesson::prelude::*;
use crate::text::messages::penney::apart as msg;
pub use model::Model;

pub const WORDS: Key = Key::subject("words", "HTH,HHT");
/// A position, numbered row by row.
const PICK: Key = Key::per_step("pick", "0");

const MAX_LETTERS: usize = penney::Apart::MAX_LETTERS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guess,
    One,
    Many,
    Positions,
    Brink,
    Ways,
    Solved,
    Winner,
    Waits,
    Yours,
}

impl Step {
    pub fn showing(self, batch: Option<u64>) -> Showing {
        match (self, batch) {
            (Self::One, Some(_)) => Showing::One,
            (Self::Many, Some(games)) => Showing::Many(games),
            _ => Showing::Nothing,
        }
    }
}

pub struct Apart {
    pub model: Solved<Model>,
    pub played: Played,
    /// The position whose equation is shown.
    pub picked: [usize; 2],
}

/// The message for a word with too many letters.
pub fn too_long(link: &Reader) -> Option<Text> {
    let letters = read_pair(link, WORDS).ok()?.iter().map(Word::letters).max()?;
    (letters > MAX_LETTERS).then(|| t!(msg::too_long, letters, limit = MAX_LETTERS))
}

impl Story for Apart {
    type Step = Step;

    const PATH: &str = "penney/apart";
    const KEYS: &[Key] = &[WORDS, BIAS, SEED, PLAYED, PICK];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H,T",
        "words=HH,HH",
        "words=HH,HT&p=3/5",
        "words=HHT,THH",
        "words=H,HTH&p=1/10",
        "words=HHHH,HHHT&p=1/1000",
        "words=HTHHTHTTH,HH",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let words = read_pair(link, WORDS)?;
        too_long(link).map_or(Ok(()), Err)?;
        let game = penney::Apart::new(&read_coin(link)?, &words).expect("the words were checked");
        let odds = link.job(&game)?;
        let model = link.solved((game, odds), Model::new);
        let number =
            (link.tally(PICK, MAX_LETTERS.pow(2) as u64 - 1) as usize).min(model.positions() - 1);
        let picked = [number / words[1].letters(), number % words[1].letters()];
        Ok(Self { model, played: Played::read(link), picked })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let can_play = self.model.batch().is_some();
        let all = [Guess, One, Many, Positions, Brink, Ways, Solved, Winner, Waits, Yours];
        all.into_iter().filter(|step| can_play || !matches!(step, One | Many)).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        cards::card(self, step)
    }

    fn summary(&self, _: Step) -> Text {
        Text::dotted([pair_summary(&self.model.words), coin_summary(&self.model.coin)])
    }
}

impl Apart {
    /// The step with one game, which has no `finish` while it is being uncovered.
    pub fn tell_one(&self, finish: Option<Finish>) -> StepCard {
        self.played.tell(t!(msg::one), finish, &self.model.names)
    }

    pub fn pick(&self, [row, column]: [usize; 2]) -> Act {
        Act::new().set(PICK, row * self.model.words[1].letters() + column)
    }
}
