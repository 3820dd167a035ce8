//! A simulation under way on all cores.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use futures::{StreamExt, stream};
use leptos::prelude::*;
use suckerbet::math::simulation::Simulation;

use crate::lesson::penney::simulate::sample::Progress;
use crate::motion::pacing::{Moment, Pacing};
use crate::ui::browser::now;
use crate::ui::jobs::{self, JobError};
use crate::ui::state::Visit;
use crate::ui::widgets::prefers_stillness;

/// The seconds between two drawings. Each takes a core from the games, so a run that is going flat
/// out is drawn less often.
const REDRAW: f64 = 0.06;
const REDRAW_AT_FULL_SPEED: f64 = 0.2;
/// How long a batch that is held back waits before it asks again.
const PATIENCE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// At its goal, which may be no games at all.
    Resting,
    Running,
    Failed(JobError),
}

#[derive(Clone, Copy)]
pub struct Run {
    pub progress: Memo<Option<Progress>>,
    pub phase: Memo<Phase>,
    pub goal: Memo<u64>,
    /// How far the run has come, beside the unplayed simulation that it began as.
    latest: RwSignal<Option<(Simulation, Progress)>>,
    failure: RwSignal<Option<JobError>>,
    rewound: Trigger,
}

impl Run {
    /// Plays the `plan` until `goal` games are in. A higher goal plays on, a lower one starts over.
    /// What a link asks for is played flat out, and what the reader asks for is paced for the eye.
    pub fn new(plan: Memo<Option<Simulation>>, goal: Memo<u64>) -> Self {
        let visit = Visit::current();
        let latest = RwSignal::new(None::<(Simulation, Progress)>);
        let progress = Memo::new(move |_| {
            let plan = plan.get()?;
            Some(match &*latest.read() {
                Some((began_as, progress))
                    if *began_as == plan && progress.games() <= goal.get() =>
                {
                    progress.clone()
                }
                _ => Progress::new(plan),
            })
        });
        let failure = RwSignal::new(None);
        let phase = Memo::new(move |_| {
            let next =
                progress.read().as_ref().and_then(|progress| progress.simulation.batches().next());
            let has_more = next.is_some_and(|batch| batch.games().end <= goal.get());
            if has_more {
                failure.get().map_or(Phase::Running, Phase::Failed)
            } else {
                Phase::Resting
            }
        });
        let rewound = Trigger::new();

        Effect::new(move || {
            rewound.track();
            let goal = goal.get();
            let phase = phase.get();
            let Some((plan, from)) = plan.get().zip(progress.get_untracked()) else { return };
            let show =
                move |progress: &Progress| latest.set(Some((plan.clone(), progress.clone())));
            // Forgets any games past a goal that has been lowered.
            show(&from);
            if phase == Phase::Running {
                let is_watched = untrack(|| visit.is_touched()) && !prefers_stillness();
                jobs::spawn_until_cleanup(async move {
                    if let Err(error) = play(from, goal, is_watched, show).await {
                        failure.set(Some(error));
                    }
                });
            }
        });
        Self { progress, phase, goal, latest, failure, rewound }
    }

    /// How many games are in.
    pub fn games(self) -> u64 {
        self.progress.read().as_ref().map_or(0, Progress::games)
    }

    pub fn is_running(self) -> bool {
        self.phase.get() == Phase::Running
    }

    pub fn retry(self) {
        self.failure.set(None);
    }

    /// Back to the first game.
    pub fn rewind(self) {
        self.latest.set(None);
        self.rewound.notify();
    }
}

/// Batches may finish in any order, but they are recorded in their own.
async fn play(
    mut progress: Progress,
    goal: u64,
    is_watched: bool,
    show: impl Fn(&Progress),
) -> Result<(), JobError> {
    let played = &Cell::new(progress.games());
    let moment = || Moment { seconds: now() / 1000.0, games: played.get() };
    let pacing = &RefCell::new(Pacing::new(moment(), is_watched));
    let may_play = |end: u64| pacing.borrow_mut().allows(end, moment());
    let batches = progress.simulation.batches().take_while(|batch| batch.games().end <= goal);
    let jobs = stream::iter(batches).then(|batch| async move {
        while !may_play(batch.games().end) {
            jobs::sleep(PATIENCE).await;
        }
        batch
    });
    let jobs = jobs.map(|batch| async move { jobs::run(&batch).await });
    let mut tallies = std::pin::pin!(jobs.buffered(3 * jobs::cores()));
    let mut shown = moment().seconds;
    while let Some(tally) = tallies.next().await {
        progress.simulation.record(&tally?);
        played.set(progress.games());
        progress.speed = pacing.borrow().speed(moment());
        let is_paced = is_watched && progress.speed.is_none();
        if moment().seconds - shown >= if is_paced { REDRAW } else { REDRAW_AT_FULL_SPEED } {
            shown = moment().seconds;
            show(&progress);
        }
    }
    show(&progress);
    Ok(())
}
