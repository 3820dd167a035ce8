//! One game after another, along one ribbon of tosses: lane 0 of a block, then lane 1, and so on
//! into the next block.
//!
//! Vectors find every place where a word is spelled, and plain code then walks those places in
//! order. This notes each game's length, and keeps all lanes busy on even a single long game.

use super::{Lanes, Letters, Row, STEPS};
use crate::math::penney::Word;
use crate::math::simulation::{Bins, Tally};

/// How far back from its last letter a word can reach.
const LEAD_IN: usize = Word::MAX_LETTERS - 1;

/// Steps searched together, to spread the cost of looking up each letter's row.
const SPAN: usize = 8;

/// Letters matched between checks for whether any lane still agrees.
const LETTERS_PER_CHECK: usize = 4;

const BLOCK: usize = STEPS * Lanes::COUNT;

pub struct InTurn {
    words: Vec<Letters>,
    ribbons: Vec<Ribbon>,
    /// A bit for each toss of the block, set where some word ends.
    ends: Vec<u64>,
    /// Which word ends there. No two can, since neither is inside the other.
    enders: Vec<u8>,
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
            ends: vec![0; BLOCK / 64],
            enders: vec![0; BLOCK],
            dealt: 0,
            games_left: games,
            bins,
            tally: Tally::new(words.len()),
        }
    }

    /// Plays a block, and gives the tally once the last game has ended.
    pub fn play(&mut self, rows: &[Row]) -> Option<Tally> {
        self.ribbons.iter_mut().zip(rows).for_each(|(ribbon, row)| ribbon.load(row));
        let found = (0..self.words.len()).filter(|&word| self.search(word)).count();
        if found > 0 {
            self.walk();
        }
        self.dealt += BLOCK as u64;
        (self.games_left == 0).then(|| self.tally.clone())
    }

    /// Marks where the word ends, and says whether it does anywhere.
    #[inline(never)]
    fn search(&mut self, word: usize) -> bool {
        let letters = &self.words[word];
        let first_letter = LEAD_IN + 1 - letters.len();
        let rows: Vec<&Row> = (letters.iter().zip(first_letter..))
            .filter_map(|(&letter, offset)| self.ribbons[letter].0[offset..].first_chunk())
            .collect();
        let mut found = false;
        for first_step in (0..STEPS / SPAN).map(|span| span * SPAN) {
            let Some(agree) = spell(&rows, first_step) else { continue };
            found = true;
            for (step, lanes) in (first_step..).zip(agree) {
                for place in lanes.members().map(|lane| lane * STEPS + step) {
                    self.ends[place / 64] |= 1 << (place % 64);
                    self.enders[place] = word as u8;
                }
            }
        }
        found
    }

    /// Goes through the marks in order, clearing them and counting the games that they end.
    fn walk(&mut self) {
        for (index, ends) in self.ends.iter_mut().enumerate() {
            while *ends != 0 && self.games_left > 0 {
                let place = index * 64 + ends.trailing_zeros() as usize;
                *ends &= *ends - 1;
                let word = usize::from(self.enders[place]);
                let length = self.dealt + place as u64 + 1 - self.tally.tosses;
                // A word that began before this game did is no win.
                if length >= self.words[word].len() as u64 {
                    self.tally.count_game(word, length, self.bins);
                    self.games_left -= 1;
                }
            }
        }
    }
}

/// For each step of a span, the lanes in which every letter's row agrees; `None` if there are none.
#[inline(always)]
fn spell(letters: &[&Row], first_step: usize) -> Option<[Lanes; SPAN]> {
    let mut agree = [Lanes::ALL; SPAN];
    for some in letters.chunks(LETTERS_PER_CHECK) {
        for row in some {
            agree = std::array::from_fn(|step| agree[step] & row[first_step + step]);
        }
        if agree.iter().fold(Lanes::NONE, |any, &lanes| any | lanes).is_empty() {
            return None;
        }
    }
    Some(agree)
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
