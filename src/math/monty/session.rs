use super::{Door, Game, MontyError, Move, Moves, Round};

/// What the player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Closed doors, waiting for a pick.
    Closed,
    /// The host has shown goats and offers a switch.
    Offer(Round),
    /// The round is over, and the player ended at this door.
    Over(Round, Door),
}

/// How the two strategies have fared. Every round counts for both, whichever the player followed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// How many rounds have ended.
    pub games: u64,
    /// How many of them staying wins.
    pub stay: u64,
    /// How many of them switching wins.
    pub switch: u64,
}

impl Score {
    /// The score of these rounds.
    pub fn of<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Self {
        rounds.into_iter().fold(Self::default(), Self::with)
    }

    fn with(self, round: &Round) -> Self {
        Self {
            games: self.games + 1,
            stay: self.stay + u64::from(round.pick == round.car),
            switch: self.switch + u64::from(round.switched == round.car),
        }
    }
}

/// Round after round of one game, all fixed by a seed and the player's [`Moves`].
///
/// ```
/// use suckerbet::math::monty::{Game, Host, Session};
///
/// let mut session = Session::new(Game::three_doors(Host::Classic), 7);
/// session.follow(&"1,1,x999".parse()?)?;
/// let score = session.score();
/// assert_eq!(score.stay + score.switch, 1000);
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    game: Game,
    seed: u64,
    played: Vec<Move>,
    stage: Stage,
    score: Score,
    offered: Score,
    trace: Vec<Score>,
    first_rounds: Vec<Round>,
}

impl Session {
    /// How many of its first rounds a session keeps in full.
    pub const KEPT_ROUNDS: u64 = 300;

    /// A session before its first pick.
    pub fn new(game: Game, seed: u64) -> Self {
        let (played, trace, first_rounds) = Default::default();
        let score = Score::default();
        Self {
            game,
            seed,
            played,
            stage: Stage::Closed,
            score,
            offered: score,
            trace,
            first_rounds,
        }
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The seed that fixes every round.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The moves that led here.
    pub fn moves(&self) -> Moves {
        Moves(self.played.clone())
    }

    /// What the player sees now.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The score so far.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The score over just the rounds that had an offer.
    pub fn offered_score(&self) -> Score {
        self.offered
    }

    /// The score as it grew, for a chart: after each early round, then about every 2% more rounds.
    pub fn trace(&self) -> Vec<Score> {
        let mut trace = self.trace.clone();
        if trace.last().is_some_and(|last| *last != self.score) {
            trace.push(self.score);
        }
        trace
    }

    /// The rounds that have ended, up to [`Self::KEPT_ROUNDS`].
    pub fn first_rounds(&self) -> &[Round] {
        &self.first_rounds
    }

    /// Brings the session to the end of these moves, playing only those that are new to it.
    pub fn follow(&mut self, moves: &Moves) -> Result<(), MontyError> {
        let moves = moves.as_slice();
        // A record drops a final `Clear` when it grows, and the next move makes up for it.
        let cleared = self.played.pop_if(|last| *last == Move::Clear).is_some();
        if !moves.starts_with(&self.played) || (cleared && moves == self.played) {
            *self = Self::new(self.game.clone(), self.seed);
        }
        moves[self.played.len()..].iter().try_for_each(|&next| self.apply(next))
    }

    /// Makes one more move.
    pub fn play(&mut self, next: Move) -> Result<(), MontyError> {
        self.follow(&self.moves().then(next)?)
    }

    fn apply(&mut self, next: Move) -> Result<(), MontyError> {
        match (next, self.stage) {
            (Move::Choose(door), Stage::Offer(round)) => self.answer(round, door)?,
            (Move::Choose(pick), _) => {
                let round = self.game.dealer(pick)?.deal(self.seed, self.score.games);
                self.stage = Stage::Offer(round);
                if !round.has_offer() {
                    self.answer(round, pick)?;
                }
            }
            (Move::Bulk(games), stage) => {
                // A round that was begun still counts, or its host could be asked twice.
                if let Stage::Offer(round) = stage {
                    self.count(round);
                }
                let dealer = self.game.dealer(Door::FIRST)?;
                for _ in 0..games {
                    self.count(dealer.deal(self.seed, self.score.games));
                }
                self.stage = Stage::Closed;
            }
            (Move::Clear, Stage::Offer(_)) => {}
            (Move::Clear, _) => self.stage = Stage::Closed,
        }
        self.played.push(next);
        Ok(())
    }

    fn answer(&mut self, mut round: Round, door: Door) -> Result<(), MontyError> {
        self.game.check(door.into())?;
        if round.opened.contains(door) {
            return Ok(());
        }
        if door != round.pick {
            round.switched = door;
        }
        self.count(round);
        self.stage = Stage::Over(round, door);
        Ok(())
    }

    fn count(&mut self, round: Round) {
        self.score = self.score.with(&round);
        if round.has_offer() {
            self.offered = self.offered.with(&round);
        }
        if self.trace.last().is_none_or(|last| self.score.games > last.games + last.games / 50) {
            self.trace.push(self.score);
        }
        if self.score.games <= Self::KEPT_ROUNDS {
            self.first_rounds.push(round);
        }
    }
}
