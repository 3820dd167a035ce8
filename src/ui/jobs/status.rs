//! What the reader sees of a job that is slow, was cancelled, or has failed.

use leptos::prelude::*;

use super::{JobError, JobHandle, JobState};
use crate::lesson::messages::{common, problems as msg};
use crate::lesson::text::{Tone, t};
use crate::ui::widgets::{Alert, Button, Meter};

/// Nothing for a quick job: the style sheet holds the progress back for a moment.
#[component]
pub fn JobStatus<T: Send + Sync + 'static>(job: JobHandle<T>) -> impl IntoView {
    move || match job.state() {
        JobState::Idle | JobState::Done(_) => ().into_any(),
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
