use serde::{Deserialize, Serialize};

use super::{Face, Position, Race, Session};
use crate::math::job::Job;

const TOSSES_PER_SLICE: u64 = 50_000;

/// Plays the first game of a [`Session`] to its end, however long that takes.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Die, PlayOut, Race, Word};
///
/// let word: Word = "HTTHHTTH".parse()?;
/// let race = Race::new(Die::fair_coin(), vec![word.clone()])?;
/// assert!(PlayOut { race, seed: 7 }.run().latest.ends_with(word.faces()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayOut {
    /// The words and the die.
    pub race: Race,
    /// Fixes the tosses.
    pub seed: u64,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// The index of the word that won.
    pub winner: usize,
    /// How many tosses it took.
    pub length: u64,
    /// The last of them, as [`Game::recent`](super::Game::recent) gives them.
    pub latest: Vec<Face>,
}

impl Job for PlayOut {
    const NAME: &'static str = "penney/ending";
    type Output = Ending;
    type State = Option<Session>;

    fn advance(&self, session: &mut Self::State) -> Option<Ending> {
        let session = session.get_or_insert_with(|| Session::new(&self.race, self.seed));
        session.advance(Position { games: 1, tosses: 0 }, TOSSES_PER_SLICE);
        let game = session.game();
        Some(Ending {
            winner: game.winner()?,
            length: game.length(),
            latest: game.recent().to_vec(),
        })
    }
}
