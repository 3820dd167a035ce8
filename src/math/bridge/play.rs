//! One suit played out card by card, as declarer sees it.

use super::{Combination, Goal, Holding, Rank, Seat};

/// One hand's turn in a trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// Whose turn it was.
    pub seat: Seat,
    /// The card; `None` if the hand had none of this suit left.
    pub card: Option<Rank>,
}

/// That hand may not play that card now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that card cannot be played now")]
pub struct IllegalCard;

/// The cards played so far. Declarer leads to every trick, from either hand.
///
/// ```
/// use suckerbet::math::bridge::{Combination, Goal, Play, Rank, Seat};
///
/// let suit = Combination::new("AQ".parse()?, "32".parse()?)?;
/// let mut finesse = Play::new(suit, Goal { tricks: 2, losers: None });
/// for (seat, card) in [(Seat::South, '2'), (Seat::West, '4'), (Seat::North, 'Q'), (Seat::East, 'K')] {
///     finesse = finesse.after(seat, Rank::try_from(card).ok())?;
/// }
/// assert_eq!(finesse.outcome(), Some(false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    combination: Combination,
    goal: Goal,
    cards: Vec<Played>,
}

impl Play {
    /// Before the first lead. Any x's are [spelled out](Combination::spelled_out).
    pub fn new(combination: Combination, goal: Goal) -> Self {
        Self { combination, goal, cards: Vec::new() }
    }

    /// Declarer's cards at the start.
    pub fn combination(&self) -> Combination {
        self.combination
    }

    /// What declarer is playing for.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Every turn so far, four to a trick.
    pub fn cards(&self) -> &[Played] {
        &self.cards
    }

    /// The turns of the trick under way; none before a lead.
    pub fn trick(&self) -> &[Played] {
        &self.cards[self.cards.len() / 4 * 4..]
    }

    /// The same play, as it stood after this many turns.
    pub fn rewound(&self, turns: usize) -> Self {
        Self { cards: self.cards.iter().copied().take(turns).collect(), ..*self }
    }

    /// Who is to play; `None` before a lead.
    pub fn turn(&self) -> Option<Seat> {
        self.trick().last().map(|played| played.seat.next())
    }

    /// What is left of some cards.
    pub fn unplayed(&self, cards: Holding) -> Holding {
        cards.minus(self.cards.iter().filter_map(|played| played.card).collect())
    }

    /// North's or South's cards; for a defender, all the cards that are still missing.
    pub fn hand(&self, seat: Seat) -> Holding {
        self.unplayed(match seat {
            Seat::North => self.combination.spelled_out()[0],
            Seat::South => self.combination.spelled_out()[1],
            Seat::West | Seat::East => self.combination.missing(),
        })
    }

    /// The highest card among some turns, which is the one that wins a trick.
    pub fn winner(trick: &[Played]) -> Option<Played> {
        trick.iter().copied().max_by_key(|played| played.card)
    }

    /// The finished tricks that declarer has won.
    pub fn won(&self) -> usize {
        let winners = self.cards.chunks_exact(4).filter_map(Self::winner);
        winners.filter(|winner| !winner.seat.defends()).count()
    }

    /// The finished tricks that the defenders have won.
    pub fn lost(&self) -> usize {
        self.cards.len() / 4 - self.won()
    }

    /// True once the goal is reached, and false once too many tricks are lost.
    pub fn outcome(&self) -> Option<bool> {
        if self.won() >= self.goal.tricks.into() {
            return Some(true);
        }
        let spare = self.goal.spare(self.combination.rounds());
        spare.is_none_or(|spare| self.lost() > spare.into()).then_some(false)
    }

    /// The play after one more turn. A defender may play any card that is still missing, or none.
    pub fn after(&self, seat: Seat, card: Option<Rank>) -> Result<Self, IllegalCard> {
        let may_lead = !seat.defends() && card.is_some();
        let in_turn = self.turn().map_or(may_lead, |turn| turn == seat);
        let held = match card {
            Some(rank) => self.hand(seat).contains(rank),
            None => seat.defends() || self.hand(seat) == Holding::VOID,
        };
        if in_turn && held { Ok(self.then(Played { seat, card })) } else { Err(IllegalCard) }
    }

    /// For a turn that is known to be legal.
    pub(super) fn then(&self, played: Played) -> Self {
        Self { cards: [self.cards.as_slice(), &[played]].concat(), ..*self }
    }

    /// A defender's cards, in the order in which he would think of them: the cheapest that wins
    /// the trick if he plays last, and otherwise from the lowest up. `None` alone if he has none.
    pub(super) fn natural_defence(&self, seat: Seat, west: Holding) -> Vec<Played> {
        let west = self.unplayed(west);
        let hand = if seat == Seat::West { west } else { self.hand(seat).minus(west) };
        let mut cards: Vec<_> = hand.ranks().rev().map(Some).collect();
        if let Some(best) = Self::winner(self.trick()).filter(|best| !best.seat.defends())
            && self.trick().len() == 3
        {
            cards.sort_by_key(|&card| card < best.card);
        }
        if cards.is_empty() {
            cards.push(None);
        }
        cards.into_iter().map(|card| Played { seat, card }).collect()
    }
}
