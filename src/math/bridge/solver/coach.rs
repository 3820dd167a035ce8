//! Picks real cards in a [`Play`], for either side.

use super::Prospect;
use super::open::OpenCards;
use super::position::Position;
use super::prover::Prover;
use super::set::LayoutSet;
use super::space::Space;
use crate::math::bridge::{Combination, Holding, IllegalCard, Play, Played, Rank, Seat};

/// Knows one combination, and remembers what it has worked out about it.
#[derive(Clone, Debug)]
pub struct Coach {
    pub(super) space: Space,
    open: OpenCards,
    prover: Prover,
}

impl Coach {
    /// A coach for plays of this combination.
    pub fn new(combination: Combination) -> Self {
        Self {
            space: Space::new(combination),
            open: OpenCards::default(),
            prover: Prover::default(),
        }
    }

    /// The turn of the defender who is to play, when West was dealt `west`: a card that beats the
    /// goal if there is one, and otherwise the natural card. `None` if it is declarer's turn.
    fn defend(&mut self, play: &Play, west: Holding) -> Option<Played> {
        let cards = play.natural_defence(play.turn().filter(|seat| seat.defends())?, west);
        let layout = LayoutSet::only(self.space.layout_of(west));
        let beats = |card: &&Played| {
            let (position, layout) = self.locate(&play.then(**card), layout);
            self.open.winnable(&self.space, &position, layout).is_empty()
        };
        cards.iter().find(beats).or(cards.first()).copied()
    }

    /// Declarer plays this card from whichever hand has it, and the others play on until he has
    /// a card to choose again.
    pub fn answer(&mut self, play: &Play, card: Rank, west: Holding) -> Result<Play, IllegalCard> {
        let seat = if play.hand(Seat::North).contains(card) { Seat::North } else { Seat::South };
        let mut play = play.after(seat, Some(card))?;
        while let Some(seat) =
            play.turn().filter(|&seat| seat.defends() || play.hand(seat).count() == 0)
        {
            play = play.then(self.defend(&play, west).unwrap_or(Played { seat, card: None }));
        }
        Ok(play)
    }

    /// What declarer can hope for, given the cards that he has seen.
    pub fn prospect(&mut self, play: &Play) -> Prospect {
        let (position, possible) = self.locate(play, self.space.all());
        if self.prover.clash(&self.space, &position, possible).is_none() {
            Prospect::Sure
        } else if self.open.winnable(&self.space, &position, possible).is_empty() {
            Prospect::Lost
        } else {
            Prospect::Open
        }
    }

    /// Declarer's turn, if it is one and he has a card to lead. It keeps every layout of `line`
    /// that is still possible, and takes what a slip of the defenders has given.
    pub(super) fn declare(&mut self, play: &Play, line: LayoutSet) -> Option<Played> {
        let (position, possible) = self.locate(play, self.space.all());
        let winnable = self.open.winnable(&self.space, &position, possible);
        let planned = self.locate(play, line).1;
        let last_hope = winnable.iter().take(1).collect();
        let cards = natural_declaring(play);
        let mut aims = [winnable, planned, last_hope].into_iter().filter(|aim| !aim.is_empty());
        let found = aims.find_map(|aim| {
            cards.iter().find(|&&card| {
                let next = self.locate(&play.then(card), LayoutSet::EMPTY).0;
                self.prover.clash(&self.space, &next, aim).is_none()
            })
        });
        found.or(cards.first()).copied()
    }

    /// The same, for a declarer who has no line in mind.
    pub(in crate::math::bridge) fn improvise(&mut self, play: &Play) -> Option<Played> {
        self.declare(play, LayoutSet::EMPTY)
    }

    /// The position that a play has reached, and those of `layouts` that allow it, renumbered.
    pub(super) fn locate(&self, play: &Play, mut layouts: LayoutSet) -> (Position, LayoutSet) {
        let mut position = self.space.start(play.goal());
        for trick in play.cards().chunks(4) {
            let at_lead = position;
            for &Played { seat, card } in trick {
                let mut choice = card.map(|rank| self.space.index_of(rank));
                if seat.defends() {
                    let reply = self.space.reply(&position, seat, choice, layouts);
                    layouts = reply.map_or(LayoutSet::EMPTY, |reply| reply.after());
                } else {
                    choice = choice.map(|run| at_lead.joined_run(run));
                }
                position = position.after(seat, choice);
            }
        }
        (position, layouts)
    }
}

/// Declarer's cards in the order in which a player would think of them, so that of several that
/// do equally well, the plan names the one that a book would.
fn natural_declaring(play: &Play) -> Vec<Played> {
    let missing = play.hand(Seat::West);
    let top = |seat| play.hand(seat).ranks().next();
    let best = Play::winner(play.trick());
    let to_beat = best.and_then(|best| best.card);
    let is_won = best.is_some_and(|best| !best.seat.defends()) && to_beat > top(Seat::West);
    let seats = match play.turn() {
        Some(seat) if seat.defends() => return Vec::new(),
        Some(seat) if top(seat).is_none() => return vec![Played { seat, card: None }],
        Some(seat) => vec![seat],
        // One leads towards the stronger hand.
        None if top(Seat::North) > top(Seat::South) => vec![Seat::South, Seat::North],
        None => vec![Seat::North, Seat::South],
    };
    let mut cards = Vec::new();
    for seat in seats {
        let ranks: Vec<Rank> = play.hand(seat).ranks().rev().collect();
        let height = |rank| missing.ranks().filter(|&other| other < rank).count();
        let class = |rank| (height(rank), Some(rank) > to_beat);
        for equals in ranks.chunk_by(|&a, &b| class(a) == class(b)) {
            let lowest = equals[0];
            let highest = equals[equals.len() - 1];
            let is_master = Some(lowest) > top(Seat::West) && Some(lowest) > to_beat && !is_won;
            let covers =
                to_beat.is_some() && Some(lowest) > to_beat && !is_won && height(lowest) > 0;
            let is_high = is_master || covers || (to_beat.is_none() && height(lowest) > 0);
            let card = Some(if is_high { highest } else { lowest });
            let takes_from_defender = covers && best.is_some_and(|best| best.seat.defends());
            cards.push(((!is_master, !takes_from_defender), Played { seat, card }));
        }
    }
    cards.sort_by_key(|&(order, _)| order);
    cards.into_iter().map(|(_, card)| card).collect()
}
