//! What the reader sees of a job that is slow, was cancelled, or has failed.

use leptos::prelude::*;

use super::{JobError, JobHandle, JobState};
use crate::text::messages::{common, problems as msg};
use crate::text::{Tone, t};
use crate::ui::browser::Timer;
use crate::ui::widgets::{Alert, Button, Meter};

/// A job that ends within so many milliseconds shows no status, which would only flicker.
const QUICK: f64 = 600.0;

#[component]
pub fn JobStatus<T: Send + Sync + 'static>(job: JobHandle<T>) -> impl IntoView {
    let is_busy = Memo::new(move |_| job.is_busy());
    let is_slow = RwSignal::new(false);
    let timer = Timer::new();
    Effect::new(move || {
        is_slow.set(false);
        if is_busy.get() { timer.start(QUICK, move || is_slow.set(true)) } else { timer.stop() }
    });
    move || match job.state() {
        JobState::Idle | JobState::Done(_) => ().into_any(),
        JobState::Busy if !is_slow.get() => ().into_any(),
        JobState::Failed(error) => {
            view! { <JobFailure error retry=move || job.retry() /> }.into_any()
        }
        JobState::Cancelled => view! {
            <div class="job-status">
                {t!(common::cancelled)}
                <Button label=t!(common::retry) press=move || job.retry() />
            </div>
        }
        .into_any(),
        JobState::Busy => view! {
            <div class="job-status running">
                {t!(common::working)}
                {move || job.progress().map(|share| view! { <Meter share tone=Tone::Ink /> })}
                <Button label=t!(common::cancel) press=move || job.cancel() />
            </div>
        }
        .into_any(),
    }
}

#[component]
pub fn JobFailure(error: JobError, #[prop(into)] retry: Callback<()>) -> impl IntoView {
    let problem = match error {
        JobError::Download => t!(msg::job_not_loaded),
        JobError::Crashed => t!(msg::job_crashed),
    };
    view! {
        <div class="job-status">
            <Alert problem=Some(problem) />
            <Button label=t!(common::retry) press=retry />
        </div>
    }
}
