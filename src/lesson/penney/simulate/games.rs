//! How many games to play: the key `games`, and its limits.

use suckerbet::input::read_count;
use suckerbet::math::penney::Solution;
use suckerbet::math::simulation::Simulation;
use suckerbet::math::{Fraction, fraction};

use super::wording::amount;
use crate::lesson::prelude::*;
use crate::text::messages::penney::simulate as msg;

pub const GAMES: Key = Key::input("games", "");

pub const USUAL_GAMES: u64 = 1_000_000_000;
/// Unless told otherwise, a race of long games plays only this part of what the limits allow.
const USUAL_PART: u64 = 1000;

pub fn read_given(link: &Reader) -> Result<Option<u64>, Text> {
    match link.text(GAMES).trim() {
        "" => Ok(None),
        text => read_count(text, 1..=Simulation::MAX_GAMES).map(Some).map_err(count_problem),
    }
}

pub struct Games {
    pub(super) is_given: bool,
    /// What an empty key stands for.
    pub usual: u64,
    asked: u64,
    /// Why so many games of this race will not be played, if so.
    pub refusal: Option<Text>,
}

impl Games {
    pub(super) fn new(given: Option<u64>, solution: &Solution) -> Self {
        let most = Simulation::most_games(solution);
        let usual = 10u64.pow((most / USUAL_PART).clamp(10, USUAL_GAMES).ilog10());
        let asked = given.unwrap_or(usual);
        let refusal = (asked > most).then(|| {
            let length = &solution.length;
            let tosses =
                decimal(&Fraction::new_raw(length.numer() * asked, length.denom().clone()), 3);
            let cure = if most == 0 { t!(msg::shorten) } else { t!(msg::play_fewer, most) };
            let limit = decimal(&fraction(Simulation::MAX_TOSSES, 1), 3);
            t!(msg::too_long, tosses, limit, cure)
        });
        Self { is_given: given.is_some(), usual, asked, refusal }
    }

    /// A run that is refused has no games, but still shows the exact answer.
    pub(super) fn playable(&self) -> u64 {
        if self.refusal.is_some() { 0 } else { self.asked }
    }

    /// For the chip.
    pub(super) fn summary(&self) -> Text {
        if self.is_given {
            t!(msg::games_asked, games = amount(self.asked))
        } else {
            Text::default()
        }
    }
}
