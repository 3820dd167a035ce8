//! Real games of a question, to set beside its exact answer or to stand in for one.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::draw::Weights;
use super::meter::{Meter, Running};
use super::{Ask, Face, Game, Outcome, Question};
use crate::math::arithmetic::reduced;
use crate::math::job::{Job, share};
use crate::math::{Lottery, Rng};

/// The work of one draw, for each part of `until`.
const DRAW_COST: u64 = 100;

/// Plays the first so many games under a seed. Each game has its own stream, so playing more
/// leaves the earlier ones as they were.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    question: Question,
    seed: u64,
    games: u64,
}

/// One game as it went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Played {
    /// The index of the source chosen.
    pub source: usize,
    /// The faces drawn.
    pub draws: Vec<Face>,
    /// What it came to; `None` if it was cut at [`Play::MAX_DRAWS`].
    pub outcome: Option<Outcome>,
}

/// What came of a [`Play`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// The games played: fewer than were asked for if they used up the budget of work.
    pub games: u64,
    /// Those that were cut at [`Play::MAX_DRAWS`].
    pub cut: u64,
    /// Those that finished and agree with `given`.
    pub counted: u64,
    /// Those counted in which the condition asked about holds.
    pub yes: u64,
    /// The share of `yes` among the games counted, or their mean. There is none if no game counts,
    /// and no mean if a game was cut or lacks the draw that is asked about.
    pub estimate: Option<f64>,
    /// The estimate's standard error, once two games count.
    pub error: Option<f64>,
    /// The last game played.
    pub last: Option<Played>,
}

impl Play {
    /// A game is cut after so many draws.
    pub const MAX_DRAWS: usize = 10_000;

    /// The job that plays these games.
    pub fn new(question: Question, seed: u64, games: u64) -> Self {
        Self { question, seed, games }
    }

    async fn tally(self, meter: Meter) -> Tally {
        let question = &self.question;
        meter.pause_before(question.work_of_faces()).await;
        let sources = Lottery::new(&question.draw().priors());
        let lotteries: Vec<Vec<_>> =
            question.weights.iter().map(|turns| turns.iter().map(lottery).collect()).collect();
        let draw_cost = DRAW_COST * question.until().parts().len() as u64;
        let mut tally = Tally::default();
        let (mut mean, mut squares, mut undefined) = (0.0, 0.0, false);
        while tally.games < self.games {
            let mut rng = Rng::stream(self.seed, tally.games);
            let source = sources.draw(&mut rng);
            let game = play(question, source, &lotteries[source], &mut rng);
            let outcome = game.outcome();
            tally.games += 1;
            tally.cut += u64::from(outcome.is_none());
            tally.yes += u64::from(outcome == Some(Outcome::Yes));
            undefined |= outcome == Some(Outcome::Undefined);
            if let Some(value) = outcome.and_then(Outcome::worth) {
                // Welford's update, which loses no digits to a large mean.
                tally.counted += 1;
                let gap = value as f64 - mean;
                mean += gap / tally.counted as f64;
                squares += gap * (value as f64 - mean);
            }
            meter.report(share(tally.games as usize, self.games as usize));
            let is_spent = meter.spend(draw_cost * (game.draws().len() as u64 + 4)).await.is_err();
            if is_spent || tally.games == self.games {
                let draws = game.draws().iter().copied().cloned().collect();
                tally.last = Some(Played { source, draws, outcome });
                break;
            }
        }
        let is_biased = matches!(question.ask(), Ask::Mean(_)) && (tally.cut > 0 || undefined);
        let counted = tally.counted as f64;
        tally.estimate = (tally.counted > 0 && !is_biased).then_some(mean);
        tally.error =
            (tally.counted > 1 && !is_biased).then(|| (squares / (counted - 1.0) / counted).sqrt());
        tally
    }
}

impl Outcome {
    /// What a game that counts adds to the answer: its value, or 1 for yes and 0 for no.
    pub fn worth(self) -> Option<i64> {
        match self {
            Self::Yes => Some(1),
            Self::No => Some(0),
            Self::Value(value) => Some(value),
            Self::Undefined | Self::Excluded => None,
        }
    }
}

fn lottery(weights: &Weights) -> Lottery {
    let total: BigInt = weights.iter().map(|(_, weight)| weight).sum();
    Lottery::new(&weights.iter().map(|(_, weight)| reduced(weight, &total)).collect::<Vec<_>>())
}

fn play<'a>(question: &'a Question, source: usize, turns: &[Lottery], rng: &mut Rng) -> Game<'a> {
    let mut game = Game::new(question, source);
    while game.outcome().is_none() && game.draws().len() < Play::MAX_DRAWS {
        let turn = game.draws().len() % turns.len();
        let faces = &question.weights[source][turn];
        let index = match game.left() {
            None => turns[turn].draw(rng),
            Some(left) => {
                let mut ticket = rng.below(left as usize) as i64;
                let holds_ticket = |(face, copies): &(Face, BigInt)| {
                    ticket -= copies.to_i64().unwrap_or(0) - game.count(face);
                    ticket < 0
                };
                faces.iter().position(holds_ticket).expect("the ticket is one of those left")
            }
        };
        game.push(&faces[index].0);
    }
    game
}

impl Job for Play {
    const NAME: &'static str = "lab-play";
    type Output = Tally;
    type State = Running<Tally>;

    fn advance(&self, running: &mut Self::State) -> Option<Tally> {
        running.advance(|meter| self.clone().tally(meter))
    }

    fn progress(&self, running: &Self::State) -> Option<f32> {
        running.progress()
    }
}
