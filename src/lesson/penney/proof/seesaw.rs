//! The seesaw: each win of a word puts its team's lead on that team's side.

use std::cmp::Ordering;

use num_traits::ToPrimitive;
use suckerbet::math::penney::Proof;
use suckerbet::math::{fraction, to_float};

use super::msg;
use crate::lesson::prelude::*;

/// The wins that the reader has piled on each side, as `1:2`.
pub const PILED: Key = Key::progress("piled", "0:0");
/// The first word's wins out of a hundred, where the piles would be too large.
pub const SHARE: Key = Key::progress("share", "50");

/// A seesaw that needs more wins than this to be level is set by its share.
const MOST_TO_PILE: u64 = 15;
const MAX_PILE: u64 = 30;
pub const WHOLE: u64 = 100;

#[derive(Clone, PartialEq)]
pub struct Seesaw {
    pub wins: [u64; 2],
    /// The fewest wins that make it level, or else the nearest out of a hundred.
    pub level: [u64; 2],
    pub is_piled: bool,
    pub is_touched: bool,
}

impl Seesaw {
    pub(super) fn read(link: &Reader, casino: &Proof) -> Self {
        let chance = &casino.chances[0];
        let is_touched = link.is_set(PILED) || link.is_set(SHARE);
        let split = |first: u64, all: u64| [first, all - first];
        match (chance.numer().to_u64(), chance.denom().to_u64()) {
            (Some(first), Some(all @ ..=MOST_TO_PILE)) => {
                let wins = link.or_else(PILED, read_piles(link.text(PILED)), [0, 0]);
                Self { wins, level: split(first, all), is_piled: true, is_touched }
            }
            _ => {
                let share = link.or_else(SHARE, link.count(SHARE, 0..=WHOLE), WHOLE / 2);
                let nearest = (to_float(chance) * WHOLE as f64).round() as u64;
                let (wins, level) = (split(share, WHOLE), split(nearest, WHOLE));
                Self { wins, level, is_piled: false, is_touched }
            }
        }
    }

    /// The side that is lower; `None` if it is level or empty.
    pub fn heavier(&self) -> Option<usize> {
        match (self.wins[0] * self.level[1]).cmp(&(self.wins[1] * self.level[0])) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    pub fn is_level(&self) -> bool {
        self.heavier().is_none() && self.wins != [0, 0]
    }

    /// As the reader levelled it, or else as it must be.
    pub fn levelled(&self) -> Self {
        Self { wins: if self.is_level() { self.wins } else { self.level }, ..self.clone() }
    }

    /// Adds a win to a side, or takes one away.
    pub fn pile(&self, side: usize, change: i64) -> Act {
        let mut wins = self.wins;
        wins[side] = wins[side].saturating_add_signed(change).min(MAX_PILE);
        Act::new().set(PILED, format!("{}:{}", wins[0], wins[1]))
    }

    /// One move towards level, for a clicker.
    pub(super) fn next_move(&self) -> Act {
        let lighter = self.heavier().map_or(0, |side| 1 - side);
        match self.is_piled {
            true if self.wins[lighter] < MAX_PILE => self.pile(lighter, 1),
            true => self.pile(1 - lighter, -1),
            false => Act::new().set(SHARE, self.level[0]),
        }
    }
}

fn read_piles(text: &str) -> Result<[u64; 2], Text> {
    let count = |text: &str| text.trim().parse().ok().filter(|&count| count <= MAX_PILE);
    let piles =
        text.split_once(':').and_then(|(first, second)| Some([count(first)?, count(second)?]));
    piles.ok_or_else(|| t!(msg::bad_piles, limit = MAX_PILE))
}

/// How the seesaw is drawn under some wins.
#[derive(Clone, PartialEq)]
pub struct Load {
    /// Each pile's height, as a share of the room above the beam.
    pub heights: [f64; 2],
    /// From −1, with the first side down, to 1.
    pub tilt: f64,
}

impl Load {
    /// The tilt is the lead per game, since the total lead wanders without bound.
    pub fn new(casino: &Proof, wins: [u64; 2]) -> Self {
        /// A pile of up to so many of the larger blocks keeps their size.
        const BLOCKS: u64 = 2;
        let larger = Ord::max(&casino.leads[0], &casino.leads[1]);
        let weights = [0, 1].map(|side| &casino.leads[side] * fraction(wins[side], 1));
        let room = Ord::max(&weights[0], &weights[1]).clone().max(larger * fraction(BLOCKS, 1));
        let per_game = to_float(&(casino.lead_per_game(wins) / larger));
        // The root makes a slight lean plain to see.
        let tilt = -per_game.signum() * per_game.abs().sqrt();
        Self { heights: weights.map(|weight| to_float(&(weight / &room))), tilt }
    }
}
