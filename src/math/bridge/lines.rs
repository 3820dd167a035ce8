//! Baguzin's six ways to play ♥ A 10 9 8 7 opposite ♥ Q 6 3, as rules that are played out.

use std::fmt;

use super::{
    Coach, Combination, Goal, Holding, Layout, Layouts, NoRoom, Play, Played, Prospect, Rank, Seat,
    Vacant,
};
use crate::math::{Fraction, fraction};

/// One of the six lines. Each plans two tricks, and leaves its plan only for a sure thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NamedLine {
    /// The ace, then run the ten.
    A,
    /// The ace, then low to the queen.
    B,
    /// Run the ten; if it loses, run the queen.
    C,
    /// Low to the queen; if it loses, finesse the ten.
    D,
    /// Finesse the ten; if it loses, run the queen.
    E,
    /// Run the queen; if it loses, finesse the ten.
    F,
}

/// The hand that leads to a trick, and the one high card meant for it, from either hand.
type Intention = (Seat, Rank);

impl NamedLine {
    /// The lines in order.
    pub const ALL: [Self; 6] = [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F];

    fn intentions(self) -> [Intention; 2] {
        const CASH_THE_ACE: Intention = (Seat::North, Rank::ACE);
        const RUN_THE_TEN: Intention = (Seat::North, Rank::TEN);
        const LOW_TO_THE_QUEEN: Intention = (Seat::North, Rank::QUEEN);
        const FINESSE_THE_TEN: Intention = (Seat::South, Rank::TEN);
        const RUN_THE_QUEEN: Intention = (Seat::South, Rank::QUEEN);
        match self {
            Self::A => [CASH_THE_ACE, RUN_THE_TEN],
            Self::B => [CASH_THE_ACE, LOW_TO_THE_QUEEN],
            Self::C => [RUN_THE_TEN, RUN_THE_QUEEN],
            Self::D => [LOW_TO_THE_QUEEN, FINESSE_THE_TEN],
            Self::E => [FINESSE_THE_TEN, RUN_THE_QUEEN],
            Self::F => [RUN_THE_QUEEN, FINESSE_THE_TEN],
        }
    }

    /// The intended card if this hand has it, and else its lowest; but cover a defender's honour.
    fn planned(self, play: &Play) -> Option<Played> {
        let &(leader, intended) = self.intentions().get(play.cards().len() / 4)?;
        let seat = play.turn().unwrap_or(leader);
        let hand = play.hand(seat);
        let honour =
            play.trick().get(1).and_then(|second| second.card).filter(|&card| card > Rank::TEN);
        let to_beat = Play::winner(play.trick()).filter(|best| best.seat.defends()).and(honour);
        let card = match to_beat {
            Some(honour) => hand.ranks().rev().find(|&card| card > honour),
            None => Some(intended).filter(|&card| hand.contains(card)),
        };
        Some(Played { seat, card: card.or(hand.ranks().next_back()) })
    }

    /// Whether `play` departs from this line's plan, as it does for a sure thing.
    pub fn changes_course(self, play: &Play) -> bool {
        let mut so_far = play.rewound(0);
        play.cards().iter().any(|&card| {
            let planned = (!card.seat.defends()).then(|| self.planned(&so_far)).flatten();
            so_far = so_far.then(card);
            planned.is_some_and(|planned| planned != card)
        })
    }

    fn next_card(self, play: &Play, coach: &mut Coach) -> Option<Played> {
        let mut is_sure = |play: &Play| coach.prospect(play) == Prospect::Sure;
        let planned =
            self.planned(play).filter(|&card| !is_sure(play) || is_sure(&play.then(card)));
        planned.or_else(|| coach.improvise(play))
    }

    /// Plays on to the end, against defenders who beat the line if they can.
    fn play_out(self, play: Play, west: Holding, coach: &mut Coach) -> Play {
        if play.outcome().is_some() {
            return play;
        }
        let Some(defender) = play.turn().filter(|seat| seat.defends()) else {
            let Some(card) = self.next_card(&play, coach) else { return play };
            return self.play_out(play.then(card), west, coach);
        };
        // Once the goal is sure, the defenders have nothing to try.
        let tries = if coach.prospect(&play) == Prospect::Sure { 1 } else { usize::MAX };
        let mut natural = None;
        for card in play.natural_defence(defender, west).into_iter().take(tries) {
            let end = self.play_out(play.then(card), west, coach);
            if end.outcome() != Some(true) {
                return end;
            }
            natural.get_or_insert(end);
        }
        natural.unwrap_or(play)
    }
}

impl fmt::Display for NamedLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The six lines, each played out in the 16 layouts of K J x x x.
///
/// ```
/// use suckerbet::math::bridge::{LineTable, NamedLine};
///
/// let table = LineTable::play();
/// assert_eq!(table.best("13:13".parse()?)?, [NamedLine::E]);
/// assert_eq!(table.best("5:9".parse()?)?, [NamedLine::A, NamedLine::B]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineTable {
    layouts: Vec<Layout>,
    /// By line, then by layout.
    plays: [Vec<Play>; 6],
    wins: [Vec<Holding>; 6],
}

impl LineTable {
    /// Two tricks before a second is lost. South ruffs any later hearts.
    pub const GOAL: Goal = Goal { tricks: 2, losers: Some(1) };

    /// North's and South's hearts.
    pub fn hearts() -> Combination {
        Combination::new(Holding::known("AT987"), Holding::known("Q63"))
            .expect("no card is in both")
    }

    /// The defenders' hearts, with the small ones as x's.
    pub fn missing() -> Holding {
        Holding::known("KJxxx")
    }

    /// West's real cards in a layout. Which small ones he has makes no difference to any line.
    pub fn west_in(layout: Layout) -> Holding {
        let small = Self::hearts().missing().ranks().rev().take(layout.west.small());
        layout.west.ranks().chain(small).collect()
    }

    /// Plays every line in every layout.
    pub fn play() -> Self {
        let layouts: Vec<_> = Layouts::before_play(Self::missing()).all().collect();
        let mut coach = Coach::new(Self::hearts());
        let plays = NamedLine::ALL.map(|line| {
            let start = || Play::new(Self::hearts(), Self::GOAL);
            let play = |&layout| line.play_out(start(), Self::west_in(layout), &mut coach);
            layouts.iter().map(play).collect::<Vec<_>>()
        });
        let wins = plays.each_ref().map(|plays| {
            let won = layouts.iter().zip(plays).filter(|(_, play)| play.outcome() == Some(true));
            won.map(|(layout, _)| layout.west).collect()
        });
        Self { layouts, plays, wins }
    }

    /// The layouts, in Baguzin's order.
    pub fn layouts(&self) -> &[Layout] {
        &self.layouts
    }

    /// The tricks of a line in each layout, against the best defence.
    pub fn plays(&self, line: NamedLine) -> &[Play] {
        &self.plays[line as usize]
    }

    /// The chance that a line reaches the goal.
    pub fn chance(&self, line: NamedLine, vacant: Vacant) -> Result<Fraction, NoRoom> {
        Ok(fraction(self.deals(line, &Layouts::new(Self::missing(), vacant)?), vacant.deals()))
    }

    /// The lines that tie for the best chance.
    pub fn best(&self, vacant: Vacant) -> Result<Vec<NamedLine>, NoRoom> {
        let layouts = Layouts::new(Self::missing(), vacant)?;
        let deals = NamedLine::ALL.map(|line| self.deals(line, &layouts));
        let is_best = |&line: &NamedLine| deals.iter().all(|&other| other <= deals[line as usize]);
        Ok(NamedLine::ALL.into_iter().filter(is_best).collect())
    }

    fn deals(&self, line: NamedLine, layouts: &Layouts) -> u64 {
        let countings = self.wins[line as usize].iter().map(|&west| layouts.count(west));
        countings.map(|counting| counting.choices * counting.fillings).sum()
    }
}
