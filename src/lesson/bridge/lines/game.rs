//! The reader plays the hearts against layouts that they cannot see.

use suckerbet::math::Rng;
use suckerbet::math::bridge::{Layouts, LineTable, Play};

use super::msg;
use crate::lesson::bridge::cards::seat_name;
use crate::lesson::bridge::hand::{Hand, PLAYED, read_played};
use crate::lesson::prelude::*;

/// These two count the games before the one on the table.
pub const GAMES: Key = Key::progress("games", "0");
pub const MADE: Key = Key::progress("made", "0");
const MAX_GAMES: u64 = 1_000_000;

pub struct HiddenGame {
    pub hand: Solved<Hand>,
    /// The games finished and the games won, this one included.
    games: u64,
    made: u64,
}

impl HiddenGame {
    /// A game that has begun keeps its places. The `next` layouts are for a new one.
    pub fn read(link: &Reader, next: Layouts) -> Self {
        let [games, made] = [GAMES, MADE].map(|key| link.tally(key, MAX_GAMES));
        let hearts = LineTable::hearts();
        let (begun, _) = read_played(link);
        let begun = begun.strip_suffix(&format!("/{games}")).and_then(|it| it.parse().ok());
        let layouts = begun.and_then(|it| Layouts::new(hearts.missing(), it).ok()).unwrap_or(next);
        let west = layouts.draw(&mut Rng::stream(link.seed(), games)).west;
        let occasion = format!("{}/{games}", layouts.vacant());
        let hand = Hand::dealt(Play::new(hearts, LineTable::GOAL), west, &occasion).played_on(link);
        let outcome = hand.play.outcome();
        Self {
            hand,
            games: games + u64::from(outcome.is_some()),
            made: made.min(games) + u64::from(outcome == Some(true)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.hand.play.outcome().is_some()
    }

    pub fn card(&self) -> StepCard {
        let &Self { games, made, .. } = self;
        let play = &self.hand.play;
        let Some(is_made) = play.outcome() else {
            return say(match play.turn() {
                Some(seat) => t!(msg::follow, seat = seat_name(seat)),
                None if play.cards().is_empty() => t!(msg::first_lead),
                None => t!(msg::lead),
            });
        };
        let deal = Act::new().set(GAMES, games).set(MADE, made).clear(PLAYED);
        say(t!(msg::score, end = ending(is_made), made, games)).aside(t!(msg::new_deal), deal)
    }
}

pub fn ending(is_made: bool) -> Text {
    if is_made { t!(msg::made) } else { t!(msg::failed) }
}
