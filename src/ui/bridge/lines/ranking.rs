//! The lines by name, and the chance of each.

use suckerbet::math::bridge::{LineTable, NamedLine};
use suckerbet::math::to_float;

use super::Keys;
use super::model::{Model, Opened, RIVALS, name, tone};
use super::msg;
use crate::ui::bridge::cards::{holding_text, own_hands};
use crate::ui::bridge::places::places_text;
use crate::ui::bridge::tiles::{Tile, named_percent, tile_list, unseen_results};
use crate::ui::prelude::*;

pub fn view(model: &Model, keys: Keys) -> AnyView {
    let tile = |line: NamedLine| {
        let chance = model.chance(line);
        let tile = Tile::new(name(line), percent(chance), tone(line));
        Tile { share: Some(to_float(chance)), is_lit: model.best.contains(&line), ..tile }
            .opening(move || keys.open(Opened { line, layout: None }))
    };
    tile_list(places_text(model.vacant), NamedLine::ALL.map(tile).into())
}

/// The hands and the places.
pub fn summary(model: &Model) -> Text {
    let hands = Text::join(LineTable::hearts().spelled_out().map(holding_text), " / ");
    Text::dotted([hands, places_text(model.vacant)])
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
