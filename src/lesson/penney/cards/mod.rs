//! `penney/cards`: the game with a deck of cards, in which most tricks wins.

pub mod colours;
mod model;
mod steps;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{CardReply, Deck, Finish, ReplyCard};

use super::variants::{PLAYED, Played, Showing};
use crate::lesson::prelude::*;
use crate::text::messages::penney::{cards as msg, words};
use colours::{DECK, WORDS, read_game};
pub use model::Model;

const GAMES: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Tricks,
    Guess,
    One,
    Many,
    Small,
    Lead,
    Winner,
    Growth,
    Replies,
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

pub struct Cards {
    pub model: Solved<Model>,
    pub played: Played,
    /// The best reply to every word as long as the first.
    pub replies: Deferred<Vec<CardReply>>,
}

impl Story for Cards {
    type Step = Step;

    const PATH: &str = "penney/cards";
    const KEYS: &[Key] = &[WORDS, DECK, SEED, PLAYED];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=RRR,BRR&deck=5:0",
        "words=R,B&deck=4:4",
        "words=RB,BB&deck=3:4",
        "words=RRB,BBR&deck=1:1",
        "words=BRR,RRR&deck=20:4",
        "words=RB,BR&deck=0:1",
        "words=RR,RRB",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let game = read_game(link)?;
        let odds = link.job(&game)?;
        let model = link.solved((game, odds), Model::new);
        let card =
            ReplyCard::new(model.words[0].letters(), model.deck()).expect("the word was checked");
        Ok(Self { model, played: Played::read(link), replies: link.deferred(&card) })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let fits = |step: &Step| match step {
            Small => self.model.small_deals().is_some(),
            Growth => self.model.odds.growth.len() > 1,
            _ => true,
        };
        let all = [Tricks, Guess, One, Many, Small, Lead, Winner, Growth, Replies];
        all.into_iter().filter(fits).collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        steps::card(self, step)
    }

    fn summary(&self, _: Step) -> Text {
        let ([first, second], deck) = (self.model.names.clone(), self.model.deck());
        let deck = (deck != Deck::STANDARD).then(|| t!(msg::other_deck, deck = deck.to_string()));
        Text::dotted([t!(words::against, first, second), deck.unwrap_or_default()])
    }

    fn awaits(&self, step: Step) -> Vec<Request> {
        Vec::from_iter(self.replies.request().filter(|_| step == Step::Replies))
    }
}

impl Cards {
    /// The step with one game, which has no `finish` while it is being uncovered.
    pub fn tell_one(&self, finish: Option<Finish>) -> StepCard {
        self.played.tell(t!(msg::one), finish, &self.model.names)
    }
}
