//! `penney/reply`: the reader's reply is ranked, the best one is built, and the best opening found.

mod cards;
pub mod inputs;
pub mod openings;
#[cfg(test)]
mod tests;

use suckerbet::math::penney::{
    BestReply, Coin, FindOpenings, MAX_SEARCHED_LETTERS, Opening, Race, RankReplies, Ranking,
    Recipe, TooLongToSearch, Word, best_reply,
};

use super::rivals::{some_of, with_rules};
use super::words::{BIAS, carrying, coin_summary, read_coin};
use crate::lesson::prelude::*;
use crate::text::coins::{joined, players_word};
use crate::text::messages::penney::reply as msg;
use inputs::{ATTEMPT, EXAMPLE, SECOND, WORD, read_attempt, read_opening};

/// Stands in for a fair coin, to show what a bias does to the recipe.
const BENT_COIN: &str = "1/3";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Try,
    Rank,
    Drop,
    Front,
    Compare,
    Rule,
    Counterexample,
    Bend,
    Search,
    Lengths,
    Openings,
}

type Search = Deferred<Result<Ranking, TooLongToSearch>>;

pub struct Replies {
    pub word: Word,
    pub coin: Coin,
    /// The reader's reply. On its way to something else it may equal the word.
    pub attempt: Word,
    /// The reader's coin, or [`BENT_COIN`] if theirs is fair.
    pub bent_coin: Coin,
    /// The reader's second word in the scenes before.
    second: Option<Word>,
    ranking: Search,
    bent_ranking: Search,
    openings: Deferred<Vec<Opening>>,
    is_embedded: bool,
}

impl Story for Replies {
    type Step = Step;

    const PATH: &str = "penney/reply";
    const KEYS: &[Key] = &[WORD, ATTEMPT, BIAS, SECOND];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H",
        "words=HT",
        "words=HHH&try=HHH",
        "words=HHH&p=9/10",
        "words=HTHHTHTTHHTTHTHH",
        "words=HTHHTHTTHHTTHTHH&p=3/5",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let (word, coin) = (read_opening(link)?, read_coin(link)?);
        let attempt = read_attempt(link, &word)?;
        let bent_coin = if coin.is_fair() { BENT_COIN.parse()? } else { coin.clone() };
        let search = |attempt: &Word, coin: &Coin| {
            link.deferred(&RankReplies {
                word: word.clone(),
                attempt: attempt.clone(),
                coin: coin.clone(),
            })
        };
        Ok(Self {
            ranking: search(&attempt, &coin),
            bent_ranking: search(&word, &bent_coin),
            openings: link
                .deferred(&FindOpenings { coin: coin.clone(), letters: MAX_SEARCHED_LETTERS }),
            second: link.text(SECOND).parse().ok(),
            is_embedded: link.mode() == Mode::Embed,
            word,
            coin,
            attempt,
            bent_coin,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::Try, Step::Rank];
        // One letter has one reply, and needs no recipe.
        if self.word.letters() > 1 {
            steps.extend([
                Step::Drop,
                Step::Front,
                Step::Compare,
                Step::Rule,
                Step::Counterexample,
            ]);
            steps.extend([Step::Bend, Step::Search].into_iter().filter(|_| self.is_searched()));
        }
        steps.extend([Step::Lengths, Step::Openings]);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        let card = cards::card(self, step)?;
        Some(if self.is_embedded && step == Step::Try { with_rules(card) } else { card })
    }

    fn summary(&self, _: Step) -> Text {
        Text::dotted([
            t!(msg::summary, word = players_word(&self.word, 0)),
            coin_summary(&self.coin),
        ])
    }

    /// The next scene needs a pair: the reader's own if it still makes a race, or else a good reply.
    fn carried(&self) -> Vec<(&'static str, String)> {
        let races = |second: &Word| {
            Race::new(self.coin.clone().into(), vec![self.word.clone(), second.clone()]).is_ok()
        };
        let second = self.second.clone().filter(races);
        let second = second.or_else(|| self.best()?.words.into_iter().next());
        let second =
            second.unwrap_or_else(|| Recipe::new(&self.word, &self.coin).better().word.clone());
        carrying([&self.word, &second])
    }

    fn awaits(&self, step: Step) -> Vec<Request> {
        let requests = match step {
            Step::Rank if self.is_searched() => vec![self.ranking.request()],
            Step::Bend | Step::Search => vec![self.bent_ranking.request()],
            Step::Lengths | Step::Openings => {
                let best = self.bent_ranking.request().filter(|_| !self.coin.is_fair());
                vec![best, self.openings.request()]
            }
            _ => Vec::new(),
        };
        requests.into_iter().flatten().collect()
    }
}

impl Replies {
    pub fn is_searched(&self) -> bool {
        self.word.letters() <= MAX_SEARCHED_LETTERS
    }

    /// The reader's reply among all the others.
    pub fn ranking(&self) -> Option<&Ranking> {
        self.ranking.output.as_deref()?.as_ref().ok()
    }

    /// All replies on the [`bent_coin`](Self::bent_coin).
    pub fn bent_ranking(&self) -> Option<&Ranking> {
        self.bent_ranking.output.as_deref()?.as_ref().ok()
    }

    fn best(&self) -> Option<BestReply> {
        match self.coin.is_fair() {
            true => best_reply(&self.word, &self.coin).ok(),
            false => self.bent_ranking().map(Ranking::best),
        }
    }

    /// The best reply in a sentence, with its named results.
    fn best_in_words(&self) -> Option<Text> {
        let best = self.best()?;
        let replies = named_words(&best.words, 1).named("reply", joined(&best.words));
        let wins = chance(&best.chance).named("win:2", &best.chance);
        Some(t!(msg::best_reply, word = players_word(&self.word, 0), replies, chance = wins))
    }

    /// The word and coin on which the popular rule is tried: the reader's if it visibly fails
    /// there, and otherwise the example.
    pub fn counterexample(&self) -> (Word, Coin) {
        let recipe = Recipe::new(&self.word, &self.coin);
        let falls_short = |chance| percent(chance) != percent(&recipe.better().chance);
        let fails = recipe.popular.as_ref().is_some_and(|popular| falls_short(&popular.chance));
        match EXAMPLE.parse() {
            Ok(example) if !fails => (example, Coin::fair()),
            _ => (self.word.clone(), self.coin.clone()),
        }
    }
}

fn named_words(words: &[Word], player: usize) -> Text {
    some_of(words.iter().map(|word| players_word(word, player)))
}
