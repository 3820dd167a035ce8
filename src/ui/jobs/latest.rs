//! A job's answer that stays on screen, dimmed, until the next one comes, so that a figure does
//! not flicker under a slider.

use std::sync::Arc;

use leptos::prelude::*;
use suckerbet::jobs::Job;

use super::{JobHandle, JobState, JobStatus, use_job};

/// A job whose input and answer can be kept in signals.
pub trait KeptJob: Job<Output: Send + Sync> + Clone + PartialEq + Send + Sync {}

impl<J: Job<Output: Send + Sync> + Clone + PartialEq + Send + Sync> KeptJob for J {}

/// An answer with the question that it belongs to, so that a figure never mixes old and new.
pub struct Outcome<J: KeptJob> {
    pub job: J,
    pub output: Arc<J::Output>,
}

pub struct Latest<J: KeptJob> {
    handle: JobHandle<J::Output>,
    latest: Memo<Option<Outcome<J>>>,
}

impl<J: KeptJob> Latest<J> {
    pub fn new(input: impl Fn() -> Option<J> + Send + Sync + 'static) -> Self {
        let input = Memo::new(move |_| input());
        let handle = use_job(move || input.get());
        let latest = Memo::new(move |last: Option<&Option<Outcome<J>>>| match handle.state() {
            JobState::Done(output) => Some(Outcome { job: input.get()?, output }),
            JobState::Busy => last.cloned().flatten(),
            _ => None,
        });
        Self { handle, latest }
    }

    /// The latest answer. While [`is_busy`](Self::is_busy), it is to an earlier question.
    pub fn get(self) -> Option<Outcome<J>> {
        self.latest.get()
    }

    pub fn is_busy(self) -> bool {
        self.handle.is_busy()
    }

    /// Shows `figure` while there is an answer, with the job's status. The figure is made once, and
    /// follows the answer by itself.
    pub fn show(self, figure: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
        let has_answer = Memo::new(move |_| self.latest.read().is_some());
        let inside = move || match has_answer.get() {
            true => untrack(&figure),
            false => ().into_any(),
        };
        view! {
            <div class="outcome" class:stale=move || self.is_busy()>{inside}</div>
            <JobStatus job=self.handle />
        }
        .into_any()
    }

    pub fn handle(self) -> JobHandle<J::Output> {
        self.handle
    }
}

// Derived, these would ask the same of the job's output.

impl<J: KeptJob> Copy for Latest<J> {}

impl<J: KeptJob> Clone for Latest<J> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<J: KeptJob> Clone for Outcome<J> {
    fn clone(&self) -> Self {
        Self { job: self.job.clone(), output: Arc::clone(&self.output) }
    }
}

impl<J: KeptJob> PartialEq for Outcome<J> {
    fn eq(&self, other: &Self) -> bool {
        self.job == other.job
    }
}
