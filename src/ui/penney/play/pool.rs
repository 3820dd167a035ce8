//! The class's games with real coins.

use super::Play;
use crate::ui::prelude::*;

/// The desks' dots. The games of the real coin on screen count as one more desk.
pub fn dots() -> AnyView {
    let play: Play = expect_context();
    let pool = Memo::new(move |_| {
        let mut pool = play.desks.pool.get();
        if play.real.is_on() {
            _ = pool.add(play.real.wins());
        }
        pool
    });
    let exact = move || {
        let model = play.model.read();
        model.as_ref().filter(|_| play.shows_odds.get()).map(|model| model.chance(0).clone())
    };
    view! { <PoolFigure pool labels=play.labels() exact /> }.into_any()
}

pub fn dots_and_entry() -> AnyView {
    let play: Play = expect_context();
    view! { {dots()} <PoolEntry desks=play.desks labels=play.labels() /> }.into_any()
}
