//! A race in which each player tosses a coin of their own, in step.

use num_bigint::BigInt;
use num_traits::Zero;
use serde::{Deserialize, Serialize};

use super::matcher::Matcher;
use super::{Coin, Face, Finish, HEADS, Move, Race, Split, TAILS, Word};
use crate::math::Fraction;
use crate::math::arithmetic::over_one_denominator;
use crate::math::job::Job;
use crate::math::linear::Elimination;

/// Two words, each on a coin of its own. They may be equal. As a job, it finds their chances.
///
/// A position is the number of letters that each word has spelled.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Apart, Coin};
///
/// let odds = Apart::new(&Coin::fair(), &["HT".parse()?, "HH".parse()?])?.run();
/// assert_eq!(odds.split().tie.to_string(), "17/121");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Apart {
    alone: [Race; 2],
}

/// Why two words cannot race on separate coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ApartError {
    /// A word has this many letters, more than [`Apart::MAX_LETTERS`].
    #[error("a word of {0} letters is too long")]
    TooLong(usize),
    /// A word uses a face that a coin lacks.
    #[error("a word is not on the coin")]
    NotOnCoin,
}

/// One way for the two coins to fall: one term of a position's first-step equation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TossPair {
    /// What each coin shows.
    pub faces: [Face; 2],
    /// The chance of that.
    pub chance: Fraction,
    /// Each word's progress afterwards; all its letters if it has appeared.
    pub position: [usize; 2],
    /// How that ends the game, if it does.
    pub finish: Option<Finish>,
}

/// The exact answer to an [`Apart`], from every position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ApartOdds {
    letters: [usize; 2],
    wins: [Vec<BigInt>; 2],
    total: BigInt,
}

impl ApartOdds {
    /// The chances before the first toss.
    pub fn split(&self) -> Split {
        self.split_at(0)
    }

    /// The chances from a position; `None` if the game is over there.
    pub fn split_from(&self, position: [usize; 2]) -> Option<Split> {
        let is_open = position[0] < self.letters[0] && position[1] < self.letters[1];
        is_open.then(|| self.split_at(unknown(position, self.letters)))
    }

    fn split_at(&self, unknown: usize) -> Split {
        Split::new(self.wins.each_ref().map(|wins| &wins[unknown]), &self.total)
    }
}

fn unknown(position: [usize; 2], letters: [usize; 2]) -> usize {
    position[0] * letters[1] + position[1]
}

impl Apart {
    /// The longest word allowed.
    pub const MAX_LETTERS: usize = 8;

    /// Checks the words.
    pub fn new(coin: &Coin, words: &[Word; 2]) -> Result<Self, ApartError> {
        let alone = |word: &Word| match word.letters() {
            ..=Self::MAX_LETTERS => Matcher::alone(coin, word).map_err(|_| ApartError::NotOnCoin),
            letters => Err(ApartError::TooLong(letters)),
        };
        Ok(Self { alone: [alone(&words[0])?, alone(&words[1])?] })
    }

    /// Each word by itself on its coin, as [`Wait`](super::Wait) takes it.
    pub fn alone(&self) -> &[Race; 2] {
        &self.alone
    }

    /// The first-step equations: each open position, with the four ways on from it.
    pub fn equations(&self) -> Vec<([usize; 2], [TossPair; 4])> {
        let letters = self.letters();
        let matchers = self.alone.each_ref().map(Matcher::new);
        let pairs = [[HEADS, HEADS], [HEADS, TAILS], [TAILS, HEADS], [TAILS, TAILS]];
        let toss = |from: [usize; 2], faces: [Face; 2]| {
            let moves = [0, 1].map(|word| matchers[word].next(from[word], faces[word]));
            let position = [0, 1].map(|word| match moves[word] {
                Move::To(spelled) => spelled,
                Move::Win(_) => letters[word],
            });
            let chance = self.alone[0].die().chance_of(&faces);
            TossPair { faces, chance, position, finish: Finish::of(moves) }
        };
        let positions = (0..letters[0]).flat_map(|a| (0..letters[1]).map(move |b| [a, b]));
        positions.map(|from| (from, pairs.map(|faces| toss(from, faces)))).collect()
    }

    fn letters(&self) -> [usize; 2] {
        self.alone.each_ref().map(|race| race.words()[0].letters())
    }

    /// The equations in whole numbers, with a right-hand side for each word's win.
    fn rows(&self) -> Vec<Vec<BigInt>> {
        let letters = self.letters();
        let size = letters[0] * letters[1];
        let row = |(from, tosses): ([usize; 2], [TossPair; 4])| {
            let (shares, sides) =
                over_one_denominator(&tosses.each_ref().map(|toss| toss.chance.clone()));
            let mut row = vec![BigInt::zero(); size + 2];
            row[unknown(from, letters)] = sides;
            for (toss, share) in tosses.iter().zip(shares) {
                match toss.finish {
                    None => row[unknown(toss.position, letters)] -= share,
                    Some(Finish::Win(word)) => row[size + word] += share,
                    Some(Finish::Tie) => {}
                }
            }
            row
        };
        self.equations().into_iter().map(row).collect()
    }
}

/// An [`Apart`] being solved.
#[derive(Default)]
pub struct Solving(Option<Elimination>);

impl Job for Apart {
    const NAME: &'static str = "penney/apart";
    type Output = ApartOdds;
    type State = Solving;

    fn advance(&self, Solving(state): &mut Solving) -> Option<ApartOdds> {
        let elimination = state.get_or_insert_with(|| Elimination::new(self.rows()));
        if !elimination.is_done() {
            elimination.step().expect("the game can end from every position");
            return None;
        }
        let [first, second] = [0, 1].map(|word| elimination.solution(word));
        let wins = [first.numerators, second.numerators];
        Some(ApartOdds { letters: self.letters(), wins, total: first.denominator })
    }

    fn progress(&self, Solving(state): &Solving) -> Option<f32> {
        state.as_ref().map(Elimination::progress)
    }
}
