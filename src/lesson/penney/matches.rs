//! Two words at the table: the keys `games` and `tossed`, the score, and a match to five wins.

use suckerbet::math::penney::Position;

use super::playback::{SeededRace, Standing, after};
use super::voice::{Mood, Voice};
use crate::lesson::prelude::*;
use crate::text::messages::penney::bout as msg;

pub const GAMES: Key = Key::progress("games", "0");
pub const TOSSED: Key = Key::progress("tossed", "0");

pub const WINS_NEEDED: u64 = 5;
const MAX_GAMES: u64 = 100_000;
const MAX_TOSSES: u64 = 100_000_000;
/// How much of the first game the big button, and a clicker, walk toss by toss.
const PRESSED_TOSSES: u64 = 8;
const CLICKED_TOSSES: u64 = 4;

#[derive(Clone, PartialEq)]
pub struct Match {
    pub table: SeededRace,
    /// Where the buttons have led.
    pub asked: Position,
}

impl Match {
    pub fn read(link: &Reader, table: SeededRace) -> Self {
        let (games, tosses) = (link.tally(GAMES, MAX_GAMES), link.tally(TOSSED, MAX_TOSSES));
        Self { table, asked: Position { games, tosses } }
    }

    pub fn can_finish_a_game(&self, standing: &Standing) -> bool {
        standing.goal.games < self.table.most_games().min(MAX_GAMES)
    }

    /// The match while it has no [`winner`].
    pub fn card(voice: Voice, standing: &Standing) -> StepCard {
        let score = score(standing);
        let is_first_game = standing.pair() == [0, 0];
        let plain = t!(msg::standing_plain, score);
        let card = match leader(standing) {
            _ if is_first_game => {
                voice.say(Mood::Winking, t!(msg::opening), t!(msg::opening_plain))
            }
            Some(0) => voice.say(Mood::Startled, t!(msg::behind, score), plain),
            Some(_) => voice.say(Mood::Sly, t!(msg::ahead, score), plain),
            None => voice.say(Mood::Winking, t!(msg::level, score), plain),
        };
        let (toss, play) = (toss(standing), play(standing, 1));
        let tosses = standing.position.tosses;
        let singly = if voice.is_presenting() { CLICKED_TOSSES } else { PRESSED_TOSSES };
        if is_first_game && tosses < singly {
            return card.acting(t!(msg::toss), toss).aside(t!(msg::finish), play);
        }
        let is_midway = standing.goal.tosses > 0 && tosses > 0;
        let label = if is_midway { t!(msg::finish) } else { t!(msg::next_game) };
        card.acting(label, play).aside(t!(msg::toss), toss)
    }
}

pub fn score(standing: &Standing) -> Text {
    let side = |player| Text::from(standing.pair()[player]).toned(Tone::Player(player));
    Text::join([0, 1].map(side), "\u{202f}:\u{202f}")
}

fn leader(standing: &Standing) -> Option<usize> {
    let [first, second] = standing.pair();
    (first != second).then_some(usize::from(second > first))
}

pub fn winner(standing: &Standing) -> Option<usize> {
    leader(standing).filter(|&leader| standing.pair()[leader] >= WINS_NEEDED)
}

pub fn toss(standing: &Standing) -> Act {
    let here = standing.position.max(standing.goal);
    aim(Position { tosses: here.tosses + 1, ..here })
}

/// A game under way counts as the first of them.
pub fn play(standing: &Standing, games: u64) -> Act {
    aim(after(standing.position.max(standing.goal).games + games))
}

pub fn clear() -> Act {
    aim(Position::default())
}

fn aim(goal: Position) -> Act {
    Act::new().set(GAMES, goal.games.min(MAX_GAMES)).set(TOSSED, goal.tosses.min(MAX_TOSSES))
}
