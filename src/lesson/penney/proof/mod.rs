//! `penney/proof`: in the fox's casino, fair bets show why Conway's formula subtracts and divides.

mod cards;
pub mod casino;
pub mod ride;
pub mod seesaw;
#[cfg(test)]
mod tests;
mod wait;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{self, Face, Position, Race, Word};

use super::playback::{SeededRace, Standing, after};
use super::voice::Voice;
use super::words::{BIAS, carrying, coin_summary, pair_summary, read_race};
use crate::lesson::aliases;
use crate::lesson::key::STEP;
use crate::lesson::prelude::*;
use crate::lesson::story::Step as _;
use crate::text::coins::label_of;
use crate::text::messages::penney::proof as msg;
pub use cards::NOBODY;
use ride::{BETS, Ride};
use seesaw::{PILED, SHARE, Seesaw};

/// By default, the word with the longer wait wins.
pub const WORDS: Key = Key::subject("words", "THTH,HTHH");
/// Which game the first team plays alone, and how many of its tosses have been made.
const GAME: Key = Key::progress("game", "0");
const TOSSED: Key = Key::progress("tossed", "0");
/// How many real games have fallen on the seesaw.
const GAMES: Key = Key::progress("games", "0");

const MAX_COUNT: u64 = 1_000_000;
/// Past this many letters a word's gamblers are too many to pick from.
const MAX_SEARCHED_LETTERS: usize = 5;
/// The part on the mean wait, which the main path leaves out.
const DEEPER: [Step; 4] = [Step::Alone, Step::Repaid, Step::Waits, Step::Length];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Ride,
    Stake,
    Short,
    Worth,
    Team,
    Find,
    Found,
    Rivals,
    /// How far a word's team is ahead when that word wins.
    Lead(usize),
    Subtract,
    Fair,
    Seesaw,
    Divide,
    Games,
    Stakes,
    Alone,
    Repaid,
    Waits,
    Length,
    Formula,
}

/// The game that a step plays, as far as it is shown.
#[derive(Clone, Default, PartialEq)]
pub struct Shown {
    pub standing: Standing,
    /// The latest tosses of the game on the table, and how many it has had.
    pub tosses: Vec<Face>,
    pub length: u64,
    pub is_over: bool,
}

impl Shown {
    pub fn new(standing: Standing, game: &penney::Game) -> Self {
        let is_over = game.winner().is_some();
        Self { standing, tosses: game.recent().to_vec(), length: game.length(), is_over }
    }
}

pub struct Proof {
    pub voice: Voice,
    race: Race,
    pub casino: Solved<penney::Proof>,
    pub ride: Ride,
    pub seesaw: Seesaw,
    seed: u64,
    game: u64,
    tossed: u64,
    games: u64,
    goes_deeper: bool,
}

impl Story for Proof {
    type Step = Step;

    const PATH: &str = "penney/proof";
    const KEYS: &[Key] = &[WORDS, BIAS, SEED, BETS, GAME, TOSSED, PILED, SHARE, GAMES];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "words=HTH,HHT",
        "words=H,T",
        "words=HH,HTT&plan=conway",
        "words=HHT,TTH",
        "words=HHT,THH&p=3/5",
        "words=HHH,THH&p=99/100&plan=conway",
        "words=HHHHHHHHHHHHHHHHHHHHHHHHHHHHHH,TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT&plan=conway",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let race = read_race(link, WORDS)?;
        let casino = link.solved(race.clone(), |race| penney::Proof::new(race).expect("two words"));
        let seed = link.seed();
        Ok(Self {
            voice: Voice::alone(link),
            ride: Ride::read(link, &race, seed),
            seesaw: Seesaw::read(link, &casino),
            game: link.tally(GAME, MAX_COUNT),
            tossed: link.tally(TOSSED, MAX_COUNT),
            games: link.tally(GAMES, MAX_COUNT),
            goes_deeper: goes_deeper(link),
            race,
            casino,
            seed,
        })
    }

    fn steps(&self) -> Vec<Step> {
        use Step::*;
        let letters = self.word(0).letters();
        let is_searched = letters.max(self.word(1).letters()) <= MAX_SEARCHED_LETTERS;
        let is_needed = |step: &Step| match step {
            Short | Worth => letters > 1,
            Find => is_searched && letters > 1,
            Rivals => is_searched,
            Games => self.table(Games).is_some_and(|table| table.most_games() > 0),
            Stakes => self.casino.jackpot().is_some(),
            Alone | Repaid | Waits | Length => self.goes_deeper,
            _ => true,
        };
        let gamblers = [Ride, Stake, Short, Worth, Team, Find, Found, Rivals];
        let balance = [Lead(0), Lead(1), Subtract, Fair, Seesaw, Divide, Games, Stakes];
        [&gamblers[..], &balance, &DEEPER, &[Formula]]
            .concat()
            .into_iter()
            .filter(is_needed)
            .collect()
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        // The seesaw's card says nothing of how its games ended, so they need not be played.
        let table = self.table(step).filter(|_| step != Step::Games);
        let played = table.map(|table| table.played_to(self.goal(step)));
        let shown = played.map(|played| Shown::new(Standing::default(), played.game()));
        Some(self.card_at(step, &shown.unwrap_or_default()))
    }

    fn summary(&self, _: Step) -> Text {
        let coin = self.race.die().coin().map(coin_summary).unwrap_or_default();
        Text::dotted([pair_summary(self.race.words()), coin])
    }

    fn carried(&self) -> Vec<(&'static str, String)> {
        carrying(self.race.words())
    }
}

/// The lecture goes through the mean wait, and so does a link to one of its steps.
fn goes_deeper(link: &Reader) -> bool {
    let asked = link.text(STEP).trim().to_ascii_lowercase();
    let alias = match link.step_number() {
        Some(number @ 1..) => aliases::numbered(Proof::PATH, number),
        _ => aliases::renamed(Proof::PATH, &asked),
    };
    let is_lecture =
        link.link().get("plan").is_some_and(|plan| plan.eq_ignore_ascii_case("conway"));
    is_lecture || DEEPER.iter().any(|step| step.name() == alias.unwrap_or(&asked))
}

impl Proof {
    pub fn word(&self, player: usize) -> &Word {
        &self.race.words()[player]
    }

    pub fn labels(&self) -> [Text; 2] {
        [0, 1].map(|player| label_of(self.word(player), player))
    }

    /// From the shift diagram's worths to the seesaw, money is counted in jackpots where it can be.
    pub fn counts_jackpots(&self, step: Step) -> bool {
        let is_in_stakes = matches!(step, Step::Ride | Step::Stake | Step::Short | Step::Stakes);
        self.casino.jackpot().is_some()
            && !is_in_stakes
            && !DEEPER.contains(&step)
            && step != Step::Formula
    }

    /// So many stakes, as a step counts them.
    pub fn amount(&self, stakes: &Fraction, step: Step) -> Fraction {
        let jackpot = self.casino.jackpot().filter(|_| self.counts_jackpots(step));
        jackpot.map_or_else(|| stakes.clone(), |jackpot| stakes / jackpot)
    }

    /// What is played at a step, if anything is.
    pub fn table(&self, step: Step) -> Option<SeededRace> {
        let (race, mean_length, seed) = match step {
            Step::Team | Step::Alone | Step::Repaid => {
                let alone = Race::new(self.race.die().clone(), vec![self.word(0).clone()]).ok()?;
                (alone, self.casino.wait(0), self.seed.wrapping_add(self.game))
            }
            Step::Games => (self.race.clone(), &self.casino.length, self.seed),
            _ => return None,
        };
        Some(SeededRace { race, mean_length: mean_length.clone(), seed })
    }

    pub fn goal(&self, step: Step) -> Position {
        match step {
            Step::Team => Position { games: 0, tosses: self.tossed },
            Step::Alone | Step::Repaid => after(1),
            Step::Games => after(self.games),
            _ => Position::default(),
        }
    }

    /// Both endings, in stakes.
    pub fn export(&self) -> Table {
        let labels = self.labels();
        let row = |winner: usize| {
            let held = self.casino.payouts[winner].each_ref().map(|holdings| &holdings.total);
            let numbers =
                [held[0], held[1], &self.casino.leads[winner], &self.casino.chances[winner]];
            [Cell::Words(labels[winner].clone())]
                .into_iter()
                .chain(numbers.map(|it| Cell::Exact(it.clone())))
                .collect()
        };
        let [first, second] = labels.each_ref().map(|word| t!(msg::held_by, word));
        Table {
            columns: vec![t!(msg::ending), first, second, t!(msg::lead), t!(msg::chance)],
            rows: vec![row(0), row(1)],
        }
    }

    fn another_game(&self) -> Act {
        Act::new().set(GAME, (self.game + 1) % MAX_COUNT).clear(TOSSED)
    }
}
