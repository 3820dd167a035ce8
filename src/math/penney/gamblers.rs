use num_traits::{One, Zero};

use super::correlation::overlap_lengths;
use super::{Die, Face, Race, Word};
use crate::math::arithmetic::{difference, product, quotient, total};
use crate::math::{Fraction, fraction};

/// Gamblers who back one word. Before each toss a new one stakes 1 on its first letter, and then
/// lets the winnings ride on each next letter, always at fair odds.
///
/// ```
/// use suckerbet::math::penney::{Die, Team, read_tosses};
///
/// let team = Team::new(&"HTH".parse()?, &Die::fair_coin());
/// let tosses = read_tosses("THHTH")?;
/// let purses: Vec<_> = team.gamblers(&tosses).map(|g| team.purse(g).to_string()).collect();
/// assert_eq!(purses, ["0", "0", "8", "0", "2"]);
/// assert_eq!(team.holdings(&tosses).total.to_string(), "10");
/// # Ok::<(), suckerbet::math::penney::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    word: Word,
    /// What a gambler holds after 0, 1, 2, … right letters.
    winnings: Vec<Fraction>,
}

/// One member of a [`Team`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gambler {
    /// How many tosses came before the first bet.
    pub joined: usize,
    /// How many bets have been won.
    pub right: usize,
    /// Whether the next bet was lost, and everything with it.
    pub bust: bool,
}

/// What a [`Team`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdings {
    /// The purse of each gambler who is still betting or has just won, the richest first.
    pub purses: Vec<Fraction>,
    /// Their sum. When the tosses end in the word X and the team backs Y, it is X∗Y.
    pub total: Fraction,
}

impl Team {
    /// The team that backs a word on this die.
    pub fn new(word: &Word, die: &Die) -> Self {
        let mut winnings = vec![Fraction::one()];
        for (right, &face) in word.faces().iter().enumerate() {
            winnings.push(quotient(&winnings[right], &die.chances()[usize::from(face)]));
        }
        Self { word: word.clone(), winnings }
    }

    /// The word that they back.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// What a gambler holds after 0, 1, 2, … right letters, up to the whole word.
    pub fn winnings(&self) -> &[Fraction] {
        &self.winnings
    }

    /// One gambler for each toss, as they stand after the last.
    pub fn gamblers(&self, tosses: &[Face]) -> impl Iterator<Item = Gambler> {
        (0..tosses.len()).map(move |joined| {
            let bets = || tosses[joined..].iter().zip(self.word.faces());
            let right = bets().take_while(|(toss, letter)| toss == letter).count();
            Gambler { joined, right, bust: right < bets().len() }
        })
    }

    /// What a gambler of this team holds.
    pub fn purse(&self, gambler: Gambler) -> Fraction {
        if gambler.bust { Fraction::zero() } else { self.winnings[gambler.right].clone() }
    }

    /// What the team holds after a game, finished or not. Only the latest tosses matter.
    pub fn holdings(&self, tosses: &[Face]) -> Holdings {
        let purse = |right: usize| self.winnings[right].clone();
        let mut purses: Vec<_> = overlap_lengths(tosses, self.word.faces()).map(purse).collect();
        purses.reverse();
        Holdings { total: total(&purses), purses }
    }
}

/// The gamblers' proof of Conway's formula, in the numbers of one race between A and B.
///
/// Fair bets pay back their stakes on average, and each team stakes 1 a toss. So for the team
/// that backs Y, the mean length of the game is P(A)·A∗Y + P(B)·B∗Y. Equating the two teams gives
/// P(A)·(A∗A − A∗B) = P(B)·(B∗B − B∗A).
///
/// ```
/// use suckerbet::math::penney::{Die, Proof, Race};
///
/// let race = Race::new(Die::fair_coin(), vec!["THTH".parse()?, "HTHH".parse()?])?;
/// let proof = Proof::new(&race).unwrap();
/// assert_eq!(format!("{} {}", proof.wait(0), proof.wait(1)), "20 18");
/// assert_eq!(proof.chances[0].to_string(), "9/14");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The teams that back A and B.
    pub teams: [Team; 2],
    /// `payouts[x][y]` is what the team of word `y` holds when word `x` wins: X∗Y.
    pub payouts: [[Holdings; 2]; 2],
    /// A∗A − A∗B and B∗B − B∗A: how far each team is ahead of the other when its word wins.
    pub leads: [Fraction; 2],
    /// The chance of B over the chance of A.
    pub odds: Fraction,
    /// The chances of A and of B.
    pub chances: [Fraction; 2],
    /// The mean number of tosses in a game.
    pub length: Fraction,
}

impl Proof {
    /// `None` unless the race has exactly two words.
    pub fn new(race: &Race) -> Option<Self> {
        let words: &[Word; 2] = race.words().try_into().ok()?;
        let teams = words.each_ref().map(|word| Team::new(word, race.die()));
        let payouts = words.each_ref().map(|x| teams.each_ref().map(|y| y.holdings(x.faces())));
        let leads = [0, 1].map(|x| difference(&payouts[x][x].total, &payouts[x][1 - x].total));
        let both = total(&leads);
        let chances = [1, 0].map(|other| quotient(&leads[other], &both));
        let length = total(&[0, 1].map(|x| product(&chances[x], &payouts[x][0].total)));
        Some(Self { teams, payouts, odds: quotient(&leads[0], &leads[1]), leads, chances, length })
    }

    /// The mean number of tosses until a word, 0 for A or 1 for B, when it runs alone.
    pub fn wait(&self, word: usize) -> &Fraction {
        &self.payouts[word][word].total
    }

    /// What a whole word pays, where both words pay alike and each letter doubles a purse: on a fair
    /// coin, with equal lengths. Counted in these, the payouts are K(1/2).
    pub fn jackpot(&self) -> Option<&Fraction> {
        let [first, second] = self.teams.each_ref().map(Team::winnings);
        let doubles = first.windows(2).all(|pair| pair[1] == &pair[0] + &pair[0]);
        first.last().filter(|_| doubles && first == second)
    }

    /// How far A's team is ahead per game, after so many wins of A and of B. It is 0 just when the
    /// wins are in the ratio of the chances.
    ///
    /// ```
    /// use suckerbet::math::penney::{Die, Proof, Race};
    ///
    /// let race = Race::new(Die::fair_coin(), vec!["HTH".parse()?, "HHT".parse()?])?;
    /// let proof = Proof::new(&race).unwrap();
    /// assert_eq!(proof.lead_per_game([1, 1]).to_string(), "2");
    /// assert_eq!(proof.lead_per_game([1, 2]).to_string(), "0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn lead_per_game(&self, wins: [u64; 2]) -> Fraction {
        let games = wins[0].saturating_add(wins[1]).max(1);
        let [first, second] = [0, 1].map(|x| product(&self.leads[x], &fraction(wins[x], games)));
        difference(&first, &second)
    }

    /// The word that has the longer wait and still wins more often, if there is one.
    pub fn slow_winner(&self) -> Option<usize> {
        (0..2).find(|&x| self.wait(x) > self.wait(1 - x) && self.chances[x] > self.chances[1 - x])
    }
}
