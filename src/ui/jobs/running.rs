//! Runs the jobs that a story waits for, and shows one that is slow, was cancelled, or has failed.

use leptos::prelude::*;

use super::{JobError, JobFailure, pool, spawn_until_cleanup};
use crate::lesson::work::Request;
use crate::text::messages::common;
use crate::text::{Tone, t};
use crate::ui::browser::Timer;
use crate::ui::state::Visit;
use crate::ui::widgets::{Button, Meter};

/// A job that ends within so many milliseconds shows no status, which would only flicker.
const QUICK: f64 = 600.0;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Quick,
    Slow,
    Cancelled,
    Failed(JobError),
}

/// Stands in the figure of every scene that has jobs. One that is no longer wanted is cancelled.
#[component]
pub fn Jobs() -> impl IntoView {
    let jobs = Visit::current().jobs();
    view! { <For each=move || jobs.requests() key=|request| request.bytes.clone() children=job /> }
}

fn job(request: Request) -> AnyView {
    let jobs = Visit::current().jobs();
    let request = StoredValue::new(request);
    let status = RwSignal::new(Status::Quick);
    let progress = RwSignal::new(None);
    let is_running = Memo::new(move |_| matches!(status.get(), Status::Quick | Status::Slow));
    let patience = Timer::new();
    Effect::new(move || {
        let request = request.get_value();
        jobs.set_given_up(&request, !is_running.get());
        if !is_running.get() {
            return patience.stop();
        }
        patience.start(QUICK, move || status.set(Status::Slow));
        spawn_until_cleanup(async move {
            let report = move |share| _ = progress.try_set(Some(share));
            let error = match pool::submit(request.bytes.to_vec(), report).await {
                Ok(answer) if jobs.finish(&request, &answer) => return,
                Ok(_) => JobError::Crashed,
                Err(error) => error,
            };
            status.try_set(Status::Failed(error));
        });
    });
    let retry = move || {
        progress.set(None);
        status.set(Status::Quick);
    };
    let shown = move || {
        match status.get() {
        Status::Quick => ().into_any(),
        Status::Failed(error) => view! { <JobFailure error retry /> }.into_any(),
        Status::Cancelled => view! {
            <div class="job-status">{t!(common::cancelled)} <Button label=t!(common::retry) press=retry /></div>
        }
        .into_any(),
        Status::Slow => view! {
            <div class="job-status running">
                {t!(common::working)}
                {move || progress.get().map(|share| view! { <Meter share tone=Tone::Ink /> })}
                <Button label=t!(common::cancel) press=move || status.set(Status::Cancelled) />
            </div>
        }
        .into_any(),
    }
    };
    shown.into_any()
}
