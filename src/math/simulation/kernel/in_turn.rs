//! One game after another, along one ribbon of tosses: lane 0 of a block, then lane 1, and so on
//! into the next block.
//!
//! Vectors find every place where a word is spelled, and plain code then walks those places in
//! order. This notes each game's length, and keeps all lanes busy on even a single long game.

use super::{Lanes, Letters, Row, STEPS};
use crate::math::penney::{Race, Word};
use crate::math::simulation::{Bins, Tally};

/// How far back from its last letter a word can reach.
const LEAD_IN: usize = Word::MAX_LETTERS - 1;

/// Steps searched together, to spread the cost of looking up each letter's row.
const SPAN: usize = 8;

/// Letters matched between checks for whether any lane still agrees.
const LETTERS_PER_CHECK: usize = 4;

pub struct InTurn {
    words: Vec<Letters>,
    ribbons: Vec<Ribbon>,
    /// Where in the block a word ends, times [`Race::MAX_WORDS`], plus the word's index.
    finds: Vec<usize>,
    /// Tosses before this block.
    dealt: u64,
    games_left: u64,
    bins: Bins,
    tally: Tally,
}

/// A row, with the end of each lane copied in front of the next lane.
#[derive(Clone)]
struct Ribbon([Lanes; LEAD_IN + STEPS]);

impl InTurn {
    pub fn new(words: &[Letters], games: u64, bins: Bins) -> Self {
        let rows = words.iter().flatten().max().map_or(0, |last| last + 1);
        Self {
            words: words.to_vec(),
            ribbons: vec![Ribbon([Lanes::NONE; LEAD_IN + STEPS]); rows],
            finds: Vec::new(),
            dealt: 0,
            games_left: games,
            bins,
            tally: Tally::new(words.len()),
        }
    }

    /// Plays a block, and gives the tally once the last game has ended.
    pub fn play(&mut self, rows: &[Row]) -> Option<Tally> {
        self.ribbons.iter_mut().zip(rows).for_each(|(ribbon, row)| ribbon.load(row));
        self.finds.clear();
        (0..self.words.len()).for_each(|word| self.search(word));
        self.finds.sort_unstable();

        for find in &self.finds {
            let (place, word) = (find / Race::MAX_WORDS, find % Race::MAX_WORDS);
            let length = self.dealt + place as u64 + 1 - self.tally.tosses;
            // A word that began before this game did is no win.
            if length >= self.words[word].len() as u64 {
                self.tally.count_game(word, length, self.bins);
                self.games_left -= 1;
                if self.games_left == 0 {
                    return Some(self.tally.clone());
                }
            }
        }
        self.dealt += (STEPS * Lanes::COUNT) as u64;
        None
    }

    #[inline(never)]
    fn search(&mut self, word: usize) {
        let letters = &self.words[word];
        for first_step in (0..STEPS).step_by(SPAN) {
            let mut agree = [Lanes::ALL; SPAN];
            let mut at = LEAD_IN + first_step + 1 - letters.len();
            let found = letters.chunks(LETTERS_PER_CHECK).all(|some| {
                for &letter in some {
                    for (agree, &face) in
                        agree.iter_mut().zip(&self.ribbons[letter].0[at..at + SPAN])
                    {
                        *agree = *agree & face;
                    }
                    at += 1;
                }
                !agree.iter().fold(Lanes::NONE, |any, &lanes| any | lanes).is_empty()
            });
            if found {
                for (step, lanes) in (first_step..).zip(agree) {
                    let find = |lane| (lane * STEPS + step) * Race::MAX_WORDS + word;
                    self.finds.extend(lanes.members().map(find));
                }
            }
        }
    }
}

impl Ribbon {
    fn load(&mut self, row: &Row) {
        for back in 1..=LEAD_IN {
            let from_last_block = self.0[LEAD_IN + STEPS - back].bits() >> (Lanes::COUNT - 1);
            self.0[LEAD_IN - back] =
                Lanes::from_bits(row[STEPS - back].bits() << 1 | from_last_block);
        }
        self.0[LEAD_IN..].copy_from_slice(row);
    }
}
