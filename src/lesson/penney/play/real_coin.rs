//! A real coin: its tosses, typed or entered one by one, and all the games that they spell.

use suckerbet::math::penney::{Die, Face, Game, Position, Race, interpret_tosses};

use super::msg;
use crate::lesson::prelude::*;
use crate::text::coins::players_word;

/// Its presence puts the real coin in play.
pub const TOSSES: Key = Key::evidence("tosses");
/// How many of them have been replayed. Whoever enters tosses sees them all.
pub const SHOWN: Key = Key::progress("shown", "0");

/// Keeps the link well within its limit.
pub const MAX_TOSSES: usize = 1000;
const LISTED_GAMES: usize = 2;

#[derive(Clone, PartialEq)]
pub struct RealCoin {
    race: Race,
    pub all: Vec<Face>,
    shown: usize,
}

pub fn read_tosses(link: &Reader) -> Result<Vec<Face>, Text> {
    let tosses = interpret_tosses(link.text(TOSSES))?.value;
    match tosses.len() {
        ..=MAX_TOSSES => Ok(tosses),
        found => Err(t!(msg::past_the_limit, found, limit = MAX_TOSSES)),
    }
}

pub fn show_all() -> Act {
    Act::new().set(SHOWN, MAX_TOSSES)
}

pub fn switch(on: bool) -> Act {
    if on { show_all().set(TOSSES, "") } else { Act::new().clear(TOSSES).clear(SHOWN).undoable() }
}

fn set(tosses: &[Face]) -> Act {
    show_all().set(TOSSES, Die::fair_coin().spell(tosses))
}

impl RealCoin {
    /// `None` if our own coin is in play.
    pub(super) fn read(link: &Reader, race: &Race) -> Result<Option<Self>, Text> {
        if !link.is_set(TOSSES) {
            return Ok(None);
        }
        let shown = link.tally(SHOWN, u32::MAX.into()) as usize;
        Ok(Some(Self { race: race.clone(), all: read_tosses(link)?, shown }))
    }

    pub(super) fn showing_at_least(self, least: usize) -> Self {
        Self { shown: self.shown.max(least), ..self }
    }

    pub fn games(&self) -> Vec<Game> {
        Game::replay_all(&self.race, &self.all[..self.shown.min(self.all.len())])
    }

    /// The game that the latest toss belongs to.
    pub fn table(&self) -> (Race, Game) {
        (self.race.clone(), self.games().pop().unwrap_or_else(|| Game::new(&self.race)))
    }

    pub fn wins(&self) -> [u64; 2] {
        let games = self.games();
        [0, 1].map(|player| games.iter().filter(|it| it.winner() == Some(player)).count() as u64)
    }

    /// Numbered steps walk the first game toss by toss, and its end is the last step.
    pub(super) fn numbered_position(&self, number: usize) -> Option<Position> {
        let length = Game::replay(&self.race, &self.all).length();
        Some(Position { games: 0, tosses: number as u64 }).filter(|it| it.tosses <= length)
    }

    /// How many tosses have been replayed, while there are more.
    pub fn replayed(&self) -> Option<usize> {
        Some(self.shown).filter(|&shown| shown < self.all.len())
    }

    pub fn enter(&self, face: Face) -> Act {
        set(&[&self.all[..], &[face]].concat())
    }

    pub fn erase(&self) -> Act {
        set(&self.all[..self.all.len().saturating_sub(1)]).undoable()
    }

    /// How the first few games ended. The first of all gives the named results.
    pub fn results(&self) -> Text {
        let ending = |(index, game): (usize, &Game)| {
            let winner = game.winner()?;
            let word = players_word(&self.race.words()[winner], winner);
            let toss = Text::from(game.length());
            Some(match index {
                0 => t!(
                    msg::ended,
                    word = word.named("winner", winner + 1),
                    toss = toss.named("ended-at", game.length())
                ),
                1..LISTED_GAMES => t!(msg::ended, word, toss),
                _ => "…".into(),
            })
        };
        let games = self.games();
        let endings =
            Text::dotted(games.iter().enumerate().take(LISTED_GAMES + 1).filter_map(ending));
        if endings.is_empty() { t!(msg::no_winner).named("winner", "none") } else { endings }
    }
}
