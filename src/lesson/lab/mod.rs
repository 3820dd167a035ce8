//! `lab`: a question of the reader's own, its answer, its working, and play.

mod cards;
pub mod equations;
pub mod examples;
pub mod exports;
pub mod naming;
mod problems;
pub mod referral;
pub mod related;
pub mod sentence;
pub mod spread;
pub mod sums;
pub mod table;
#[cfg(test)]
mod tests;

use suckerbet::math::lab::{
    self, Distribute, Distribution, Limit, Play, Question, Solution, Solve, Tally, Trouble, Working,
};

use crate::lesson::prelude::*;
use examples::Example;
use naming::Naming;
pub use problems::{limit_problem, mistake_problem};

pub const DRAW: Key = Key::subject("draw", "d6");
pub const UNTIL: Key = Key::subject("until", "sum>3");
pub const GIVEN: Key = Key::subject("given", "");
pub const ASK: Key = Key::subject("ask", "n=3");
/// The keys of a question's parts, in the order of [`Question::texts`].
pub const PARTS: [Key; 4] = [DRAW, UNTIL, GIVEN, ASK];
pub const GUESS: Key = Key::view("guess-first", "off");
pub const PLAYED: Key = Key::progress("played", "0");
/// The value whose chances the distribution shows.
pub const BAR: Key = Key::per_step("bar", "");
/// The table's cell whose sum is shown, as `row:column`.
pub const CELL: Key = Key::per_step("cell", "");
/// Whether a long table shows every row.
pub const ALL_ROWS: Key = Key::per_step("all-rows", "off");

pub const MAX_GAMES: u64 = 100_000;
/// The games that one press plays, and that estimate an answer past a limit.
pub const BATCH: u64 = 1000;

/// Rows of a table, or equations, that get a step each. The rest go the same way.
const TOLD_ONE_BY_ONE: usize = 3;
const SUBSTITUTIONS_TOLD: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Answer,
    Guess,
    Grid,
    Marks,
    /// The tree, as far as the branches with this depth.
    Level(usize),
    Leaves,
    Row(usize),
    Rows,
    States,
    Equation(usize),
    /// Every equation.
    System,
    /// The unknown that is got rid of at this place in the order.
    Substitute(usize),
    Solved,
    /// With `given`, the second system of equations, and its solution.
    Joint,
    JointSolved,
    Sample,
    Total,
    Areas,
    Bayes,
    Spread,
    Play,
    End,
    /// Past a limit, the only step.
    Estimate,
}

pub struct Lab {
    pub question: Question,
    pub naming: Naming,
    /// What the draws stand for, if this is an example that says.
    story: Text,
    solved: Solved<Result<Solution, Trouble>>,
    /// Of a quantity that has an exact answer.
    pub distribution: Option<Deferred<Result<Distribution, Trouble>>>,
    /// Once a game has been played.
    pub tally: Option<Solved<Tally>>,
    pub played: u64,
    pub guesses_first: bool,
    pub bar: Option<i64>,
    pub cell: Option<(usize, usize)>,
    pub shows_all_rows: bool,
}

impl Story for Lab {
    type Step = Step;

    const PATH: &str = "lab";
    const KEYS: &[Key] = &[DRAW, UNTIL, GIVEN, ASK, GUESS, SEED, PLAYED, BAR, CELL, ALL_ROWS];
    #[cfg(test)]
    const ODD_INPUTS: &[&str] = &[
        "draw=d1&until=n=1&ask=sum",
        "draw=d6 or [1,3,5]&until=n=2&ask=sum&guess-first=on",
        "draw=d6&until=n=3 or last=6&given=first>2&ask=odd(n)",
        "draw=urn[1:2,2,3]&until=n=2&given=max>1&ask=1-sum",
        "draw=d6&until=n=9&given=count(1)=0&ask=top(2)",
        "draw=d2000&until=n=1&ask=last>5",
    ];

    fn read(link: &Reader) -> Result<Self, Halt> {
        let texts = PARTS.map(|key| link.text(key).to_owned());
        let question = Question::try_from(texts.clone())
            .map_err(|mistake| mistake_problem(&mistake, &texts[mistake.part as usize]))?;
        let solved = link.awaited(link.at_once(&Solve::new(question.clone())))?;
        let mut played = link.tally(PLAYED, MAX_GAMES);
        match *solved {
            Ok(_) => {}
            Err(Trouble::Past(_)) => played = played.max(BATCH),
            Err(trouble) => return Err(problems::trouble_problem(trouble).into()),
        }
        let play =
            (played > 0).then(|| link.at_once(&Play::new(question.clone(), link.seed(), played)));
        let is_mean = matches!(question.ask(), lab::Ask::Mean(_));
        let cell = link.text(CELL).split_once(':');
        Ok(Self {
            naming: Naming::of(question.draw()),
            story: Example::find(&texts).map(|example| (example.story)()).unwrap_or_default(),
            distribution: (is_mean && solved.is_ok())
                .then(|| link.at_once(&Distribute::new(question.clone()))),
            tally: play.map(|play| link.awaited(play)).transpose()?,
            guesses_first: link.switch(GUESS) || link.mode() == Mode::Present,
            bar: link.text(BAR).parse().ok(),
            cell: cell.and_then(|(row, column)| row.parse().ok().zip(column.parse().ok())),
            shows_all_rows: link.switch(ALL_ROWS),
            question,
            solved,
            played,
        })
    }

    fn steps(&self) -> Vec<Step> {
        let Some(solution) = self.solution() else { return vec![Step::Estimate] };
        let mut steps = vec![if self.guesses_first { Step::Guess } else { Step::Answer }];
        steps.extend(self.working_steps(&solution.working));
        steps.extend((self.has_bayes() && sums::columns(self).is_some()).then_some(Step::Areas));
        steps.extend(self.has_bayes().then_some(Step::Bayes));
        steps.extend(self.is_mean().then_some(Step::Spread));
        steps.extend([Step::Play, Step::End]);
        steps
    }

    fn card(&self, step: Step) -> Option<StepCard> {
        cards::card(self, step)
    }

    fn summary(&self, _: Step) -> Text {
        sentence::Sentence::of(&self.question.texts()).words()
    }

    fn awaits(&self, step: Step) -> Vec<Request> {
        let shown = self.distribution.as_ref().filter(|_| self.shows_distribution(step));
        Vec::from_iter(shown.and_then(Deferred::request))
    }
}

impl Lab {
    /// `None` past a limit.
    pub fn solution(&self) -> Option<&Solution> {
        self.solved.as_ref().ok()
    }

    pub fn limit(&self) -> Option<Limit> {
        match *self.solved {
            Err(Trouble::Past(limit)) => Some(limit),
            _ => None,
        }
    }

    pub fn is_mean(&self) -> bool {
        matches!(self.question.ask(), lab::Ask::Mean(_))
    }

    pub fn has_given(&self) -> bool {
        self.question.given().is_some()
    }

    pub fn has_sources(&self) -> bool {
        self.question.draw().sources.len() > 1
    }

    /// Whether a last step weighs the sources, or divides by the chance of what is given.
    pub fn has_bayes(&self) -> bool {
        self.has_given() || self.has_sources()
    }

    pub fn shows_distribution(&self, step: Step) -> bool {
        self.is_mean() && matches!(step, Step::Answer | Step::Spread | Step::End)
    }

    fn working_steps(&self, working: &Working) -> Vec<Step> {
        let mut steps = Vec::new();
        match working {
            Working::Grids(grids) => {
                steps.extend([Step::Grid, Step::Marks]);
                steps.extend((grids.len() == 1).then_some(Step::Total));
            }
            Working::Tree(twigs) => {
                let deepest = twigs.iter().map(|twig| twig.depth).max().unwrap_or(0);
                steps.extend((0..=deepest).map(Step::Level).chain([Step::Leaves, Step::Total]));
            }
            Working::Table(table) => {
                steps.extend((0..table.rows.len().min(TOLD_ONE_BY_ONE)).map(Step::Row));
                steps.extend((table.rows.len() > TOLD_ONE_BY_ONE).then_some(Step::Rows));
                steps.push(Step::Total);
            }
            Working::Equations(system) if system.is_whole() => {
                let states = system.equations.len();
                steps.push(Step::States);
                steps.extend((0..states.min(TOLD_ONE_BY_ONE)).map(Step::Equation));
                steps.extend((states > TOLD_ONE_BY_ONE).then_some(Step::System));
                steps.extend((0..(states - 1).min(SUBSTITUTIONS_TOLD)).map(Step::Substitute));
                steps.push(Step::Solved);
                steps.extend(
                    [Step::Joint, Step::JointSolved].into_iter().filter(|_| self.has_given()),
                );
            }
            _ => steps.extend([Step::Sample, Step::Total]),
        }
        steps
    }

    /// The step of the working that arrives at the answer.
    fn concluding_step(&self) -> Step {
        match self.solution().map(|solution| &solution.working) {
            _ if self.has_bayes() => Step::Bayes,
            Some(Working::Equations(system)) if system.is_whole() => Step::Solved,
            _ => Step::Total,
        }
    }

    /// A chance with its percentage, or a mean with its decimal.
    pub fn worded(&self, value: &suckerbet::math::Fraction) -> Text {
        if self.is_mean() { naming::amount(value) } else { chance(value) }
    }
}
