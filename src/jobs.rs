//! Long work, as plain data in and out, so that it can run in a worker or in slices on a page.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::math::{bridge, penney, simulation};

/// A question that may take longer than a frame to answer.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells a worker which job it was sent. Each job has its own.
    const NAME: &'static str;

    /// The answer.
    type Output: Serialize + DeserializeOwned + 'static;

    /// What is kept from one slice of the work to the next.
    type State: Default + 'static;

    /// Does a few milliseconds of the work, and gives the answer once it is all done.
    fn advance(&self, state: &mut Self::State) -> Option<Self::Output>;

    /// Does all the work at once.
    fn run(&self) -> Self::Output {
        let mut state = Self::State::default();
        loop {
            if let Some(output) = self.advance(&mut state) {
                return output;
            }
        }
    }
}

/// A job under way. Each call does one slice, and the last gives the answer as postcard bytes.
pub type Running = Box<dyn FnMut() -> Option<Vec<u8>>>;

/// Starts the job that has this name from its postcard bytes; `None` if they are not such a job.
pub fn start(name: &str, input: &[u8]) -> Option<Running> {
    let mut kinds = [penney::JOBS, simulation::JOBS, bridge::JOBS].into_iter().flatten();
    kinds.find(|kind| kind.name == name).and_then(|kind| (kind.start)(input))
}

/// A kind of job that a worker knows.
pub(crate) struct Kind {
    name: &'static str,
    start: fn(&[u8]) -> Option<Running>,
}

impl Kind {
    pub(crate) const fn of<J: Job>() -> Self {
        Self { name: J::NAME, start: start_typed::<J> }
    }
}

fn start_typed<J: Job>(input: &[u8]) -> Option<Running> {
    let job: J = postcard::from_bytes(input).ok()?;
    let mut state = J::State::default();
    Some(Box::new(move || {
        let output = job.advance(&mut state)?;
        Some(postcard::to_allocvec(&output).expect("plain data always encodes"))
    }))
}
