//! The solver's answer, weighed for the vacant places.

use suckerbet::math::Fraction;
use suckerbet::math::bridge::{
    Combination, Idea, Planner, Rival, Seat, Solution, SolvedLayout, Vacant,
};

use super::gist::{Phrase, gist};
use super::inputs::goal_text;
use super::msg;
use crate::lesson::bridge::cards::{cards_text, holding_text, seat_name};
use crate::lesson::bridge::places::{DEFENDERS, place_cells, place_columns};
use crate::lesson::prelude::*;

pub const MAX_RIVALS: usize = 4;

pub struct Model {
    /// As it was typed. The solution's own may have x's for its low cards.
    pub suit: Combination,
    pub solution: Solution,
    pub vacant: Vacant,
    pub chance: Fraction,
    /// The best line first. None of them is hopeless.
    pub rivals: Vec<Rival>,
}

impl Model {
    pub fn new(
        suit: Combination,
        solution: Solution,
        planner: &mut Planner,
        vacant: Vacant,
    ) -> Self {
        let chance = solution.chance(vacant).expect("the places have room for the missing cards");
        let mut lines = solution.lines(vacant);
        lines.retain(|line| line.chance(vacant) > Fraction::default());
        let rivals = planner.rivals(&lines, MAX_RIVALS);
        Self { suit, solution, vacant, chance, rivals }
    }

    /// The best chance of each number of tricks.
    pub fn by_tricks(&self) -> impl Iterator<Item = (usize, Fraction)> + use<> {
        (1..).zip(self.solution.chances_by_tricks(self.vacant).unwrap_or_default())
    }

    pub(super) fn phrases(&self, rival: &Rival) -> Vec<Phrase> {
        gist(self.suit, self.solution.goal(), &rival.ideas)
    }

    pub fn in_words(&self, rival: &Rival) -> Text {
        let card = |card| cards_text(&[card]);
        let phrases = self.phrases(rival).into_iter();
        let phrases = phrases.map(|phrase| match phrase {
            Phrase::TopCards => t!(msg::top_cards),
            Phrase::TheRest => t!(msg::the_rest),
            Phrase::OnceHighest(high) => t!(msg::once_highest, card = card(high)),
            Phrase::Plain(Idea::Cash(top)) => t!(msg::cash, card = card(top)),
            Phrase::Plain(Idea::Towards(seat, high)) => {
                t!(msg::towards, from = from_seat(seat), card = card(high))
            }
            Phrase::Plain(Idea::Run(seat, led)) => {
                t!(msg::run, from = from_seat(seat), card = card(led))
            }
            Phrase::Plain(Idea::Duck(seat)) => t!(msg::duck, from = from_seat(seat)),
        });
        phrases.reduce(|first, second| t!(msg::then, first, second)).unwrap_or_default()
    }

    /// The layouts on which the rivals disagree come first, then those that all win.
    pub fn sorted_layouts(&self) -> Vec<SolvedLayout> {
        let mut layouts = self.solution.layouts(self.vacant).unwrap_or_default();
        layouts.sort_by_key(|layout| {
            let winners = self.rivals.iter().filter(|rival| rival.line.wins(layout)).count();
            (winners == 0, winners == self.rivals.len())
        });
        layouts
    }

    pub fn table(&self) -> Table {
        let hands =
            [self.suit.north(), self.suit.south()].map(|cards| Cell::Words(holding_text(cards)));
        let goal = [Cell::Words(t!(msg::needed, goal = goal_text(self.solution.goal())))];
        let row = |layout: SolvedLayout| {
            let sides = [&layout.west, &layout.east].map(|cards| Cell::Words(cards_text(cards)));
            let wins = Vec::from_iter(
                self.rivals.iter().map(|rival| Cell::Count(rival.line.wins(&layout).into())),
            );
            [
                &hands[..],
                &goal,
                &place_cells(self.vacant),
                &sides,
                &[Cell::Exact(layout.chance)],
                &wins,
            ]
            .concat()
        };
        let own = [Seat::North, Seat::South].map(seat_name);
        let rivals = Vec::from_iter(self.rivals.iter().map(|rival| self.in_words(rival)));
        let columns = [
            &own[..],
            &[t!(msg::goal_column)],
            &place_columns(),
            &DEFENDERS.map(seat_name),
            &[t!(msg::chance)],
            &rivals,
        ]
        .concat();
        Table { columns, rows: self.sorted_layouts().into_iter().map(row).collect() }
    }
}

pub fn from_seat(seat: Seat) -> Text {
    if seat == Seat::North { t!(msg::from_north) } else { t!(msg::from_south) }
}
