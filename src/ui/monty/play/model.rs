//! One host's games: those played so far, and his exact chances.

use std::sync::Arc;

use num_traits::One;
use suckerbet::math::monty::{
    Chances, Door, Game, HostName, MontyError, Move, Offered, Score, Session,
};

use crate::ui::monty::rounds::Record;
use crate::ui::prelude::*;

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

    /// The score of the crowd's games that had an offer.
    pub fn crowd_score(&self) -> Score {
        Score::of(self.sample.first_rounds().iter().filter(|round| round.has_offer()))
    }
}

type Outcome = Option<Result<Arc<Model>, MontyError>>;

/// A host, with the key that records the games against him.
#[derive(Clone, Copy)]
pub struct HostGame {
    record: Record,
    outcome: Memo<Outcome>,
}

impl HostGame {
    /// `game` gives the game and its seed, unless the inputs are bad.
    pub fn new(
        record: Record,
        game: impl Fn() -> Option<(Game, u64)> + Send + Sync + 'static,
    ) -> Self {
        // It goes on from the last session where it can, so that a press never replays the bulk.
        let outcome = Memo::new(move |last: Option<&Outcome>| {
            let (game, seed) = game()?;
            let last = last.and_then(|last| Some(last.clone()?.ok()?.session.clone()));
            let last = last.filter(|last| *last.game() == game && last.seed() == seed);
            let session = record.replay(last.unwrap_or_else(|| Session::new(game, seed)));
            Some(session.and_then(Model::new).map(Arc::new))
        });
        Self { record, outcome }
    }

    pub fn model(self) -> Option<Arc<Model>> {
        self.outcome.get()?.ok()
    }

    pub fn problem(self) -> Option<Text> {
        self.outcome.get()?.err().map(Text::from)
    }

    pub fn refusal(self) -> Option<Text> {
        self.record.refusal()
    }

    /// Games in bulk add to the sample on screen.
    pub fn play(self, next: Move) {
        let Some(model) = self.model() else { return };
        let from = if matches!(next, Move::Bulk(_)) { &model.sample } else { &model.session };
        self.record.play(from, next);
    }
}
