//! The words that a sheet may use, in every language. No list can be complete, so only the sides'
//! names lead to a choice being made. The other lists raise doubts, or suggest what is then shown.

use super::cell::{Cell, words};
use crate::text::messages::sheet_words as msg;
use crate::text::{Language, Text, t};

/// Words to look for. In a message they are parted by commas, and `stay-` takes any ending.
#[derive(Clone, PartialEq)]
pub struct Terms(Vec<(String, bool)>);

impl Terms {
    fn new(list: &Text) -> Self {
        let list = Language::all().map(|language| list.plain_in(language)).join(",");
        let term = |term: &str| Some((words(term).pop()?, term.contains('-')));
        Self(list.split(',').filter_map(term).collect())
    }

    fn has(&self, word: &str) -> bool {
        self.0.iter().any(|(term, is_stem)| word == term || *is_stem && word.starts_with(term))
    }

    pub fn are_in(&self, cell: &Cell) -> bool {
        cell.words.iter().any(|word| self.has(word))
    }
}

#[derive(Clone, PartialEq)]
pub struct Vocabulary {
    sides: [Terms; 2],
    pub won: Terms,
    pub lost: Terms,
    pub share: Terms,
    pub summary: Terms,
    not: Terms,
    yes: Terms,
    no: Terms,
}

impl Vocabulary {
    /// `sides` lists the names of each side.
    pub fn new(sides: &[Text; 2]) -> Self {
        Self {
            sides: sides.each_ref().map(Terms::new),
            won: Terms::new(&t!(msg::won)),
            lost: Terms::new(&t!(msg::lost)),
            share: Terms::new(&t!(msg::share)),
            summary: Terms::new(&t!(msg::summary)),
            not: Terms::new(&t!(msg::not)),
            yes: Terms::new(&t!(msg::yes)),
            no: Terms::new(&t!(msg::no)),
        }
    }

    pub fn mentions(&self, cell: &Cell, side: usize) -> bool {
        self.sides[side].are_in(cell)
    }

    /// The one side that a cell names, unless it may mean the opposite, as "Did not switch" does.
    pub fn side(&self, cell: &Cell) -> Option<usize> {
        let side = only([0, 1].map(|side| self.mentions(cell, side)))?;
        (!self.not.are_in(cell) && !self.lost.are_in(cell)).then_some(side)
    }

    /// 0 for a cell that says "won", and 1 for "lost".
    pub fn outcome(&self, cell: &Cell) -> Option<usize> {
        only([&self.won, &self.lost].map(|terms| terms.are_in(cell)))
            .filter(|_| !self.not.are_in(cell))
    }

    /// 0 for a cell that is just "yes", and 1 for "no".
    pub fn answer(&self, cell: &Cell) -> Option<usize> {
        let [word] = &cell.words[..] else { return None };
        only([&self.yes, &self.no].map(|terms| terms.has(word)))
    }
}

fn only([first, second]: [bool; 2]) -> Option<usize> {
    (first != second).then_some(usize::from(second))
}
