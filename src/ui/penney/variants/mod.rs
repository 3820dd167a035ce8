//! What the games of two words under other rules share: counting points, a coin each, and cards.

mod lead;
mod links;
mod play;
mod short_games;
mod split;

use suckerbet::math::penney::Finish;

pub use lead::{LeadChart, lead_plot};
pub use links::{Rules, other_rules};
pub use play::{Play, Round, Showing};
pub use short_games::{ShortGame, short_games};
pub use split::{split_bar, split_table, who_wins, winner_of};

use crate::text::messages::penney::variants as msg;
use crate::ui::prelude::*;

/// The two words, in their players' colours.
pub type Names = [Text; 2];

/// The ways for a game to end, as every figure orders them.
const FINISHES: [Finish; 3] = [Finish::Win(0), Finish::Tie, Finish::Win(1)];

pub fn tone_of(finish: Finish) -> Tone {
    if let Finish::Win(player) = finish { Tone::Player(player) } else { Tone::Muted }
}

/// The winner's word, or "tie".
pub fn name_of(finish: Finish, names: &Names) -> Text {
    if let Finish::Win(player) = finish { names[player].clone() } else { t!(msg::tie) }
}

/// Each player's word as a picture, beside their score.
pub fn players(words: [AnyView; 2], score: Signal<Option<[usize; 2]>>) -> AnyView {
    let player = |(player, word): (usize, AnyView)| {
        let points = move || score.get().map(|score| view! { <b>{score[player]}</b> });
        view! { <div class=Tone::Player(player).class()>{word} {points}</div> }
    };
    view! { <div class="rivals-score">{words.into_iter().enumerate().map(player).collect_view()}</div> }
        .into_any()
}
