use num_traits::One;

use super::correlation::overlap_lengths;
use super::{Coin, Die, Word};
use crate::math::Fraction;

/// Why a reply that ends as a word begins does well: what happens the first time that the word is
/// one toss from home. The three chances add up to 1.
///
/// ```
/// use suckerbet::math::penney::{Ambush, Coin};
///
/// let ambush = Ambush::new(&"HTH".parse()?, &"HHT".parse()?, &Coin::fair()).unwrap();
/// assert_eq!(format!("{} {}", ambush.sprung, ambush.finished), "1/2 1/4");
/// # Ok::<(), suckerbet::math::penney::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ambush {
    /// The chance that the reply has just won.
    pub sprung: Fraction,
    /// The chance that it has not, and the next toss completes the word.
    pub finished: Fraction,
    /// The chance that it has not, and the next toss is the wrong one.
    pub missed: Fraction,
}

impl Ambush {
    /// `None` unless `reply` is one letter followed by all of `word` but its last, and that start
    /// is not empty.
    pub fn new(word: &Word, reply: &Word, coin: &Coin) -> Option<Self> {
        let (&last, start) = word.faces().split_last()?;
        let reply = reply.faces();
        if start.is_empty() || reply[1..] != *start {
            return None;
        }
        let die = Die::from(coin.clone());
        // Tossing the reply after any tosses that lack the start brings the start for the first
        // time: with the reply's last letter, or earlier, where the two overlap.
        let wait: Fraction = overlap_lengths(start, start)
            .map(|length| die.chance_of(&start[..length]).recip())
            .sum();
        let early: Fraction =
            overlap_lengths(start, reply).map(|length| die.chance_of(&reply[length..])).sum();
        let sprung = wait * die.chance_of(reply) - early;
        let escaped = Fraction::one() - &sprung;
        let finished = &escaped * die.chance_of(&[last]);
        Some(Self { missed: escaped - &finished, sprung, finished })
    }
}
