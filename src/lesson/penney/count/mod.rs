//! `penney/count`: a point for every appearance of a word, in a fixed number of tosses.

mod cards;
mod model;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{self, CountOdds, Finish};

use super::variants::{PLAYED, Played, Showing};
use super::words::{BIAS, coin_summary, pair_summary, read_coin, read_pair};
use crate::lesson::prelude::*;
use crate::text::messages::penney::count as msg;
pub use model::Model;

pub const WORDS: Key = Key::subject("words", "HH,HT");
pub const WITHIN: Key = Key::input("within", "100");

const GAMES: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Points,
    Guess,
    One,
    Many,
    Places,
    Means,
    Short,
    Lead,
    Winner,
    Margins,
    Yours,
}

impl Step {
    pub fn showing(self) -> Showing {
        match self {
            Self::One => Showing::One,
            Self::Many => Showing::Many(GAMES),
            _ => Showing::Nothing,
        }
    }
}

pub struct Count {
    pub model: Solved<Model>,
    pub played: Played,
    /// The answer to [`Model::short_game`].
    short: Option<Deferred<CountOdds>>,
}

pub fn read_within(link: &Reader) -> Result<u64, Text> {
    link.count(WITHIN, 1..=penney::Count::MAX_TOSSES as u64)
}

/// What is wrong with the words together.
pub fn clash(link: &Reader) -> Option<Text> {
    let [first, second] = read_pair(link, WORDS).ok()?;
    (first == second).then(|| t!(msg::equal, word = &first))
}

impl Story for Count {
    type Step = Step;

    const PATH: &str = "penney/count";
    const KEYS: &[Key] = &[WORDS, BIAS, WITHIN, SEED, PLAYED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H,T&within=1",
        "words=HT,TH&within=20",
        "words=HTH,TH&within=20&p=3/5",
        "words=HHH,TTT&within=2",
        "words=H,HH&within=3&p=99/100",
        "words=HTHHTHTTHH,HHTHHTHTTH&within=12",
        "words=HH,HH",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let words = read_pair(link, WORDS)?;
        clash(link).map_or(Ok(()), Err)?;
        let (within, coin) = (read_within(link)? as usize, read_coin(link)?);
        let game =
            |tosses| penney::Count::new(&coin, &words, tosses).expect("the inputs were checked");
        let odds = link.job(&game(within))?;
        let model = link.solved((game(within), odds), Model::new);
        let short = model.short_game().map(|tosses| link.deferred(&game(tosses)));
        Ok(Self { model, played: Played::read(link), short })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let fits = |step: &Step| match step {
            Places => self.model.odds.windows[0] > 0,
            Short => self.short.is_some(),
            Margins => self.model.margins.is_some(),
            _ => true,
        };
        let all = [Points, Guess, One, Many, Places, Means, Short, Lead, Winner, Margins, Yours];
        all.into_iter().filter(fits).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        cards::card(self, step)
    }

    fn summary(&self, _: Step) -> Text {
        let Model { words, within, coin, .. } = &*self.model;
        Text::dotted([
            pair_summary(words),
            t!(msg::so_many_tosses, count = *within),
            coin_summary(coin),
        ])
    }

    fn awaits(&self, step: Step) -> Vec<Request> {
        self.short.iter().filter(|_| step == Step::Short).filter_map(Deferred::request).collect()
    }
}

impl Count {
    /// The step with one game, which has no `finish` while it is being uncovered.
    pub fn tell_one(&self, finish: Option<Finish>) -> StepCard {
        self.played.tell(t!(msg::one), finish, &self.model.names)
    }
}
