//! A simulation under way on all cores.

use std::time::Duration;

use futures::{StreamExt, stream};
use suckerbet::math::simulation::Simulation;

use crate::ui::browser::now;
use crate::ui::jobs::{self, JobError};
use crate::ui::prelude::*;

/// The time between two drawings of a run that is going flat out, in milliseconds. Each drawing
/// takes a core from the games.
const REDRAW: f64 = 200.0;

/// A billion games take a blink. So that the eye can follow, a paced run plays only a fifth of a
/// power of ten in each beat of this many milliseconds.
const BEAT: f64 = 80.0;
const BATCHES_PER_BEAT: usize = 7;

/// A simulation, and how long it has taken so far.
#[derive(Clone, PartialEq)]
pub struct Progress {
    pub simulation: Simulation,
    /// Without pauses and rests.
    pub seconds: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// At its goal, which may be no games at all.
    Resting,
    Running,
    Paused,
    Failed(JobError),
}

#[derive(Clone, Copy)]
pub struct Run {
    pub progress: Memo<Option<Progress>>,
    pub phase: Memo<Phase>,
    /// How far the run has come, beside the unplayed simulation that it began as.
    latest: RwSignal<Option<(Simulation, Progress)>>,
    /// Why a run is short of its goal but not running.
    hold: RwSignal<Option<Phase>>,
    rewound: Trigger,
    /// What a link asks for is played flat out. What the reader asks for is paced for the eye.
    by_hand: StoredValue<bool>,
}

impl Run {
    /// Plays the `plan` until `goal` games are in. A higher goal plays on, a lower one starts over.
    pub fn new(plan: Memo<Option<Simulation>>, goal: Memo<u64>) -> Self {
        let latest = RwSignal::new(None::<(Simulation, Progress)>);
        let progress = Memo::new(move |_| {
            let plan = plan.get()?;
            Some(match &*latest.read() {
                Some((began_as, progress))
                    if *began_as == plan && progress.games() <= goal.get() =>
                {
                    progress.clone()
                }
                _ => Progress { simulation: plan, seconds: 0.0 },
            })
        });
        let hold = RwSignal::new(None);
        let phase = Memo::new(move |_| {
            let next =
                progress.read().as_ref().and_then(|progress| progress.simulation.batches().next());
            let has_more = next.is_some_and(|batch| batch.games().end <= goal.get());
            if has_more { hold.get().unwrap_or(Phase::Running) } else { Phase::Resting }
        });
        let (rewound, by_hand) = (Trigger::new(), StoredValue::new(false));

        Effect::new(move || {
            rewound.track();
            let (Some(plan), goal, phase) = (plan.get(), goal.get(), phase.get()) else { return };
            let Some(from) = progress.get_untracked() else { return };
            let show =
                move |progress: &Progress| latest.set(Some((plan.clone(), progress.clone())));
            // Forgets any games past a goal that has been lowered.
            show(&from);
            if phase == Phase::Running {
                jobs::spawn_until_cleanup(async move {
                    let paced = by_hand.get_value() && !prefers_stillness();
                    if let Err(error) = from.play(goal, paced, show).await {
                        hold.set(Some(Phase::Failed(error)));
                    }
                });
            }
        });
        Self { progress, phase, latest, hold, rewound, by_hand }
    }

    /// How many games are in.
    pub fn games(self) -> u64 {
        self.progress.read().as_ref().map_or(0, Progress::games)
    }

    /// Frees the cores at once. The batches that they drop are played again later, to the same end.
    pub fn pause(self) {
        self.hold.set(Some(Phase::Paused));
    }

    /// Goes on at the reader's request, also after a pause or a failure.
    pub fn resume(self) {
        self.by_hand.set_value(true);
        self.hold.set(None);
    }

    /// Back to the first game.
    pub fn rewind(self) {
        self.latest.set(None);
        self.rewound.notify();
        self.resume();
    }
}

impl Progress {
    pub fn games(&self) -> u64 {
        self.simulation.total().games()
    }

    async fn play(
        mut self,
        goal: u64,
        mut paced: bool,
        show: impl Fn(&Self),
    ) -> Result<(), JobError> {
        while paced {
            let began = now();
            self.play_batches(goal, BATCHES_PER_BEAT, &show).await?;
            let rest = BEAT - (now() - began);
            paced = rest > 0.0;
            jobs::sleep(Duration::from_millis(rest as u64)).await;
        }
        self.play_batches(goal, usize::MAX, &show).await
    }

    /// Batches may finish in any order, but they are recorded in their own.
    async fn play_batches(
        &mut self,
        goal: u64,
        most: usize,
        show: &impl Fn(&Self),
    ) -> Result<(), JobError> {
        let batches =
            self.simulation.batches().take_while(|batch| batch.games().end <= goal).take(most);
        let jobs = batches.map(|batch| async move { jobs::run(&batch).await });
        let mut tallies = stream::iter(jobs).buffered(3 * jobs::cores());
        let (earlier, began) = (self.seconds, now());
        let mut shown = began;
        while let Some(tally) = tallies.next().await {
            self.simulation.record(&tally?);
            self.seconds = earlier + (now() - began) / 1000.0;
            if now() - shown >= REDRAW {
                shown = now();
                show(self);
            }
        }
        show(self);
        Ok(())
    }
}
