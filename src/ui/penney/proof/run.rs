//! The tosses that the gamblers bet on.

use suckerbet::math::penney::{Face, Position, Proof, Race};

use super::story::Step;
use crate::ui::penney::playback::{Animation, SECONDS_PER_TOSS, SeededRace};
use crate::ui::prelude::*;

const MAX_GAME: u64 = 1_000_000;

/// A game as far as it is shown.
#[derive(Clone, PartialEq)]
pub struct Run {
    /// How many teams are betting: the first word's, or both.
    pub teams: usize,
    pub latest: Vec<Face>,
    /// How many tosses there have been. `None` for a game too long to play, of which only the
    /// ending is known.
    pub length: Option<u64>,
    pub winner: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Runs {
    pub playback: Animation,
    pub shown: Memo<Option<Run>>,
    game_key: Param,
    game: Memo<u64>,
}

impl Runs {
    pub fn new(race: Memo<Option<Race>>, proof: Memo<Option<Proof>>, step: Memo<Step>) -> Self {
        let seed = Seed::new();
        let game_key = Param::progress("game", "0");
        let game = game_key.tally(MAX_GAME);
        let teams = Memo::new(move |_| step.get().teams());
        let setup = move || {
            let race = race.get()?;
            let proof = proof.get()?;
            let mean_length = if teams.get() == 1 { proof.wait(0) } else { &proof.length }.clone();
            // With no team there is no word, and so no race.
            let race = Race::new(race.die().clone(), race.words()[..teams.get()].to_vec()).ok()?;
            Some(SeededRace { race, mean_length, seed: seed.get().wrapping_add(game.get()) })
        };
        let goal = move || step.get().position();
        let playback = Animation::new(setup, goal, || SECONDS_PER_TOSS);
        let table = playback.table();
        let shown = Memo::new(move |_| {
            let (race, game) = table.get()?;
            let teams = race.words().len();
            if goal() >= (Position { games: 1, tosses: 0 }) && playback.most_games() == 0 {
                let latest = race.words()[0].faces().to_vec();
                return Some(Run { teams, latest, length: None, winner: Some(0) });
            }
            let latest = game.recent().to_vec();
            Some(Run { teams, latest, length: Some(game.length()), winner: game.winner() })
        });
        Self { playback, shown, game_key, game }
    }

    pub fn play_another(self) {
        self.game_key.set((self.game.get_untracked() + 1) % MAX_GAME);
    }
}
