use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::duel::{DUELS_PER_SLICE, Duels, Odds};
use super::reply::{shifted_replies, shifting_is_best};
use super::{Coin, MAX_SEARCHED_LETTERS, Word};
use crate::math::Fraction;
use crate::math::job::Job;

/// Finds the first player's best words, for each length from 1 to `letters` or to
/// [`MAX_SEARCHED_LETTERS`], whichever is less.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Coin, FindOpenings};
///
/// let openings = FindOpenings { coin: Coin::fair(), letters: 5 }.run();
/// let odds: Vec<_> = openings.iter().map(|opening| opening.odds.to_string()).collect();
/// assert_eq!(odds, ["1", "1", "2", "9/5", "17/9"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FindOpenings {
    /// What is tossed.
    pub coin: Coin,
    /// The greatest length.
    pub letters: usize,
}

/// The words of one length that lose least to their best reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// All that tie for best, in alphabetical order; never empty.
    pub words: Vec<Word>,
    /// The chance of the best reply to any of them.
    pub chance: Fraction,
    /// The advantage of that reply: its chance of winning over its chance of losing.
    pub odds: Fraction,
}

impl Job for FindOpenings {
    const NAME: &'static str = "penney/openings";
    type Output = Vec<Opening>;
    type State = (Option<Search>, Vec<Opening>);

    fn advance(&self, (search, found): &mut Self::State) -> Option<Vec<Opening>> {
        if found.len() >= self.letters.min(MAX_SEARCHED_LETTERS) {
            return Some(std::mem::take(found));
        }
        let under_way = search.get_or_insert_with(|| Search::new(&self.coin, found.len() + 1));
        if let Some(opening) = (0..DUELS_PER_SLICE).find_map(|_| under_way.step()) {
            found.push(opening);
            *search = None;
        }
        None
    }
}

/// A branch and bound over the words of one length.
///
/// The two shifted replies to a word show how much it loses at least. Words are taken in that
/// order and dropped once any reply does too well, so only a few meet all their replies.
pub struct Search {
    duels: Duels,
    letters: usize,
    shifting_is_best: bool,
    /// How many words have met their shifted replies.
    bounded: u64,
    /// The words still in the running, the most hopeful last.
    suspects: Vec<Suspect>,
    best: Option<(Vec<Word>, Odds)>,
}

struct Suspect {
    word: Word,
    /// The odds of its best reply so far.
    threat: Odds,
    /// The first threat, roughly. It orders the work, and decides nothing.
    hint: f64,
    /// How many of all replies it has met.
    met: u64,
}

impl Search {
    fn new(coin: &Coin, letters: usize) -> Self {
        Self {
            duels: Duels::new(coin, letters),
            letters,
            shifting_is_best: shifting_is_best(coin, letters),
            bounded: 0,
            suspects: Vec::new(),
            best: None,
        }
    }

    /// Plays a duel or two, and gives the answer once no word is left.
    fn step(&mut self) -> Option<Opening> {
        if self.bounded < 1 << self.letters {
            self.bound_next_word();
        } else if let Some(suspect) = self.suspects.pop() {
            self.examine(suspect);
        } else {
            let (mut words, odds) = self.best.take()?;
            words.sort();
            return Some(Opening { words, chance: odds.chance(), odds: odds.ratio() });
        }
        None
    }

    fn bound_next_word(&mut self) {
        let word = Word::numbered(self.bounded, self.letters);
        let threats = shifted_replies(&word).map(|reply| self.duels.odds(&reply, &word));
        let threat = threats.max_by(Odds::compare).expect("one shifted word is not the word");
        self.suspects.push(Suspect { word, hint: threat.approximate_chance(), threat, met: 0 });
        self.bounded += 1;
        if self.bounded == 1 << self.letters {
            self.suspects.sort_by(|a, b| b.hint.total_cmp(&a.hint));
        }
    }

    fn examine(&mut self, mut suspect: Suspect) {
        let standing = self.best.as_ref().map(|(_, best)| suspect.threat.compare(best));
        let has_met_all = self.shifting_is_best || suspect.met == 1 << self.letters;
        match (standing, &mut self.best) {
            (Some(Ordering::Greater), _) => {}
            _ if !has_met_all => {
                let reply = Word::numbered(suspect.met, self.letters);
                if reply != suspect.word {
                    let odds = self.duels.odds(&reply, &suspect.word);
                    suspect.threat = std::cmp::max_by(suspect.threat, odds, Odds::compare);
                }
                suspect.met += 1;
                self.suspects.push(suspect);
            }
            (Some(Ordering::Equal), Some((words, _))) => words.push(suspect.word),
            (_, best) => *best = Some((vec![suspect.word], suspect.threat)),
        }
    }
}
