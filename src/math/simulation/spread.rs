//! How far luck alone takes a sample from theory.

use std::ops::RangeInclusive;

use super::Tally;

/// Up to this variance the binomial law is summed term by term; past it the bell curve is as good.
const BELL_FROM: f64 = 200.0;

/// A normal variable lies within this many deviations of its mean 95 times in 100.
const Z_95: f64 = 1.959_964;

/// The binomial law: how a word's wins vary from one run to another.
///
/// ```
/// use suckerbet::math::simulation::Spread;
///
/// assert_eq!(Spread { games: 100, chance: 0.5 }.band(), 0.4..=0.6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    /// How many games a run has; at least 1.
    pub games: u64,
    /// The word's chance in each.
    pub chance: f64,
}

/// How a sample sits with theory, judged by the word that strays most.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// That word's index.
    pub word: usize,
    /// Its share less its chance.
    pub gap: f64,
    /// The part of all runs of this size in which that word strays at least as far.
    pub rarity: f64,
    /// What to make of it, given how many words had the chance to stray.
    pub surprise: Surprise,
}

/// How often luck alone does as much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surprise {
    /// In one run of 20, or more often.
    Ordinary,
    /// In one run of 1000, or more often.
    Unusual,
    /// More rarely still.
    Startling,
}

impl Spread {
    /// The gap between share and chance that 95 runs in 100 stay within, by the bell curve.
    pub fn reach(self) -> f64 {
        Z_95 * self.deviation()
    }

    fn deviation(self) -> f64 {
        (self.chance * (1.0 - self.chance) / self.games as f64).sqrt()
    }

    /// The shares that are left when the lowest and the highest 2.5% of runs are set aside.
    pub fn band(self) -> RangeInclusive<f64> {
        let Some(terms) = self.terms() else {
            return self.chance - self.reach()..=self.chance + self.reach();
        };
        let edge = |terms: &mut dyn Iterator<Item = &(u64, f64)>| {
            let mut passed = 0.0;
            let mut inside = terms.skip_while(|(_, chance)| {
                passed += chance;
                passed <= 0.025
            });
            inside.next().map_or(self.chance, |(wins, _)| *wins as f64 / self.games as f64)
        };
        edge(&mut terms.iter())..=edge(&mut terms.iter().rev())
    }

    /// The part of all runs in which the wins are at least as far from their mean as these.
    pub fn rarity(self, wins: u64) -> f64 {
        let games = self.games as f64;
        let distance = |wins: u64| (wins as f64 - games * self.chance).abs();
        let rarity = match self.terms() {
            Some(terms) => {
                // The slack keeps rounding from parting two counts that are equally far.
                let far = terms.iter().filter(|term| distance(term.0) >= distance(wins) - 1e-9);
                far.map(|term| term.1).sum()
            }
            None => both_tails((distance(wins) - 0.5).max(0.0) / (games * self.deviation())),
        };
        rarity.min(1.0)
    }

    /// Each number of wins that is not vanishingly rare, with its chance; `None` if there are many.
    fn terms(self) -> Option<Vec<(u64, f64)>> {
        let games = self.games as f64;
        let rarer = self.chance.min(1.0 - self.chance);
        if games * rarer * (1.0 - rarer) > BELL_FROM {
            return None;
        }
        // Counted for the rarer outcome, whose mean is small, so the first term cannot underflow.
        let last = self.games.min((games * rarer) as u64 + 200);
        let mut term = (games * (-rarer).ln_1p()).exp();
        let mut terms = Vec::new();
        for count in 0..=last {
            terms.push((if self.chance <= 0.5 { count } else { self.games - count }, term));
            term *= (games - count as f64) / (count + 1) as f64 * rarer / (1.0 - rarer);
        }
        if self.chance > 0.5 {
            terms.reverse();
        }
        Some(terms)
    }
}

impl Verdict {
    /// Sets a tally against each word's chance; `None` before the first game.
    pub fn new(tally: &Tally, chances: &[f64]) -> Option<Self> {
        let games = Some(tally.games()).filter(|&games| games > 0)?;
        // The last word wins whatever the others leave, so with two words there is one test.
        let tests = if chances.len() == 2 { 1 } else { chances.len() };
        let rarity = |word: usize| Spread { games, chance: chances[word] }.rarity(tally.wins[word]);
        let rarities = (0..tests).map(|word| (word, rarity(word)));
        let (word, rarity) = rarities.min_by(|a, b| a.1.total_cmp(&b.1))?;
        let surprise = match rarity * tests as f64 {
            0.05.. => Surprise::Ordinary,
            0.001.. => Surprise::Unusual,
            _ => Surprise::Startling,
        };
        Some(Self { word, gap: tally.share(word) - chances[word], rarity, surprise })
    }
}

/// The chance that a normal variable is at least `z` deviations from its mean, to within 2·10⁻⁷
/// (Abramowitz and Stegun, formula 7.1.26).
fn both_tails(z: f64) -> f64 {
    const COEFFICIENTS: [f64; 5] =
        [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
    let x = z / std::f64::consts::SQRT_2;
    let t = 1.0 / (1.0 + 0.3275911 * x);
    COEFFICIENTS.iter().fold(0.0, |sum, coefficient| (sum + coefficient) * t) * (-x * x).exp()
}
