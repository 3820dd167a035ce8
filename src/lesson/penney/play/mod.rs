//! `penney/play`: the bet itself, against the fox or a friend, with our coin or a real one.

mod cards;
pub mod dare;
mod numbered;
pub mod real_coin;
#[cfg(test)]
mod tests;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Position, Race, Session, Solution, Word, best_reply};
use suckerbet::math::pooled::Pool;

use super::matches::{self, GAMES, Match, TOSSED};
use super::playback::{SeededRace, Standing, after};
use super::problems::{checked_race, read_coin_word};
use super::voice::{CHALLENGE, Voice};
use super::words::{BIAS, carrying, coin_summary, pair_summary, read_coin, read_race};
use crate::lesson::pool::{pool_table, read_pool};
use crate::lesson::prelude::*;
use crate::text::coins::players_word;
use crate::text::messages::penney::play as msg;
use real_coin::{RealCoin, SHOWN, TOSSES};

/// With one word, the computer answers it.
pub const WORDS: Key = Key::subject("words", "HTH");
pub const SPEED: Key = Key::view("speed", "2");
pub const DESKS: Key = Key::progress("desks", "");
/// Shows the exact chances before the last step.
pub const ODDS: Key = Key::progress("odds", "off");

/// The games of the long run, and of each further batch.
pub const BATCH: u64 = 100;
pub const SECONDS_PER_TOSS: [f64; 5] = [1.0, 0.6, 0.35, 0.18, 0.07];
/// The guess that neither word has an edge, as the link keeps it.
const EVEN: &str = "even";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Pick,
    Guess,
    Match,
    Again,
    LongRun,
    Pool,
    Odds,
}

pub struct Play {
    pub voice: Voice,
    pub games: Match,
    solution: Solved<Solution>,
    pub real: Option<RealCoin>,
    pub desks: Pool,
    has_pool: bool,
    asks_for_odds: bool,
    pub said_even: bool,
    pub speed: u64,
    /// How far a numbered step has played.
    numbered: Option<Position>,
}

impl Story for Play {
    type Step = Step;

    const PATH: &str = "penney/play";
    const KEYS: &[Key] =
        &[WORDS, BIAS, SEED, SPEED, GAMES, TOSSED, TOSSES, SHOWN, DESKS, ODDS, CHALLENGE];
    const ASKS_FOR_NUMBERS: bool = false;
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=H",
        "words=HT",
        "words=H,T",
        "words=HHH&p=9/10",
        "words=HH,HTT&fox=off",
        "words=HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH",
        "tosses=HHTTHHTTHHHTHH",
        "tosses=",
        "challenge=on",
        "challenge=back&words=HHH&games=6&step=match",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let race = read_words(link)?;
        let real = RealCoin::read(link, &race)?;
        let solution = link.solved(race.clone(), Race::solve);
        let seed = link.seed();
        let numbered = link.step_number().and_then(|number| match &real {
            Some(real) => real.numbered_position(number),
            None => numbered::position(&race, seed, number),
        });
        let table = SeededRace { race, mean_length: solution.length.clone(), seed };
        Ok(Self {
            voice: Voice::read(link, WORDS),
            games: Match::read(link, table),
            solution,
            real,
            desks: link.or_else(DESKS, read_pool(link.text(DESKS)), Pool::default()),
            has_pool: link.mode() == Mode::Present || link.is_set(DESKS),
            asks_for_odds: link.switch(ODDS),
            said_even: link.answer_at(Step::Guess) == Some(EVEN),
            speed: link.or_else(SPEED, link.count(SPEED, 1..=SECONDS_PER_TOSS.len() as u64), 2),
            numbered,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = vec![Step::Pick, Step::Guess, Step::Match];
        if self.long_run() > 0 && self.real.is_none() {
            steps.extend([Step::Again, Step::LongRun]);
        }
        steps.extend(self.has_pool.then_some(Step::Pool));
        steps.push(Step::Odds);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        Some(self.card_at(step, &self.games.table.standing_at(self.goal(step))))
    }

    fn summary(&self, step: Step) -> Text {
        let is_reply_out = step != Step::Pick || !self.voice.has_fox();
        let words = is_reply_out.then(|| pair_summary(self.race().words()));
        let coin = self.race().die().coin().map(coin_summary);
        let real = self.real.as_ref().map(|_| t!(msg::real_summary));
        Text::dotted([words, coin, real].into_iter().flatten())
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying(self.race().words())
    }

    fn numbered(&self, _: usize) -> Option<Step> {
        Some(if self.numbered.is_some() { Step::Match } else { Step::Odds })
    }
}

pub fn read_words(link: &Reader) -> Result<Race, Text> {
    if link.items(WORDS).len() > 1 {
        return read_race(link, WORDS);
    }
    let (word, coin) = (read_coin_word(link.text(WORDS))?, read_coin(link)?);
    let best = link.solved((word.clone(), coin.clone()), |(word, coin)| best_reply(word, coin));
    checked_race(coin.into(), vec![word, Result::clone(&best)?.words.remove(0)])
}

impl Play {
    pub fn race(&self) -> &Race {
        &self.games.table.race
    }

    pub fn words(&self) -> [Word; 2] {
        [0, 1].map(|player| self.race().words()[player].clone())
    }

    pub fn labels(&self) -> [Text; 2] {
        [0, 1].map(|player| players_word(&self.race().words()[player], player))
    }

    pub fn chances(&self) -> &[Fraction] {
        &self.solution.chances
    }

    /// The player with the better chance, if there is one.
    fn favourite(&self) -> Option<usize> {
        let chances = self.chances();
        (chances[0] != chances[1]).then_some(usize::from(chances[1] > chances[0]))
    }

    /// How many games the long run has: fewer for long words, and none if one game is too long.
    fn long_run(&self) -> u64 {
        match Session::playable_games(&self.solution.length) {
            0 => 0,
            playable => playable.clamp(2, BATCH),
        }
    }

    pub fn shows_odds(&self, step: Step) -> bool {
        self.asks_for_odds || step == Step::Odds
    }

    /// How far our own coin has played at a step.
    pub fn goal(&self, step: Step) -> Position {
        let least = match step {
            _ if self.real.is_some() => return Position::default(),
            Step::Pick | Step::Guess | Step::Match | Step::Again => self.numbered,
            Step::LongRun | Step::Pool | Step::Odds => Some(after(self.long_run())),
        };
        least.unwrap_or_default().max(self.games.asked)
    }

    /// The real coin, with as many of its tosses shown as the step has reached.
    pub fn real_at(&self, step: Step) -> Option<RealCoin> {
        let least = match step {
            Step::Pool | Step::Odds => usize::MAX,
            _ => self.numbered.map_or(0, |position| position.tosses as usize),
        };
        self.real.clone().map(|real| real.showing_at_least(least))
    }

    /// How many of the players, from the first, may turn their coins.
    pub fn turning(&self, step: Step) -> usize {
        match step {
            Step::Odds if !self.desks.results().is_empty() => 0,
            Step::Pick | Step::Again | Step::Odds => 1 + usize::from(self.voice.are_two_people()),
            Step::Guess | Step::Match | Step::LongRun | Step::Pool => 0,
        }
    }

    pub fn turn(step: Step, player: usize, word: &Word) -> Act {
        match step {
            Step::Again => matches::clear().set(WORDS.item(player).within_step(), word),
            _ => Act::new().set(WORDS.item(player), word),
        }
    }

    /// The class's games, or else the score as it grew. `winners` are those of our own coin.
    pub fn table(&self, step: Step, winners: Vec<usize>) -> Option<Table> {
        let labels = self.labels().map(|word| t!(msg::wins_of, word));
        let has_desks = !self.desks.results().is_empty();
        if step == Step::Pool || step == Step::Odds && has_desks {
            return has_desks.then(|| pool_table(&self.desks, labels));
        }
        let winners = self
            .real_at(step)
            .map_or(winners, |real| real.games().iter().filter_map(|game| game.winner()).collect());
        let totals = winners.into_iter().scan([0, 0], |total, winner| {
            total[winner] += 1;
            Some([total[0] + total[1], total[0], total[1]].map(Cell::Count).into())
        });
        let [first, second] = labels;
        let table = Table { columns: vec![t!(msg::games), first, second], rows: totals.collect() };
        (!table.rows.is_empty()).then_some(table)
    }
}

/// The second person starts from the computer's word, so the game in hand goes on.
pub fn set_two_people(link: &Reader, are_two: bool) -> Act {
    let first = link.text(WORDS.item(0)).to_owned();
    if !are_two {
        return Act::new().set(WORDS, first);
    }
    let reply = read_words(link).map(|race| race.words()[1].to_string()).unwrap_or_default();
    Act::new().set_items(WORDS.within_step(), [first, reply])
}
