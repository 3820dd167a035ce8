//! Penney's game, played in bulk.
//!
//! A [`Simulation`] cuts its games into [`Batch`]es, each with random bits of its own. The cuts
//! depend on the race alone, so the counts depend on the seed alone, wherever and in whatever
//! order the batches are played. [`play_plainly`] is the slow and obvious reference.
//!
//! ```
//! use suckerbet::math::penney::{Die, Race};
//! use suckerbet::math::simulation::Simulation;
//!
//! let race = Race::new(Die::fair_coin(), vec!["HHT".parse()?, "THH".parse()?])?;
//! let mut simulation = Simulation::new(&race, &race.solve(), 100_000, 7)?;
//! simulation.finish();
//! assert_eq!(simulation.total().games(), 100_000);
//! assert!((simulation.total().share(1) - 0.75).abs() < 0.01);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod forecast;
mod kernel;
mod plain;
mod run;
mod spread;
mod tally;

pub use batch::Batch;
pub use forecast::{Forecast, Theory};
pub use plain::play_plainly;
pub use run::{Checkpoint, Simulation, SimulationError};
pub use spread::{Spread, Surprise, Verdict};
pub use tally::{Bins, Tally};

use crate::math::job::Kind;

pub(crate) const JOBS: &[Kind] =
    &[Kind::of::<Batch>(), Kind::of::<Forecast>(), Kind::of::<kernel::RawBits>()];
