//! Penney's game: each player picks a word, and a coin is tossed until one of the words appears.
//!
//! ```
//! use suckerbet::math::penney::{Coin, best_reply};
//!
//! let reply = best_reply(&"HHH".parse()?, &Coin::fair())?;
//! assert_eq!(reply.words[0].to_string(), "THH");
//! assert_eq!(reply.chance.to_string(), "7/8");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod automaton;
mod coin;
mod conway;
mod correlation;
mod die;
mod duel;
mod game;
mod graph;
mod race;
mod reply;
mod session;
mod word;

pub use automaton::{Automaton, Move};
pub use coin::Coin;
pub use conway::Conway;
pub use correlation::{Correlation, Shift};
pub use die::{Die, DieError};
pub use game::Game;
pub use graph::{Arrow, Dominance};
pub use race::{Race, RaceError, Solution};
pub use reply::{BestReply, MAX_SEARCHED_LETTERS, TooLongToSearch, best_reply};
pub use session::{Position, Session};
pub use word::{Face, HEADS, TAILS, Word, WordError, read_tosses};

pub(crate) const JOBS: &[crate::jobs::Kind] = &[];
