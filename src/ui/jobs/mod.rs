//! Runs [`Job`]s in workers, or in slices on the page where workers are forbidden.
//!
//! A scene calls [`use_job`]. The solvers live in modules of their own (`src/bin`),
//! fetched on first use.

mod hook;
mod in_page;
mod latest;
mod module;
mod pool;
mod running;
mod status;
mod worker;

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{AbortHandle, Either, abortable, select};
use leptos::prelude::{on_cleanup, set_timeout};
use suckerbet::jobs::Job;
use wasm_bindgen_futures::spawn_local;

pub use hook::{JobHandle, JobState, use_job};
pub use latest::{Latest, Outcome};
pub use pool::cores;
pub use running::Jobs;
pub use status::{JobFailure, JobStatus};

/// Why a job gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobError {
    /// The module that runs jobs could not be fetched or started.
    Download,
    /// The job trapped, as when it runs out of memory.
    Crashed,
}

/// Runs one job on the next free core. Dropping the future cancels it.
pub async fn run<J: Job>(job: &J) -> Result<J::Output, JobError> {
    run_request::<J>(request(job), drop).await
}

/// Drives a future until it ends, or until the current effect runs again or its scene closes.
pub fn spawn_until_cleanup(task: impl Future<Output = ()> + 'static) {
    let (task, handle) = abortable(task);
    on_cleanup(move || AbortHandle::abort(&handle));
    spawn_local(async {
        let _ = task.await;
    });
}

fn request<J: Job>(job: &J) -> Vec<u8> {
    postcard::to_allocvec(&(J::NAME, job)).expect("plain data always encodes")
}

async fn run_request<J: Job>(
    request: Vec<u8>,
    report: impl Fn(f64) + 'static,
) -> Result<J::Output, JobError> {
    postcard::from_bytes(&pool::submit(request, report).await?).map_err(|_| JobError::Crashed)
}

/// Waits, leaving the page free.
pub async fn sleep(time: Duration) {
    let (wake, woken) = oneshot::channel();
    set_timeout(move || wake.send(()).unwrap_or_default(), time);
    let _ = woken.await;
}

/// The future's output, unless `rival` ends first.
async fn unless<T>(rival: impl Future, future: impl Future<Output = T>) -> Option<T> {
    match select(pin!(future), pin!(rival)).await {
        Either::Left((output, _)) => Some(output),
        Either::Right(_) => None,
    }
}
