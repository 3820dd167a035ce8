//! The chance of each number of tricks, the rival lines, and where each of them wins.

use suckerbet::math::bridge::{Rival, SolvedLayout};
use suckerbet::math::{Fraction, to_float};

use super::msg;
use crate::lesson::bridge::places::places_text;
use crate::lesson::bridge::solve::model::Model;
use crate::lesson::bridge::solve::{AnySuit, aim_at};
use crate::ui::bridge::cards::{holding_text, layout_text};
use crate::ui::bridge::tiles::{Tile, mark, named_percent, tile_bars, tile_list, unseen_results};
use crate::ui::prelude::*;

pub fn named(model: &Model) -> AnyView {
    let all = model
        .by_tricks()
        .map(|(tricks, chance)| named_percent(&format!("tricks:{tricks}"), &chance));
    unseen_results(all.chain([named_percent("chance", &model.chance)]))
}

fn caption(model: &Model) -> Text {
    let hands = Text::join([model.suit.north(), model.suit.south()].map(holding_text), " / ");
    Text::join([hands, places_text(model.vacant)], ", ")
}

/// A bar for each number of tricks. If the reader `can_aim`, a press makes it the goal.
pub fn chances(model: &Model, can_aim: bool) -> AnyView {
    let tile = |(tricks, chance): (usize, Fraction)| Tile {
        share: Some(to_float(&chance)),
        is_lit: tricks == usize::from(model.solution.goal().tricks),
        press: can_aim.then(|| aim_at(tricks)),
        ..Tile::new(t!(msg::goal, tricks), percent(&chance), Tone::Match)
    };
    tile_bars(caption(model), model.by_tricks().map(tile).collect())
}

pub fn rivals(story: &AnySuit) -> AnyView {
    let model = &*story.model;
    let tile = |(number, rival): (usize, &Rival)| {
        let chance = rival.line.chance(model.vacant);
        let name = t!(msg::numbered, number, gist = model.in_words(rival));
        let tile = Tile::new(name, percent(&chance), Tone::Match);
        Tile { share: Some(to_float(&chance)), is_lit: chance == model.chance, ..tile }
            .opening(story.follow(number))
    };
    let list = tile_list(caption(model), (1..).zip(&model.rivals).map(tile).collect());
    let is_sample = !model.solution.lists_every_line();
    view! { {list} {is_sample.then(|| view! { <p class="hint">{t!(msg::some_rivals)}</p> })} }
        .into_any()
}

pub fn layouts(model: &Model) -> AnyView {
    let row = |layout: SolvedLayout| {
        let marks = model
            .rivals
            .iter()
            .map(|rival| view! { <td>{mark(rival.line.wins(&layout))}</td> })
            .collect_view();
        let cards = layout_text(&layout.west, &layout.east);
        view! { <tr><th scope="row">{cards}</th><td>{percent(&layout.chance)}</td>{marks}</tr> }
    };
    let numbers = (1..=model.rivals.len()).map(|number| view! { <th scope="col">{number}</th> });
    view! {
        <div class="scroll who-wins" tabindex="0" role="group" aria-label=t!(msg::outcomes)>
            <table class="data-table">
                <thead>
                    <tr><th scope="col">{t!(msg::layout)}</th><th scope="col">{t!(msg::chance)}</th>{numbers.collect_view()}</tr>
                </thead>
                <tbody>{model.sorted_layouts().into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
