//! Work that is done in slices. [`crate::jobs`] makes it public, and starts it by name.

use serde::Serialize;
use serde::de::DeserializeOwned;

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

    /// About how much of the work is done, from 0 to 1; `None` if the job cannot tell.
    fn progress(&self, _state: &Self::State) -> Option<f32> {
        None
    }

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

/// A job under way, of whatever kind.
pub trait Task {
    /// Does one slice. The last gives the answer as postcard bytes.
    fn advance(&mut self) -> Option<Vec<u8>>;

    /// As [`Job::progress`].
    fn progress(&self) -> Option<f32>;
}

/// A kind of job that a worker knows.
pub(crate) struct Kind {
    pub(crate) name: &'static str,
    pub(crate) start: fn(&[u8]) -> Option<Box<dyn Task>>,
}

impl Kind {
    pub(crate) const fn of<J: Job>() -> Self {
        Self { name: J::NAME, start: start_typed::<J> }
    }
}

struct Started<J: Job> {
    job: J,
    state: J::State,
}

impl<J: Job> Task for Started<J> {
    fn advance(&mut self) -> Option<Vec<u8>> {
        let output = self.job.advance(&mut self.state)?;
        Some(postcard::to_allocvec(&output).expect("plain data always encodes"))
    }

    fn progress(&self) -> Option<f32> {
        self.job.progress(&self.state)
    }
}

fn start_typed<J: Job>(input: &[u8]) -> Option<Box<dyn Task>> {
    let job: J = postcard::from_bytes(input).ok()?;
    Some(Box::new(Started { job, state: J::State::default() }))
}

/// `done` steps of `all`, as a figure of progress.
pub(crate) fn share(done: usize, all: usize) -> f32 {
    (done as f32 / all.max(1) as f32).min(1.0)
}
