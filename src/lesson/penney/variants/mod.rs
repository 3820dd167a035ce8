//! What the games of two words under other rules share: counting points, a coin each, and cards.

mod lead;
mod play;
mod rules;
mod split;

use suckerbet::math::penney::Finish;

pub use lead::lead_plot;
pub use play::{PLAYED, Played, Round, Showing, tell_many};
pub use rules::Rules;
pub use split::{chances, split_table, tell_sides, tell_winner, who_wins, winner_of};

use crate::lesson::prelude::*;
use crate::text::messages::penney::variants as msg;

/// The two words, in their players' colours.
pub type Names = [Text; 2];

/// The ways for a game to end, as every figure orders them.
pub const FINISHES: [Finish; 3] = [Finish::Win(0), Finish::Tie, Finish::Win(1)];

pub fn tone_of(finish: Finish) -> Tone {
    if let Finish::Win(player) = finish { Tone::Player(player) } else { Tone::Muted }
}

/// The winner's word, or "tie".
pub fn name_of(finish: Finish, names: &Names) -> Text {
    if let Finish::Win(player) = finish { names[player].clone() } else { t!(msg::tie) }
}
