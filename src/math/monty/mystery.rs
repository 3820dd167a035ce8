use super::{Bayes, Game, Host, Mix, MontyError, Moves, Session};
use crate::math::{Fraction, Lottery, Rng};

/// Rounds against one host, drawn in secret from a mix, and what they reveal about who he is.
///
/// ```
/// use suckerbet::math::monty::{Mix, Mystery};
///
/// let suspects = Mix::everyone(&"9/10".parse()?);
/// let mystery = Mystery::new(&suspects, 7, &"x100".parse()?)?;
/// let likeliest = suspects.hosts().iter().zip(mystery.belief()).max_by_key(|pair| pair.1.clone());
/// assert_eq!(likeliest.unwrap().0, mystery.host());
/// # Ok::<(), suckerbet::math::monty::MontyError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mystery {
    session: Session,
    belief: Vec<Fraction>,
    clues: Vec<Bayes>,
}

impl Mystery {
    /// The most rounds allowed. Each makes the exact fractions longer.
    pub const MAX_ROUNDS: u64 = 100;

    /// Draws the host, and plays these moves against him.
    pub fn new(suspects: &Mix, seed: u64, moves: &Moves) -> Result<Self, MontyError> {
        let games: Vec<_> = suspects.hosts().iter().cloned().map(Game::three_doors).collect();
        // The rounds take the streams from 0 up, so the last one is free.
        let secret = Lottery::new(suspects.chances()).draw(&mut Rng::stream(seed, u64::MAX));
        let mut session = Session::new(games[secret].clone(), seed);
        session.follow(moves)?;
        if session.score().games > Self::MAX_ROUNDS {
            return Err(MontyError::TooManyRounds);
        }

        let mut belief = suspects.chances().to_vec();
        let mut clues = Vec::new();
        for round in session.first_rounds() {
            let likelihoods =
                games.iter().map(|game| game.likelihood(round.opened, round.car, round.pick));
            let clue = Bayes::new(belief.into_iter().zip(likelihoods))
                .expect("the true host had a chance, and made this move");
            belief = clue.rows.iter().map(|row| row.posterior.clone()).collect();
            clues.push(clue);
        }
        Ok(Self { session, belief, clues })
    }

    /// The secret.
    pub fn host(&self) -> &Host {
        self.session.game().host()
    }

    /// The play so far.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The chance of each suspect after the rounds that have ended.
    pub fn belief(&self) -> &[Fraction] {
        &self.belief
    }

    /// How each round changed the belief. A round ends with the car in view, so its likelihood is
    /// the chance of the host's move given that car and that pick.
    pub fn clues(&self) -> &[Bayes] {
        &self.clues
    }
}
