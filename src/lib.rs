//! Exact odds for three paradoxes of chance: Penney's game, Monty Hall and bridge suits.
//!
//! The core knows no browser, clock, language or entropy source. Results are exact fractions,
//! derivations come back as data, and errors as enums.
//!
//! ```
//! use suckerbet::math::fraction;
//! use suckerbet::math::penney::{Die, Race};
//!
//! let race = Race::new(Die::fair_coin(), vec!["HTH".parse()?, "HHT".parse()?])?;
//! assert_eq!(race.solve().chances, [fraction(1, 3), fraction(2, 3)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod input;
pub mod jobs;
pub mod math;
mod values;
