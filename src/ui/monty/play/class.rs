//! The games that a class played at its desks.

use super::{HostGame, msg};
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Class {
    pub desks: Desks,
    pub game: HostGame,
}

pub fn labels() -> [Text; 2] {
    [t!(msg::staying), t!(msg::switching)]
}

pub fn draw() -> AnyView {
    let Class { desks, game } = expect_context();
    // Pairs report wins alone, so a game that both strategies lose is not counted.
    let exact = move || {
        let chances = game.model()?.offered.clone()?.chances;
        Some(&chances.stay / (&chances.stay + &chances.switch))
    };
    view! {
        <PoolFigure pool=desks.pool labels=labels() exact />
        <PoolEntry desks labels=labels() names=[t!(msg::staying_words), t!(msg::switching_words)] />
    }
    .into_any()
}
