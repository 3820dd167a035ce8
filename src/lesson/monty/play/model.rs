//! One host's games: those played so far, and his exact chances.

use std::sync::Arc;

use num_traits::One;
use suckerbet::math::monty::{
    Chances, Door, Doors, Game, HostName, MontyError, Move, Offered, Score, Session, Stage,
};

use super::BULK_GAMES;
use crate::lesson::monty::doors::Wall;
use crate::lesson::monty::rounds::{MOVES, MoveLog};
use crate::lesson::prelude::*;

#[derive(PartialEq)]
pub struct Model {
    /// What the reader has played.
    pub session: Session,
    /// The same, played on until there are enough games to show as a crowd.
    pub sample: Session,
    pub overall: Chances,
    pub offered: Option<Offered>,
}

impl Model {
    pub fn new(session: Session) -> Result<Self, MontyError> {
        let mut sample = session.clone();
        let missing = Session::KEPT_ROUNDS.saturating_sub(session.score().games);
        if missing > 0 {
            // A record that is full has games enough.
            _ = sample.play(Move::Bulk(missing));
        }
        let overall = session.game().chances(Door::FIRST)?;
        let offered = session.game().offered(Door::FIRST)?;
        Ok(Self { session, sample, overall, offered })
    }

    pub fn host(&self) -> HostName {
        self.session.game().host().name()
    }

    /// Whether some games end with no offer.
    pub fn spoils(&self) -> bool {
        self.offered.as_ref().is_none_or(|offered| !offered.share.is_one())
    }

    /// Whether there are three doors, and the host always steers round the car.
    pub fn is_textbook(&self) -> bool {
        matches!(self.host(), HostName::Classic | HostName::Biased)
            && self.session.game().doors().len() == 3
    }

    /// The moment that the question is about: goats are showing, and the offer is open.
    pub fn offer(&self) -> Wall {
        let game = self.session.game();
        let count = game.doors().len();
        // A host written in a table may never open the last doors, so his offer comes from a game.
        let games = if self.host() == HostName::Custom { &self.sample } else { &self.session };
        let played = games.first_rounds().iter().rev().find(|round| round.has_offer());
        let last_doors = game.doors().except(Doors::first(count - game.opens()));
        let (pick, open) = played.map_or((Door::FIRST, last_doors), |it| (it.pick, it.opened));
        Wall::still(count, Some(pick), open)
    }

    /// The score of the crowd's games that had an offer.
    pub fn crowd_score(&self) -> Score {
        Score::of(self.sample.first_rounds().iter().filter(|round| round.has_offer()))
    }
}

type Outcome = Result<Arc<Model>, MontyError>;

/// A host, with the log of the games against him.
pub struct HostGame {
    log: MoveLog,
    pub model: Arc<Model>,
}

/// The games against the link's own host, which alone can be many.
struct OwnGames(Outcome);

struct Replay {
    game: Game,
    seed: u64,
    log: MoveLog,
    /// A session to go on from, so that a press never replays the bulk. It changes no result.
    head_start: Option<Arc<Model>>,
}

impl PartialEq for Replay {
    fn eq(&self, other: &Self) -> bool {
        (&self.game, self.seed, &self.log) == (&other.game, other.seed, &other.log)
    }
}

impl Replay {
    fn run(&self) -> Outcome {
        let earlier = self.head_start.as_ref().map(|model| model.session.clone());
        let earlier = earlier.filter(|it| *it.game() == self.game && it.seed() == self.seed);
        let session = earlier.unwrap_or_else(|| Session::new(self.game.clone(), self.seed));
        Model::new(self.log.replay(session, cue)?).map(Arc::new)
    }
}

impl HostGame {
    pub fn read(link: &Reader, key: Key, game: Game, seed: u64) -> Result<Self, MontyError> {
        let log = MoveLog::read(link, key);
        let head_start = link.latest::<OwnGames>().and_then(|games| games.0.clone().ok());
        let replay = Replay { game, seed, log: log.clone(), head_start };
        let model = match key == MOVES {
            true => link.solved(replay, |replay| OwnGames(replay.run())).0.clone(),
            false => (*link.solved(replay, Replay::run)).clone(),
        };
        Ok(Self { log, model: model? })
    }

    /// Games in bulk add to the sample on screen.
    pub fn play(&self, next: Move) -> Act {
        let Model { session, sample, .. } = &*self.model;
        self.log.play(if matches!(next, Move::Bulk(_)) { sample } else { session }, next)
    }
}

/// Numbered steps play a round and stay, play one and switch, and then play in bulk.
fn cue(number: u64, session: &mut Session) -> Result<(), MontyError> {
    session.play(match (number, session.stage()) {
        (6.., _) => return Ok(()),
        (5, _) => Move::Bulk(BULK_GAMES),
        (..=2, Stage::Offer(round)) => Move::Choose(round.pick),
        (_, Stage::Offer(round)) => Move::Choose(round.switched),
        _ => Move::Choose(Door::FIRST),
    })
}
