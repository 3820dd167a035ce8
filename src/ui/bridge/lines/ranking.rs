//! The lines by name, and the chance of each.

use suckerbet::math::bridge::{LineTable, NamedLine};
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::bridge::lines::model::{Model, Opened, RIVALS, name, tone};
use crate::lesson::bridge::places::places_text;
use crate::ui::bridge::cards::own_hands;
use crate::ui::bridge::tiles::{Tile, named_percent, tile_list, unseen_results};
use crate::ui::prelude::*;

pub fn view(model: &Model) -> AnyView {
    let tile = |line: NamedLine| {
        let chance = model.chance(line);
        let tile = Tile::new(name(line), percent(chance), tone(line));
        Tile { share: Some(to_float(chance)), is_lit: model.best.contains(&line), ..tile }
            .opening(Opened { line, layout: None }.open())
    };
    tile_list(places_text(model.vacant), NamedLine::ALL.map(tile).into())
}

pub fn rival_names() -> AnyView {
    view! { <div class="rival-names">{RIVALS.map(|line| view! { <p>{name(line)}</p> })}</div> }
        .into_any()
}

pub fn rivals() -> AnyView {
    view! { {own_hands(LineTable::hearts())} {rival_names()} <p class="play-note">{t!(msg::low_to)}</p> }.into_any()
}

pub fn results(model: &Model) -> AnyView {
    let best = Vec::from_iter(model.best.iter().map(NamedLine::to_string)).join(",");
    let chances =
        NamedLine::ALL.map(|line| named_percent(&format!("line:{line}"), model.chance(line)));
    unseen_results(chances.into_iter().chain([model.best_letters().named("best", best)]))
}
