//! What two teams of gamblers hold at each ending, and the wins that level their seesaw.

use num_traits::{One, Zero};

use crate::math::penney::{Coin, Proof, Race, Word};
use crate::math::practice::pools::coin;
use crate::math::practice::{Blank, Edition, Hint, Level, Phrase, Problem, Topic, Value};
use crate::math::{Fraction, fraction};

#[derive(Debug)]
pub struct Purses;

impl Topic for Purses {
    fn name(&self) -> &'static str {
        "purses"
    }

    fn chapter(&self) -> &'static str {
        "penney"
    }

    fn since(&self) -> Edition {
        Edition::Third
    }

    fn problems(&self, level: Level) -> Vec<Problem> {
        match level {
            Level::Easy => races([3, 3], &Coin::fair()),
            Level::Medium => races([4, 4], &Coin::fair()),
            Level::Hard => [races([3, 4], &Coin::fair()), races([3, 3], &coin(1, 3))].concat(),
        }
    }
}

fn races([first, second]: [usize; 2], coin: &Coin) -> Vec<Problem> {
    let pairs = Word::all(first).flat_map(|a| Word::all(second).map(move |b| [a.clone(), b]));
    pairs.filter_map(|words| problem(words, coin)).collect()
}

fn casino(words: &[Word; 2], coin: &Coin) -> Option<Proof> {
    Proof::new(&Race::new(coin.clone().into(), words.to_vec()).ok()?)
}

/// `None` unless the race is uneven, and a losing team can have something to subtract.
fn problem(words: [Word; 2], coin: &Coin) -> Option<Problem> {
    let proof = casino(&words, coin)?;
    let losers_hold_nothing =
        (0..2).all(|winner| proof.payouts[winner][1 - winner].total.is_zero());
    if proof.odds.is_one() || losers_hold_nothing {
        return None;
    }
    let mut blanks = Vec::from_iter(ENDINGS.map(|[winner, team]| purse(&proof, winner, team)));
    blanks.push(seesaw(&proof));
    if !coin.is_fair() {
        let fair = casino(&words, &Coin::fair())?;
        let purses = ENDINGS.map(|[winner, team]| fair.payouts[winner][team].total.clone());
        let mistakes = blanks.into_iter().zip(purses.into_iter().chain([fair.odds.recip()]));
        blanks = mistakes.map(|(blank, wrong)| blank.trap(wrong, Hint::FairCoin)).collect();
    }
    let unit = if proof.jackpot().is_some() { "in_jackpots" } else { "in_stakes" };
    let givens = Phrase::new(unit)
        .with("words", Value::Words(words.to_vec()))
        .with("p", Value::Number(coin.heads().clone()));
    Some(Problem::new(&Purses, givens, blanks))
}

/// Each winner, with its own team and then the other.
const ENDINGS: [[usize; 2]; 4] = [[0, 0], [0, 1], [1, 1], [1, 0]];

/// What a team holds when `winner` ends the game: in jackpots where the proof counts them.
fn purse(proof: &Proof, winner: usize, team: usize) -> Blank {
    let amount = |stakes: &Fraction| proof.jackpot().map_or(stakes.clone(), |it| stakes / it);
    let held = &proof.payouts[winner][team];
    let ask =
        Phrase::new("purse").with("winner", Value::Count(winner)).with("team", Value::Count(team));
    let mut blank = Blank::number(ask, amount(&held.total));
    if let Some(richest) = held.purses.first() {
        blank = blank.trap(amount(richest), Phrase::new("one_purse"));
    }
    blank = if team == winner {
        blank
            .trap(amount(&(&held.total - &held.purses[0])), Phrase::new("jackpot_left_out"))
            .trap(amount(&proof.leads[winner]), Phrase::new("lead_for_purse"))
    } else {
        blank
            .trap(Fraction::zero(), Phrase::new("losers_hold_nothing"))
            .trap(amount(&proof.payouts[team][winner].total), Phrase::new("other_ending"))
    };
    blank
        .trap(held.total.clone(), Phrase::new("stakes_for_jackpots"))
        .trap(fraction(held.purses.len(), 1), Phrase::new("gamblers_counted"))
}

/// The wins of A to the wins of B.
fn seesaw(proof: &Proof) -> Blank {
    let [aa, ab, bb, ba] = ENDINGS.map(|[winner, team]| &proof.payouts[winner][team].total);
    let blank = Blank::odds(Phrase::new("level"), proof.odds.recip())
        .trap(proof.odds.clone(), Phrase::new("leads_for_wins"))
        .trap(Fraction::one(), Phrase::new("equal_piles"))
        .trap(bb / aa, Phrase::new("purses_for_leads"))
        .trap(proof.chances[0].clone(), Hint::OddsAndChance);
    if aa > ba && bb > ab {
        return blank.trap((bb - ab) / (aa - ba), Phrase::new("mixed_endings"));
    }
    blank
}
