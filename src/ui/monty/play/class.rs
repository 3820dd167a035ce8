//! The games that a class played at its desks.

use super::msg;
use crate::lesson::monty::play::{DESKS, Play, Who, sides};
use crate::ui::prelude::*;

pub fn draw() -> AnyView {
    let live: Live<Play> = expect_context();
    let desks = Desks::new(Param::of(DESKS));
    // Pairs report wins alone, so a game that both strategies lose is not counted.
    let exact = live.select(|play, _| {
        let chances = &play.game(Who::Host).model.offered.as_ref()?.chances;
        Some(&chances.stay / (&chances.stay + &chances.switch))
    });
    view! {
        <PoolFigure pool=desks.pool labels=sides() exact />
        <PoolEntry desks labels=sides() names=[t!(msg::staying_words), t!(msg::switching_words)] />
    }
    .into_any()
}
