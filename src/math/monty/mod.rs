//! The Monty Hall problem, for any host.
//!
//! A [`Host`] is a protocol: what he does for each place of the car and each pick. The exact
//! answers and the games that are dealt all come from that one description.
//!
//! ```
//! use suckerbet::math::monty::{Advice, Door, Game, Host, Prior};
//!
//! let game = Game::new(Host::Biased("3/4".parse()?), Prior::even(3)?)?;
//! let update = game.update(Door::FIRST, "3".parse()?)?;
//! assert_eq!(update.chance_behind("2".parse()?).to_string(), "4/7");
//! assert_eq!(update.advice(), Advice::Switch);
//! assert_eq!(game.chances(Door::FIRST)?.switch.to_string(), "2/3");
//! # Ok::<(), suckerbet::math::monty::MontyError>(())
//! ```

mod bayes;
mod door;
mod error;
mod game;
mod host;
mod minimax;
mod mix;
mod moves;
mod mystery;
mod offered;
mod offers;
mod offers_round;
mod own_story;
mod prior;
mod round;
mod session;
mod sieve;
mod story;
mod table;
mod update;

pub use bayes::{Bayes, BayesRow};
pub use door::{Door, Doors};
pub use error::MontyError;
pub use game::{Chances, Game};
pub use host::{Host, HostName};
pub use minimax::{Minimax, Offer};
pub use mix::{Mix, MixUpdate};
pub use moves::{Move, Moves};
pub use mystery::Mystery;
pub use offered::Offered;
pub use offers::{Choice, Offers, OffersError, Transfer};
pub use offers_round::OffersRound;
pub use own_story::OwnStory;
pub use prior::Prior;
pub use round::{Dealer, Round};
pub use session::{Score, Session, Stage};
pub use sieve::Sieve;
pub use story::{Heard, Story, StoryError, Trial, Trials};
pub use table::Table;
pub use update::{Advice, Case, Outcome, Update};
