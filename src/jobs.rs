//! Long work, as plain data in and out, so that it can run in a worker or in slices on a page.

pub use crate::math::job::{Job, Task};
use crate::math::{bridge, lab, penney, simulation};

/// Starts the job that has this name from its postcard bytes; `None` if they are not such a job.
pub fn task(name: &str, input: &[u8]) -> Option<Box<dyn Task>> {
    let mut kinds = [penney::JOBS, simulation::JOBS, bridge::JOBS, lab::JOBS].into_iter().flatten();
    kinds.find(|kind| kind.name == name).and_then(|kind| (kind.start)(input))
}

/// A [`Task`] as a function: each call is one [`Task::advance`].
pub type Running = Box<dyn FnMut() -> Option<Vec<u8>>>;

/// As [`task`], for a caller that needs no progress.
pub fn start(name: &str, input: &[u8]) -> Option<Running> {
    let mut task = task(name, input)?;
    Some(Box::new(move || task.advance()))
}
