use super::{Door, Moves, Mystery};
use crate::input::NumberError;
use crate::math::Fraction;

/// Why a game could not be set up, or an observation could not be weighed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MontyError {
    /// A chance could not be read.
    #[error(transparent)]
    Chance(#[from] NumberError),
    /// Chances add up to this, not to 1.
    #[error("the chances add up to {0}")]
    WrongTotal(Fraction),
    /// There are fewer than 3 doors, or more than [`Door::MAX`].
    #[error("a game has 3 to {} doors", Door::MAX)]
    DoorCount,
    /// The text is not a door's number, or a list of doors and ranges.
    #[error("not a door")]
    UnreadableDoor,
    /// The door is not among those in the game.
    #[error("the doors are numbered 1 to {doors}")]
    NoSuchDoor {
        /// How many doors there are.
        doors: usize,
    },
    /// A prior does not give one chance for each door.
    #[error("{given} chances for {doors} doors")]
    PriorLength {
        /// How many chances were given.
        given: usize,
        /// How many doors there are.
        doors: usize,
    },
    /// No host has this name.
    #[error("no host is called {0:?}")]
    UnknownHost(String),
    /// The host's rule is written for three doors.
    #[error("this host needs three doors")]
    NeedsThreeDoors,
    /// A host's table is not three rows of three chances.
    #[error("a table has three rows of three chances")]
    TableShape,
    /// A row of a host's table does not add up to 1.
    #[error("the row for door {car} adds up to {total}")]
    RowTotal {
        /// The door that hides the car in that row.
        car: Door,
        /// What the row adds up to.
        total: Fraction,
    },
    /// A mix is not a list of names, each with a chance.
    #[error("not a list of hosts and chances")]
    UnreadableMix,
    /// A mix lists a host twice.
    #[error("a host is listed twice")]
    RepeatedHost,
    /// The host would open no door, or leave none to switch to.
    #[error("the host opens 1 to {most} doors")]
    OpenCount {
        /// The most that he may open.
        most: usize,
    },
    /// The player's own door is among those opened.
    #[error("the host never opens the pick")]
    PickOpened,
    /// Wherever the car is, the host's rule forbids what was seen.
    #[error("this host never does that")]
    AgainstRule,
    /// The host does that only when the car is where the prior says it cannot be.
    #[error("the prior rules that out")]
    AgainstPrior,
    /// The text is not a record of play.
    #[error("not a list of moves")]
    UnreadableMoves,
    /// A record of play is past [`Moves::MAX_MOVES`] or [`Moves::MAX_BULK_GAMES`].
    #[error(
        "a record holds {} moves and {} games in bulk",
        Moves::MAX_MOVES,
        Moves::MAX_BULK_GAMES
    )]
    TooManyMoves,
    /// A mystery is past [`Mystery::MAX_ROUNDS`].
    #[error("a mystery lasts {} rounds at most", Mystery::MAX_ROUNDS)]
    TooManyRounds,
    /// The text is neither `optional` nor `always`.
    #[error("an offer is optional or always")]
    UnknownOffer,
}
