use super::{Coin, Correlation, Die, Race, RaceError, Word};
use crate::math::Fraction;
use crate::math::arithmetic::{difference, quotient, sum, total};

/// Conway's formula for B against A, with every step on the way:
/// odds = (AA − AB) / (BB − BA).
///
/// ```
/// use suckerbet::math::penney::{Coin, Conway};
///
/// let conway = Conway::new(&"TT".parse()?, &"HT".parse()?, &Coin::fair())?;
/// assert_eq!(conway.odds.to_string(), "3");
/// assert_eq!(conway.chances[1].to_string(), "3/4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conway {
    /// Whether the values are K(1/2), which suffices for a fair coin and equal lengths.
    /// Otherwise they are the general weights X∗Y.
    pub classic: bool,
    /// The correlations AA, AB, BB and BA.
    pub correlations: [Correlation; 4],
    /// What each overlap of each correlation contributes.
    pub terms: [Vec<Fraction>; 4],
    /// The sum of each correlation's terms.
    pub values: [Fraction; 4],
    /// AA − AB.
    pub numerator: Fraction,
    /// BB − BA.
    pub denominator: Fraction,
    /// The chance that B wins, over the chance that A wins.
    pub odds: Fraction,
    /// The chances of A and of B.
    pub chances: [Fraction; 2],
}

impl Conway {
    /// Which words each correlation compares, with 0 for A and 1 for B.
    pub const PAIRS: [[usize; 2]; 4] = [[0, 0], [0, 1], [1, 1], [1, 0]];

    /// Works the formula for two words that make a fair race.
    pub fn new(a: &Word, b: &Word, coin: &Coin) -> Result<Self, RaceError> {
        let race = Race::new(Die::from(coin.clone()), vec![a.clone(), b.clone()])?;
        let classic = coin.is_fair() && a.letters() == b.letters();
        let correlations =
            Self::PAIRS.map(|[x, y]| Correlation::new(&race.words()[x], &race.words()[y]));
        let terms: [Vec<Fraction>; 4] = correlations.each_ref().map(|correlation| {
            let overlaps = correlation.overlaps();
            overlaps
                .map(|shift| if classic { shift.term_at_half() } else { shift.weight(race.die()) })
                .collect()
        });
        let values: [Fraction; 4] = terms.each_ref().map(total);
        let [aa, ab, bb, ba] = &values;
        let numerator = difference(aa, ab);
        let denominator = difference(bb, ba);
        let odds = quotient(&numerator, &denominator);
        let both = sum(&numerator, &denominator);
        let chances = [quotient(&denominator, &both), quotient(&numerator, &both)];
        Ok(Self { classic, correlations, terms, values, numerator, denominator, odds, chances })
    }
}
