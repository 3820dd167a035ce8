//! What to tell someone whose game cannot be played: the cause, then the cure.

use suckerbet::math::monty::{Door, HostName, MontyError, Moves, Mystery};

use super::doors::number;
use crate::lesson::prelude::*;
use crate::text::messages::monty::problems as msg;

impl From<MontyError> for Text {
    fn from(error: MontyError) -> Self {
        match error {
            MontyError::Chance(error) => chance_problem(error),
            MontyError::WrongTotal(total) => t!(msg::wrong_total, total = &total),
            MontyError::DoorCount => t!(msg::door_count, limit = Door::MAX),
            MontyError::UnreadableDoor => t!(msg::unreadable_door),
            MontyError::NoSuchDoor { doors } => t!(msg::no_such_door, doors),
            MontyError::PriorLength { given, doors } => t!(msg::prior_length, given, doors),
            MontyError::UnknownHost(name) => {
                let names = HostName::READY_MADE.map(|name| name.as_str().into());
                t!(msg::unknown_host, name, names = Text::join(names, ", "))
            }
            MontyError::NeedsThreeDoors => t!(msg::needs_three_doors),
            MontyError::TableShape => t!(msg::table_shape),
            MontyError::RowTotal { car, total } => {
                t!(msg::row_total, door = number(car), total = &total)
            }
            MontyError::UnreadableMix => t!(msg::unreadable_mix),
            MontyError::RepeatedHost => t!(msg::repeated_host),
            MontyError::OpenCount { most } => t!(msg::open_count, most),
            MontyError::PickOpened => t!(msg::pick_opened),
            MontyError::AgainstRule => t!(msg::against_rule),
            MontyError::AgainstPrior => t!(msg::against_prior),
            MontyError::UnreadableMoves => t!(msg::unreadable_moves),
            MontyError::TooManyMoves => {
                t!(msg::too_many_moves, moves = Moves::MAX_MOVES, games = Moves::MAX_BULK_GAMES)
            }
            MontyError::TooManyRounds => t!(msg::too_many_rounds, limit = Mystery::MAX_ROUNDS),
            MontyError::UnknownOffer => t!(msg::unknown_offer),
        }
    }
}
