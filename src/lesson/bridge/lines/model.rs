//! The six lines, weighed for some vacant places, and their names.

use std::fmt;
use std::sync::LazyLock;

use suckerbet::input::read_count;
use suckerbet::math::Fraction;
use suckerbet::math::bridge::{Layouts, LineTable, NamedLine, Vacant};

use super::{CELL, msg};
use crate::lesson::prelude::*;

/// The same for all vacant places, so it is played out once.
pub static TABLE: LazyLock<LineTable> = LazyLock::new(LineTable::play);

/// The two lines that the story follows: the best before play, and a best one after it.
pub const RIVALS: [NamedLine; 2] = [NamedLine::E, NamedLine::A];

#[derive(Clone, PartialEq)]
pub struct Model {
    pub vacant: Vacant,
    /// The chance of each layout.
    pub weights: Vec<Fraction>,
    /// The chance of each line, in the order of the letters.
    chances: Vec<Fraction>,
    pub best: Vec<NamedLine>,
}

impl Model {
    pub fn new(vacant: Vacant) -> Option<Self> {
        let layouts = Layouts::new(LineTable::missing(), vacant).ok()?;
        let weights = layouts.all().map(|layout| layouts.count(layout.west).chance()).collect();
        let chances = NamedLine::ALL.iter().map(|&line| TABLE.chance(line, vacant).ok());
        Some(Self {
            vacant,
            weights,
            chances: chances.collect::<Option<_>>()?,
            best: TABLE.best(vacant).ok()?,
        })
    }

    pub fn chance(&self, line: NamedLine) -> &Fraction {
        &self.chances[line as usize]
    }

    /// The chance that this one of the [`RIVALS`] wins and the other does not.
    pub fn chance_alone(&self, line: NamedLine) -> Fraction {
        won_alone(line).map(|layout| &self.weights[layout]).sum()
    }

    /// The chance that both of the [`RIVALS`] win.
    pub fn chance_shared(&self) -> Fraction {
        let shared = won(RIVALS[0]).filter(|&layout| wins(RIVALS[1], layout));
        shared.map(|layout| &self.weights[layout]).sum()
    }

    /// What [`Self::chance_alone`] was before play, if the places have changed since.
    pub fn earlier_chance_alone(&self, line: NamedLine) -> Option<Fraction> {
        static EARLIER: LazyLock<Option<Model>> = LazyLock::new(|| Model::new(Vacant::BEFORE_PLAY));
        Some(EARLIER.as_ref().filter(|it| it.vacant != self.vacant)?.chance_alone(line))
    }

    pub fn best_letters(&self) -> Text {
        Text::list(self.best.iter().copied().map(letter))
    }
}

/// Layouts go by their places in the table.
pub fn wins(line: NamedLine, layout: usize) -> bool {
    TABLE.plays(line)[layout].outcome() == Some(true)
}

pub fn won(line: NamedLine) -> impl Iterator<Item = usize> {
    (0..TABLE.layouts().len()).filter(move |&layout| wins(line, layout))
}

/// The one of the [`RIVALS`] that wins a layout, if the other loses it.
pub fn sole_winner(layout: usize) -> Option<NamedLine> {
    let winners = Vec::from_iter(RIVALS.into_iter().filter(|&line| wins(line, layout)));
    (winners.len() == 1).then(|| winners[0])
}

pub fn won_alone(line: NamedLine) -> impl Iterator<Item = usize> {
    won(line).filter(move |&layout| sole_winner(layout) == Some(line))
}

/// Twin lines share a colour, on the map too.
pub fn tone(line: NamedLine) -> Tone {
    Tone::Player(2 + line as usize / 2)
}

/// Ringed, so that it is not taken for an ace or a Russian jack.
pub fn letter(line: NamedLine) -> Text {
    Text::from(line.to_string()).classed("plan-letter").toned(tone(line))
}

/// The letter, and the plan in a few words.
pub fn name(line: NamedLine) -> Text {
    let plan = match line {
        NamedLine::A => t!(msg::a),
        NamedLine::B => t!(msg::b),
        NamedLine::C => t!(msg::c),
        NamedLine::D => t!(msg::d),
        NamedLine::E => t!(msg::e),
        NamedLine::F => t!(msg::f),
    };
    Text::join([letter(line), plan], " ")
}

/// The key `cell`: a line's layouts as `E`, or its tricks in one of them as `E7`.
#[derive(Clone, Copy, PartialEq)]
pub struct Opened {
    pub line: NamedLine,
    pub layout: Option<usize>,
}

impl Opened {
    pub fn open(self) -> Act {
        Act::new().set(CELL, self)
    }

    pub fn read(text: &str) -> Result<Option<Self>, Text> {
        let parse = || {
            let (letter, number) = text.trim().split_at_checked(1)?;
            let line = NamedLine::ALL
                .into_iter()
                .find(|line| line.to_string().eq_ignore_ascii_case(letter))?;
            let layout = match number {
                "" => None,
                number => {
                    Some(read_count(number, 1..=TABLE.layouts().len() as u64).ok()? as usize - 1)
                }
            };
            Some(Self { line, layout })
        };
        if text.is_empty() { Ok(None) } else { parse().map(Some).ok_or_else(|| t!(msg::bad_cell)) }
    }
}

impl fmt::Display for Opened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.fmt(f)?;
        self.layout.map_or(Ok(()), |layout| write!(f, "{}", layout + 1))
    }
}
