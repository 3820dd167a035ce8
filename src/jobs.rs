//! Long work, as plain data in and out, so that it can run in a worker or in slices on a page.

use crate::math::job::Kind;
pub use crate::math::job::{Job, Task};
use crate::math::{bridge, lab, penney, simulation};

/// The jobs that share a WebAssembly module, so that a reader fetches only the solvers they use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Group {
    /// Penney's game, and its simulator.
    Penney,
    /// The suit solver.
    Bridge,
    /// The lab.
    Lab,
}

impl Group {
    /// Every group, in the order of the variants.
    pub const ALL: &[Self] = &[Self::Penney, Self::Bridge, Self::Lab];

    /// The group of a job, by how its name begins. Asking links in none of the jobs.
    pub fn of(name: &str) -> Self {
        match name.split(['-', '/']).next() {
            Some("bridge") => Self::Bridge,
            Some("lab") => Self::Lab,
            _ => Self::Penney,
        }
    }

    /// The name of its program in `src/bin`.
    pub fn module(self) -> &'static str {
        match self {
            Self::Penney => "jobs",
            Self::Bridge => "bridge-jobs",
            Self::Lab => "lab-jobs",
        }
    }

    /// As [`task`], among this group's jobs. Inlined, so that a constant group links in no other's.
    #[inline(always)]
    pub fn task(self, name: &str, input: &[u8]) -> Option<Box<dyn Task>> {
        let mut kinds = self.kinds().iter().copied().flatten();
        kinds.find(|kind| kind.name == name).and_then(|kind| (kind.start)(input))
    }

    #[inline(always)]
    fn kinds(self) -> &'static [&'static [Kind]] {
        match self {
            Self::Penney => &[penney::JOBS, simulation::JOBS],
            Self::Bridge => &[bridge::JOBS],
            Self::Lab => &[lab::JOBS],
        }
    }
}

/// Starts the job that has this name from its postcard bytes; `None` if they are not such a job.
pub fn task(name: &str, input: &[u8]) -> Option<Box<dyn Task>> {
    Group::of(name).task(name, input)
}

/// A [`Task`] as a function: each call is one [`Task::advance`].
pub type Running = Box<dyn FnMut() -> Option<Vec<u8>>>;

/// As [`task`], for a caller that needs no progress.
pub fn start(name: &str, input: &[u8]) -> Option<Running> {
    let mut task = task(name, input)?;
    Some(Box::new(move || task.advance()))
}

#[cfg(test)]
mod tests {
    use super::Group;

    #[test]
    fn every_job_is_named_for_its_group() {
        for (index, &group) in Group::ALL.iter().enumerate() {
            assert_eq!(group as usize, index);
            for kind in group.kinds().iter().copied().flatten() {
                assert_eq!(Group::of(kind.name), group, "{}", kind.name);
            }
        }
    }
}
