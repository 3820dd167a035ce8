//! The solver as a job: first every number of tricks, then the plainest way to show the goal.

use serde::{Deserialize, Serialize};

use super::Solution;
use super::profile::Profile;
use super::search::{Found, Search};
use super::space::Space;
use crate::math::bridge::{Combination, Goal, Rank, Vacant};
use crate::math::job::{Job, share};

/// About two milliseconds.
const STEPS_PER_SLICE: u64 = 20_000;

/// Finds the best lines in a suit, for all vacant places at once.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::bridge::{Combination, Goal, Solve};
///
/// let suit = Combination::new("AT987".parse()?, "Q63".parse()?)?;
/// let solution = Solve::new(suit, Goal { tricks: 2, losers: Some(1) }).run()?;
/// assert_eq!(solution.chance("13:13".parse()?)?.to_string(), "1793/2300");
/// assert_eq!(solution.chance("5:9".parse()?)?.to_string(), "807/1001");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    /// Declarer's cards.
    pub combination: Combination,
    /// What he needs from them.
    pub goal: Goal,
    /// When to give up.
    pub budget: Budget,
}

/// The most work and memory that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// Steps, each about the work of looking at one position.
    pub steps: u64,
    /// Sets of layouts remembered, at 24 bytes each.
    pub sets: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { steps: 100_000_000, sets: 2_000_000 }
    }
}

/// The search used up this budget before it could prove an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("no exact answer within {} steps and {} remembered sets", .0.steps, .0.sets)]
pub struct OverBudget(pub Budget);

/// How far a [`Solve`] has got.
#[derive(Default)]
pub struct Progress(Option<Work>);

struct Work {
    real: Search,
    /// For 1 trick, 2 tricks, and so on, as far as they are solved.
    by_tricks: Vec<Vec<Profile>>,
    /// The lines for the goal itself.
    found: Option<Found>,
    /// The suit with its low cards as x's, the plainest last.
    plainer: Vec<Combination>,
    trial: Option<Search>,
    /// Spent on plainer suits that turned out to be worse.
    steps_in_vain: u64,
}

impl Solve {
    /// The job with the default budget.
    pub fn new(combination: Combination, goal: Goal) -> Self {
        Self { combination, goal, budget: Budget::default() }
    }

    fn step(&self, work: &mut Work) -> Option<Solution> {
        let Some(found) = &work.found else {
            work.found = work.real.step(self.goal, true);
            return None;
        };
        if work.by_tricks.len() < self.combination.rounds() {
            let goal = Goal { tricks: work.by_tricks.len() as u8 + 1, ..self.goal };
            let hopeless = work
                .by_tricks
                .last()
                .is_some_and(|fewer| Profile::most_deals(fewer, Vacant::BEFORE_PLAY) == 0);
            let lines = if hopeless {
                Vec::new()
            } else if goal == self.goal {
                found.lines.clone()
            } else {
                work.real.step(goal, false)?.lines
            };
            work.by_tricks.push(Profile::of_all(&work.real.space, &lines));
            return None;
        }
        let Some(&plainer) = work.plainer.last() else {
            return Some(Solution::new(&work.real.space, self.goal, found, &work.by_tricks));
        };
        let trial = work.trial.get_or_insert_with(|| Search::new(Space::new(plainer)));
        let plain = trial.step(self.goal, true)?;
        let exact = Profile::of_all(&work.real.space, &found.lines);
        let tried = Profile::of_all(&trial.space, &plain.lines);
        let as_good = |at| Profile::most_deals(&tried, at) == Profile::most_deals(&exact, at);
        if tried == exact || Vacant::all().all(as_good) {
            return Some(Solution::new(&trial.space, self.goal, &plain, &work.by_tricks));
        }
        work.steps_in_vain += trial.spent().steps;
        work.plainer.pop();
        work.trial = None;
        None
    }
}

impl Work {
    fn new(combination: Combination) -> Self {
        let space = Space::new(combination);
        // Cutting just under a group merges it with the groups below. Honours keep their names.
        let cuts = space.groups.iter().skip(1).filter_map(|group| group.cards.ranks().next_back());
        let plainer = cuts.filter(|&cut| cut <= Rank::TEN).map(|cut| combination.small_below(cut));
        let plainer = plainer.collect();
        Self {
            real: Search::new(space),
            by_tricks: Vec::new(),
            found: None,
            plainer,
            trial: None,
            steps_in_vain: 0,
        }
    }

    fn spent(&self) -> Budget {
        let spent =
            [Some(&self.real), self.trial.as_ref()].into_iter().flatten().map(Search::spent);
        spent.fold(Budget { steps: self.steps_in_vain, sets: 0 }, |sum, more| Budget {
            steps: sum.steps + more.steps,
            sets: sum.sets + more.sets,
        })
    }
}

impl Job for Solve {
    const NAME: &'static str = "bridge-solve";
    type Output = Result<Solution, OverBudget>;
    type State = Progress;

    fn advance(&self, Progress(work): &mut Progress) -> Option<Self::Output> {
        let work = work.get_or_insert_with(|| Work::new(self.combination));
        let pause_at = work.spent().steps + STEPS_PER_SLICE;
        loop {
            if let Some(solution) = self.step(work) {
                return Some(Ok(solution));
            }
            let spent = work.spent();
            if spent.steps > self.budget.steps || spent.sets > self.budget.sets {
                return Some(Err(OverBudget(self.budget)));
            }
            if spent.steps >= pause_at {
                return None;
            }
        }
    }

    /// A search ends when its stages are done or its budget is spent, so the nearer end counts.
    fn progress(&self, Progress(work): &Progress) -> Option<f32> {
        let work = work.as_ref()?;
        let solved = usize::from(work.found.is_some()) + work.by_tricks.len();
        let spent = work.spent().steps as f32 / self.budget.steps.max(1) as f32;
        Some(share(solved, self.combination.rounds() + 2).max(spent.min(1.0)))
    }
}
