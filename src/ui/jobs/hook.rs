//! A job as a reactive value.

use std::sync::Arc;

use leptos::prelude::*;
use suckerbet::jobs::Job;

use super::{JobError, request, run_request, spawn_until_cleanup};

/// Where the job for the current input stands.
#[derive(Debug)]
pub enum JobState<T> {
    /// There is no input.
    Idle,
    /// The answer is on its way.
    Busy,
    /// The answer.
    Done(Arc<T>),
    /// The user gave up waiting.
    Cancelled,
    /// No answer will come, short of [`JobHandle::retry`].
    Failed(JobError),
}

/// What [`use_job`] returns.
pub struct JobHandle<T: Send + Sync + 'static> {
    request: Memo<Option<Vec<u8>>>,
    /// The latest request that has ended, and how.
    ended: RwSignal<Option<(Vec<u8>, JobState<T>)>>,
    state: Memo<JobState<T>>,
    /// The latest report of progress, and the request that it is about.
    reported: RwSignal<Option<(Vec<u8>, f64)>>,
}

/// Runs the job that `input` gives, and again whenever that changes.
///
/// The state turns to busy in the same instant as the input changes, so an old answer is never
/// shown as current. A job is cancelled when its input changes or its scene closes.
pub fn use_job<J>(input: impl Fn() -> Option<J> + Send + Sync + 'static) -> JobHandle<J::Output>
where
    J: Job<Output: Send + Sync>,
{
    let request = Memo::new(move |_| input().as_ref().map(request));
    let ended = RwSignal::new(None::<(Vec<u8>, JobState<J::Output>)>);
    let state = Memo::new(move |_| match (&*request.read(), &*ended.read()) {
        (None, _) => JobState::Idle,
        (Some(current), Some((answered, state))) if current == answered => state.clone(),
        _ => JobState::Busy,
    });
    let wanted = Memo::new(move |_| request.get().filter(|_| state.get() == JobState::Busy));
    let reported = RwSignal::new(None);
    Effect::new(move || {
        reported.set(None);
        let Some(request) = wanted.get() else { return };
        let asked = request.clone();
        let report = move |share| {
            reported.try_set(Some((asked.clone(), share)));
        };
        spawn_until_cleanup(async move {
            let state = match run_request::<J>(request.clone(), report).await {
                Ok(output) => JobState::Done(Arc::new(output)),
                Err(error) => JobState::Failed(error),
            };
            ended.try_set(Some((request, state)));
        });
    });
    JobHandle { request, ended, state, reported }
}

impl<T: Send + Sync + 'static> JobHandle<T> {
    /// Where the job stands.
    pub fn state(self) -> JobState<T> {
        self.state.get()
    }

    /// Whether the answer is on its way, as for `aria-busy`.
    pub fn is_busy(self) -> bool {
        self.state() == JobState::Busy
    }

    /// How much of the job is done, from 0 to 1, while it is busy and if it can tell.
    pub fn progress(self) -> Option<f64> {
        let (asked, share) = self.reported.get()?;
        (self.is_busy() && self.request.get() == Some(asked)).then_some(share)
    }

    /// The answer to the current input.
    pub fn output(self) -> Option<Arc<T>> {
        match self.state() {
            JobState::Done(output) => Some(output),
            _ => None,
        }
    }

    /// Stops the job, if it is running.
    pub fn cancel(self) {
        if self.state.get_untracked() == JobState::Busy {
            self.ended.set(self.request.get_untracked().map(|asked| (asked, JobState::Cancelled)));
        }
    }

    /// Runs the job again, after a failure or a cancellation.
    pub fn retry(self) {
        self.ended.set(None);
    }
}

// Derived, these would ask the same of `T`.

impl<T: Send + Sync + 'static> Copy for JobHandle<T> {}

impl<T: Send + Sync + 'static> Clone for JobHandle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Clone for JobState<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Idle => Self::Idle,
            Self::Busy => Self::Busy,
            Self::Done(output) => Self::Done(Arc::clone(output)),
            Self::Cancelled => Self::Cancelled,
            Self::Failed(error) => Self::Failed(*error),
        }
    }
}

/// Answers are equal only if they are the very same one, which is quick to check.
impl<T> PartialEq for JobState<T> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Done(a), Self::Done(b)) => Arc::ptr_eq(a, b),
            (Self::Failed(a), Self::Failed(b)) => a == b,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}
