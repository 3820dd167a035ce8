//! Counts the orders of a deck by the lead in tricks that they give.

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};

use super::{Automaton, BLACK, CardGame, Deck, Distribution, Move, RED, Split};
use crate::math::job::{Job, share};

/// The exact answer to a [`CardGame`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CardOdds {
    /// Who takes more tricks.
    pub split: Split,
    /// The first word's tricks minus the second's.
    pub lead: Distribution,
    /// The same game with ever larger decks of about the same mix, ending with this one.
    pub growth: Vec<(Deck, Split)>,
}

/// The orders of the cards turned so far, by red cards among them, state and lead.
///
/// The largest deck has C(104, 52) < 2¹⁰¹ orders, so the counts need no big numbers.
pub struct Orders {
    automaton: Automaton,
    deck: Deck,
    /// The letters of the shorter word, and so the fewest cards in a trick.
    shortest: usize,
    turned: usize,
    /// By red cards and state, a row of leads from `-reach` to `reach`.
    counts: Vec<u128>,
}

impl Orders {
    pub(super) fn new(game: &CardGame) -> Self {
        let words = game.race().words();
        let automaton = Automaton::new(game.race());
        let mut counts = vec![0; automaton.states().len()];
        counts[Automaton::START] = 1;
        let shortest = words[0].letters().min(words[1].letters());
        Self { automaton, deck: game.deck(), shortest, turned: 0, counts }
    }

    pub(super) fn is_done(&self) -> bool {
        self.turned == self.deck.cards()
    }

    /// Turns one more card.
    pub(super) fn turn(&mut self) {
        let states = self.automaton.states().len();
        let reach = self.reach();
        self.turned += 1;
        let widened = self.reach() - reach;
        let width = 2 * self.reach() + 1;
        let mut counts = vec![0; (self.turned.min(self.deck.red()) + 1) * states * width];
        for (row, leads) in self.counts.chunks(2 * reach + 1).enumerate() {
            for colour in [RED, BLACK] {
                let red = row / states + usize::from(colour == RED);
                if red > self.deck.red() || self.turned - red > self.deck.black() {
                    continue;
                }
                let (state, gain) = match self.automaton.moves(row % states)[usize::from(colour)] {
                    Move::To(state) => (state, 0),
                    Move::Win(0) => (Automaton::START, 1),
                    Move::Win(_) => (Automaton::START, -1),
                };
                let start = (red * states + state) * width + widened;
                for (lead, &count) in leads.iter().enumerate().filter(|&(_, &count)| count != 0) {
                    counts[(start + lead).wrapping_add_signed(gain)] += count;
                }
            }
        }
        self.counts = counts;
    }

    /// The lead, if the cards turned so far are the whole deck and `red` of them are red.
    pub(super) fn lead(&self, red: usize) -> Distribution {
        let states = self.automaton.states().len();
        let width = 2 * self.reach() + 1;
        let rows = self.counts.chunks(width).skip(red * states).take(states);
        let orders = |lead| BigInt::from(rows.clone().map(|row| row[lead]).sum::<u128>());
        Distribution::new(-(self.reach() as i32), (0..width).map(orders).collect())
    }

    /// No lead is larger so far.
    fn reach(&self) -> usize {
        self.turned / self.shortest
    }
}

impl Job for CardGame {
    const NAME: &'static str = "penney/cards";
    type Output = CardOdds;
    type State = (Option<Orders>, Vec<(Deck, Split)>);

    fn advance(&self, (orders, growth): &mut Self::State) -> Option<CardOdds> {
        let orders = orders.get_or_insert_with(|| Orders::new(self));
        orders.turn();
        let deck = self.deck().growing().find(|deck| deck.cards() == orders.turned)?;
        let lead = orders.lead(deck.red());
        let split = lead.split();
        growth.push((deck, split.clone()));
        orders.is_done().then(|| CardOdds { split, lead, growth: std::mem::take(growth) })
    }

    fn progress(&self, (orders, _): &Self::State) -> Option<f32> {
        Some(share(orders.as_ref()?.turned, self.deck().cards()).powi(3))
    }
}
