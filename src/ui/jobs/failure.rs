//! What the reader sees of a job that has failed.

use leptos::prelude::*;

use super::JobError;
use crate::text::messages::{common, problems as msg};
use crate::text::t;
use crate::ui::widgets::{Alert, Button};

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
