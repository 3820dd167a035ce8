//! Runs [`Job`]s in workers, or in slices on the page where workers are forbidden.
//!
//! A story asks for its jobs, and [`Jobs`] runs them. The solvers live in modules of their own
//! (`src/bin`), fetched on first use.

mod failure;
mod in_page;
mod module;
mod pool;
mod running;
mod worker;

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{AbortHandle, Either, abortable, select};
use leptos::prelude::{on_cleanup, set_timeout};
use suckerbet::jobs::Job;
use wasm_bindgen_futures::spawn_local;

pub use failure::JobFailure;
pub use pool::cores;
pub use running::Jobs;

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
    postcard::from_bytes(&pool::submit(request(job), drop).await?).map_err(|_| JobError::Crashed)
}

fn request<J: Job>(job: &J) -> Vec<u8> {
    postcard::to_allocvec(&(J::NAME, job)).expect("plain data always encodes")
}

/// Drives a future until it ends, or until the current effect runs again or its scene closes.
pub fn spawn_until_cleanup(task: impl Future<Output = ()> + 'static) {
    let (task, handle) = abortable(task);
    on_cleanup(move || AbortHandle::abort(&handle));
    spawn_local(async {
        let _ = task.await;
    });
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
