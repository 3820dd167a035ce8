//! The figures that the games of two words under other rules share.

mod links;
mod play;
mod short_games;
mod split;

pub use links::other_rules;
pub use play::Play;
pub use short_games::{ShortGame, short_games};
pub use split::split_bar;

pub use crate::lesson::penney::variants::Rules;
use crate::text::messages::penney::variants as msg;
use crate::ui::prelude::*;

/// The chart of the leads. It keeps room for the `sums` of its sides, so that it stays put.
pub fn leads(plot: Signal<Option<Plot>>, sums: AnyView) -> AnyView {
    view! { <div class="plot"><Chart plot min_height=120.0 /></div><div class="sums">{sums}</div> }
        .into_any()
}

/// So many tosses or cards, as large as the room allows, of which the first are `shown`.
pub fn laid_out(row: AnyView, count: usize, shown: Signal<u64>) -> AnyView {
    let side = css_number((count as f64).sqrt());
    view! { <div class="laid-out" style=move || format!("--side:{side};--shown:{}", shown.get())>{row}</div> }
        .into_any()
}

/// Each player's word as a picture, beside their score.
pub fn players(words: [AnyView; 2], score: Signal<Option<[usize; 2]>>) -> AnyView {
    let player = |(player, word): (usize, AnyView)| {
        let points = move || score.get().map(|score| score[player]);
        view! { <div class=Tone::Player(player).class()>{word} <b>{points}</b></div> }
    };
    view! { <div class="rivals-score">{words.into_iter().enumerate().map(player).collect_view()}</div> }
        .into_any()
}
