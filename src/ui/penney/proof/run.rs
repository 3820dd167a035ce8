//! The tosses that the gamblers bet on. A game is played to its end first, and then shown.

use suckerbet::math::penney::{Face, PlayOut, Position, Proof, Race, Session};

use super::Act;
use crate::ui::penney::answer::Answer;
use crate::ui::prelude::*;

/// Of a longer game, only the end is replayed toss by toss.
const REPLAYED_TOSSES: u64 = 14;
const SECONDS_PER_TOSS: f64 = 0.4;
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
    pub ending: Answer<PlayOut>,
    shown: Memo<Option<Run>>,
    game_key: Param,
    game: Memo<u64>,
}

impl Runs {
    pub fn new(race: Memo<Option<Race>>, proof: Memo<Option<Proof>>, act: Memo<Act>) -> Self {
        let (seed, game_key) = (Seed::new(), Param::progress("game", "0"));
        let game = game_key.tally(MAX_GAME);
        let teams = move || if act.get() == Act::Together { 2 } else { 1 };
        let table = Memo::new(move |_| {
            let race = race.get()?;
            let race = Race::new(race.die().clone(), race.words()[..teams()].to_vec()).ok()?;
            Some(PlayOut { race, seed: seed.get().wrapping_add(game.get()) })
        });
        let is_playable = move || {
            let mean = |proof: &Proof| {
                if teams() == 2 { proof.length.clone() } else { proof.wait(0).clone() }
            };
            proof.read().as_ref().is_some_and(|proof| Session::playable_games(&mean(proof)) > 0)
        };
        let plays_out = move || matches!(act.get(), Act::Alone | Act::Together) && is_playable();
        let ending = Answer::new(move || table.get().filter(|_| plays_out()));

        // How many of the last tosses are still kept back. A link opens on the finished game.
        let kept_back = RwSignal::new(0);
        let most_kept = move || {
            let already_seen = if teams() == 1 && game.get() == 0 { 3 } else { 0 };
            ending.get().map_or(0, |answer| {
                answer.output.length.saturating_sub(already_seen).min(REPLAYED_TOSSES)
            })
        };
        Effect::new(move |earlier: Option<()>| {
            _ = (act.get(), game.get());
            kept_back.set(if earlier.is_none() || prefers_stillness() {
                0
            } else {
                REPLAYED_TOSSES
            });
        });
        let kept = move || kept_back.get().min(most_kept());
        use_beat(Signal::derive(move || kept() > 0), SECONDS_PER_TOSS.into(), move || {
            kept_back.set(kept().saturating_sub(1))
        });

        let shown = Memo::new(move |_| {
            let (table, teams) = (table.get()?, teams());
            if let Act::Opening(tosses) = act.get() {
                let mut session = Session::new(&table.race, table.seed);
                session.advance(Position { games: 1, tosses: 0 }, tosses);
                let game = session.game();
                return Some(Run {
                    teams,
                    latest: game.recent().to_vec(),
                    length: Some(game.length()),
                    winner: game.winner(),
                });
            }
            if !is_playable() {
                return Some(Run {
                    teams,
                    latest: table.race.words()[0].faces().to_vec(),
                    length: None,
                    winner: Some(0),
                });
            }
            let ending =
                ending.get().filter(|answer| answer.job.race.words() == table.race.words())?.output;
            let latest = ending.latest[..ending.latest.len() - kept() as usize].to_vec();
            Some(Run {
                teams,
                latest,
                length: Some(ending.length - kept()),
                winner: (kept() == 0).then_some(ending.winner),
            })
        });
        Self { ending, shown, game_key, game }
    }

    pub fn shown(self) -> Option<Run> {
        self.shown.get()
    }

    pub fn is_busy(self) -> bool {
        self.ending.is_busy()
    }

    pub fn play_another(self) {
        self.game_key.set((self.game.get() + 1) % MAX_GAME);
    }
}
