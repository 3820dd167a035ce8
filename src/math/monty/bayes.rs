use num_traits::Zero;

use crate::math::Fraction;

/// Bayes' rule as a table, over any hypotheses of which exactly one is true.
///
/// ```
/// use suckerbet::math::{fraction, monty::Bayes};
///
/// let third = fraction(1, 3);
/// let likelihoods = [fraction(1, 2), fraction(1, 1), fraction(0, 1)];
/// let bayes = Bayes::new(likelihoods.map(|likelihood| (third.clone(), likelihood))).unwrap();
/// assert_eq!(bayes.rows[1].posterior, fraction(2, 3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bayes {
    /// One row for each hypothesis, in the order given.
    pub rows: Vec<BayesRow>,
    /// The chance of what was seen: the sum of the joint chances.
    pub evidence: Fraction,
}

/// One hypothesis in a [`Bayes`] table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BayesRow {
    /// Its chance beforehand.
    pub prior: Fraction,
    /// The chance of what was seen, if it is true.
    pub likelihood: Fraction,
    /// The prior times the likelihood.
    pub joint: Fraction,
    /// Its chance afterwards: its share of the evidence.
    pub posterior: Fraction,
}

impl Bayes {
    /// The table for pairs of prior and likelihood; `None` if what was seen has no chance at all.
    pub fn new(hypotheses: impl IntoIterator<Item = (Fraction, Fraction)>) -> Option<Self> {
        let hypotheses: Vec<_> = hypotheses.into_iter().collect();
        let evidence: Fraction = hypotheses.iter().map(|(prior, chance)| prior * chance).sum();
        if evidence.is_zero() {
            return None;
        }
        let rows = hypotheses.into_iter().map(|(prior, likelihood)| {
            let joint = &prior * &likelihood;
            BayesRow { prior, likelihood, posterior: &joint / &evidence, joint }
        });
        Some(Self { rows: rows.collect(), evidence })
    }
}
