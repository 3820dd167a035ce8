//! Every way that a very short game can go.

use suckerbet::math::penney::Finish;

use crate::lesson::penney::variants::tone_of;
use crate::ui::prelude::*;

pub struct ShortGame {
    /// The tosses or cards.
    pub picture: AnyView,
    pub score: [usize; 2],
}

pub fn short_games(games: Vec<ShortGame>) -> AnyView {
    let tile = |ShortGame { picture, score }| {
        let tone = tone_of(Finish::by_score(score));
        view! { <li class=tone.class()>{picture} <b>{format!("{}:{}", score[0], score[1])}</b></li> }
    };
    view! { <ul class="short-games">{games.into_iter().map(tile).collect_view()}</ul> }.into_any()
}
