use std::collections::VecDeque;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::pairings::Pairings;
use super::{Coin, Word};
use crate::math::Fraction;
use crate::math::job::Job;

/// Every coin word of one length against every other. Words are named by their index in
/// [`words`](Self::words).
///
/// ```
/// use suckerbet::math::penney::{Coin, Dominance};
///
/// let graph = Dominance::new(3, &Coin::fair()).unwrap();
/// let cycle: Vec<_> = graph.cycle().iter().map(|&word| graph.words()[word].to_string()).collect();
/// assert_eq!(cycle, ["HHT", "THH", "TTH", "HTT"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dominance {
    words: Vec<Word>,
    pairings: Pairings,
    replies: Vec<Vec<usize>>,
}

/// [`Dominance::new`] as a job.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tabulate {
    /// The length of the words.
    pub letters: usize,
    /// What is tossed.
    pub coin: Coin,
}

impl Job for Tabulate {
    const NAME: &'static str = "penney/table";
    type Output = Option<Dominance>;
    type State = ();

    fn advance(&self, (): &mut ()) -> Option<Self::Output> {
        Some(Dominance::new(self.letters, &self.coin))
    }
}

/// An arrow from a word to one that beats it more than half the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// The weaker word.
    pub from: usize,
    /// The stronger word.
    pub to: usize,
    /// Whether no word does better against `from`.
    pub best: bool,
}

/// Where best replies lead, when each is answered in its turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Climb {
    /// The start, and then each word that beats the one before. None comes twice.
    pub words: Vec<usize>,
    /// The place in `words` of the reply that beats the last of them; `None` if nothing does.
    pub returns_to: Option<usize>,
}

impl Dominance {
    /// The word lengths allowed.
    pub const LETTERS: RangeInclusive<usize> = 2..=5;

    /// Solves every pair; `None` if `letters` is outside [`LETTERS`](Self::LETTERS).
    pub fn new(letters: usize, coin: &Coin) -> Option<Self> {
        if !Self::LETTERS.contains(&letters) {
            return None;
        }
        let words: Vec<Word> = Word::all(letters).collect();
        let pairings = Pairings::new(&words, coin);
        let best_against = |word: usize| {
            let others = (0..words.len()).filter(|&other| other != word);
            let pairs = Vec::from_iter(others.map(|other| (other, word)));
            pairings.strongest(&pairs).into_iter().map(|(reply, _)| reply).collect()
        };
        let replies = (0..words.len()).map(best_against).collect();
        Some(Self { words, pairings, replies })
    }

    /// The words, in alphabetical order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The chance that `reply` comes before `word`; 1/2 for a word against itself.
    pub fn chance(&self, reply: usize, word: usize) -> &Fraction {
        self.pairings.chance(reply, word)
    }

    /// The [`chance`](Self::chance) as a float, which is far quicker to get.
    pub fn share(&self, reply: usize, word: usize) -> f64 {
        self.pairings.share(reply, word)
    }

    /// The advantage of `reply` over `word`: its chance of winning over its chance of losing.
    pub fn odds(&self, reply: usize, word: usize) -> Fraction {
        // The two chances share a denominator, and their numerators have no common factor.
        Fraction::new_raw(
            self.chance(reply, word).numer().clone(),
            self.chance(word, reply).numer().clone(),
        )
    }

    /// Whether `reply` wins more than half its games against `word`.
    pub fn beats(&self, reply: usize, word: usize) -> bool {
        self.pairings.beats(reply, word)
    }

    /// All the words that tie for best against `word`, even if they do not beat it.
    pub fn best_replies(&self, word: usize) -> &[usize] {
        &self.replies[word]
    }

    /// The first player's best choices: the words that lose least to their best reply.
    pub fn best_openings(&self) -> Vec<usize> {
        let games = Vec::from_iter(self.replies.iter().map(|best| best[0]).enumerate());
        self.pairings.strongest(&games).into_iter().map(|(word, _)| word).collect()
    }

    /// Every arrow, ordered by its weaker word.
    pub fn arrows(&self) -> Vec<Arrow> {
        let all = 0..self.words.len();
        let pairs = all.clone().flat_map(|from| all.clone().map(move |to| (from, to)));
        let arrow =
            |(from, to): (usize, usize)| Arrow { from, to, best: self.replies[from].contains(&to) };
        pairs.filter(|&(from, to)| self.beats(to, from)).map(arrow).collect()
    }

    /// The words that no other word beats.
    pub fn unbeaten(&self) -> Vec<usize> {
        (0..self.words.len()).filter(|&word| !self.beats(self.replies[word][0], word)).collect()
    }

    /// Every word that lies on some loop of best-reply arrows, in alphabetical order.
    pub fn words_on_cycles(&self) -> Vec<usize> {
        (0..self.words.len()).filter(|&word| self.path(word, word).is_some()).collect()
    }

    /// Whether an arrow is part of some loop of best-reply arrows.
    pub fn is_on_cycle(&self, arrow: Arrow) -> bool {
        arrow.best && self.path(arrow.to, arrow.from).is_some()
    }

    /// One loop of best replies, in the order of its arrows: the shortest through the first word
    /// that lies on any. Empty if there is no loop.
    pub fn cycle(&self) -> Vec<usize> {
        (0..self.words.len()).find_map(|word| self.path(word, word)).unwrap_or_default()
    }

    /// Follows best replies from `start` until a word comes again or cannot be beaten. Of replies
    /// that tie, it takes the first.
    pub fn climb(&self, start: usize) -> Climb {
        let mut words = vec![start];
        loop {
            let here = words[words.len() - 1];
            let reply = self.replies[here][0];
            if !self.beats(reply, here) {
                return Climb { words, returns_to: None };
            }
            match words.iter().position(|&word| word == reply) {
                None => words.push(reply),
                returns_to => return Climb { words, returns_to },
            }
        }
    }

    /// The shortest walk of one or more best-reply arrows from `start` to `goal`, without `goal`.
    fn path(&self, start: usize, goal: usize) -> Option<Vec<usize>> {
        let mut seen = vec![false; self.words.len()];
        let mut walks = VecDeque::from([vec![start]]);
        while let Some(walk) = walks.pop_front() {
            let here = walk[walk.len() - 1];
            for &next in self.replies[here].iter().filter(|&&next| self.beats(next, here)) {
                if next == goal {
                    return Some(walk);
                }
                if !std::mem::replace(&mut seen[next], true) {
                    walks.push_back([&walk[..], &[next]].concat());
                }
            }
        }
        None
    }
}
