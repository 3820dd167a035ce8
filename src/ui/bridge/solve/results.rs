//! The chance of each number of tricks, the rival lines, and where each of them wins.

use suckerbet::math::bridge::{Idea, Rival, Seat, SolvedLayout};
use suckerbet::math::{Fraction, to_float};

use super::inputs::goal_text;
use super::model::Model;
use super::msg;
use crate::lesson::bridge::gist::{Phrase, gist};
use crate::ui::bridge::cards::{cards_text, holding_text, layout_text, seat_name};
use crate::ui::bridge::places::{DEFENDERS, place_cells, place_columns, places_text};
use crate::ui::bridge::tiles::{Tile, mark, named_percent, tile_bars, tile_list, unseen_results};
use crate::ui::prelude::*;

fn by_tricks(model: &Model) -> impl Iterator<Item = (usize, Fraction)> {
    (1..).zip(model.solution.chances_by_tricks(model.vacant).unwrap_or_default())
}

pub fn named(model: &Model) -> AnyView {
    let all = by_tricks(model)
        .map(|(tricks, chance)| named_percent(&format!("tricks:{tricks}"), &chance));
    unseen_results(all.chain([named_percent("chance", &model.chance)]))
}

fn caption(model: &Model) -> Text {
    let hands = Text::join([model.suit.north(), model.suit.south()].map(holding_text), " / ");
    Text::join([hands, places_text(model.vacant)], ", ")
}

/// A bar for each number of tricks. With `aim_at`, a press makes it the goal.
pub fn chances(model: &Model, aim_at: Option<Callback<usize>>) -> AnyView {
    let tile = |(tricks, chance): (usize, Fraction)| Tile {
        share: Some(to_float(&chance)),
        is_lit: tricks == usize::from(model.solution.goal().tricks),
        press: aim_at.map(|aim_at| Callback::new(move |()| aim_at.run(tricks))),
        ..Tile::new(t!(msg::goal, tricks), percent(&chance), Tone::Match)
    };
    tile_bars(caption(model), by_tricks(model).map(tile).collect())
}

pub fn from_seat(seat: Seat) -> Text {
    if seat == Seat::North { t!(msg::from_north) } else { t!(msg::from_south) }
}

pub fn in_words(model: &Model, rival: &Rival) -> Text {
    let card = |card| cards_text(&[card]);
    let phrases = gist(model.suit, model.solution.goal(), &rival.ideas).into_iter();
    let phrases = phrases.map(|phrase| match phrase {
        Phrase::TopCards => t!(msg::top_cards),
        Phrase::TheRest => t!(msg::the_rest),
        Phrase::OnceHighest(high) => t!(msg::once_highest, card = card(high)),
        Phrase::Plain(Idea::Cash(top)) => t!(msg::cash, card = card(top)),
        Phrase::Plain(Idea::Towards(seat, high)) => {
            t!(msg::towards, from = from_seat(seat), card = card(high))
        }
        Phrase::Plain(Idea::Run(seat, led)) => {
            t!(msg::run, from = from_seat(seat), card = card(led))
        }
        Phrase::Plain(Idea::Duck(seat)) => t!(msg::duck, from = from_seat(seat)),
    });
    phrases.reduce(|first, second| t!(msg::then, first, second)).unwrap_or_default()
}

pub fn rivals(model: &Model, follow: Callback<usize>) -> AnyView {
    let tile = |(number, rival): (usize, &Rival)| {
        let chance = rival.line.chance(model.vacant);
        let name = t!(msg::numbered, number, gist = in_words(model, rival));
        let tile = Tile::new(name, percent(&chance), Tone::Match);
        Tile { share: Some(to_float(&chance)), is_lit: chance == model.chance, ..tile }
            .opening(move || follow.run(number))
    };
    let list = tile_list(caption(model), (1..).zip(&model.rivals).map(tile).collect());
    let is_sample = !model.solution.lists_every_line();
    view! { {list} {is_sample.then(|| view! { <p class="hint">{t!(msg::some_rivals)}</p> })} }
        .into_any()
}

/// The layouts on which the rivals disagree come first, then those that all win.
fn sorted_layouts(model: &Model) -> Vec<SolvedLayout> {
    let mut layouts = model.solution.layouts(model.vacant).unwrap_or_default();
    layouts.sort_by_key(|layout| {
        let winners = model.rivals.iter().filter(|rival| rival.line.wins(layout)).count();
        (winners == 0, winners == model.rivals.len())
    });
    layouts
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
                <tbody>{sorted_layouts(model).into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}

pub fn csv(model: &Model) -> Table {
    let hands =
        [model.suit.north(), model.suit.south()].map(|cards| Cell::Words(holding_text(cards)));
    let goal = [Cell::Words(t!(msg::needed, goal = goal_text(model.solution.goal())))];
    let row = |layout: SolvedLayout| {
        let sides = [&layout.west, &layout.east].map(|cards| Cell::Words(cards_text(cards)));
        let wins = Vec::from_iter(
            model.rivals.iter().map(|rival| Cell::Count(rival.line.wins(&layout).into())),
        );
        [
            &hands[..],
            &goal,
            &place_cells(model.vacant),
            &sides,
            &[Cell::Exact(layout.chance)],
            &wins,
        ]
        .concat()
    };
    let own = [Seat::North, Seat::South].map(seat_name);
    let rivals = Vec::from_iter(model.rivals.iter().map(|rival| in_words(model, rival)));
    let columns = [
        &own[..],
        &[t!(msg::goal_column)],
        &place_columns(),
        &DEFENDERS.map(seat_name),
        &[t!(msg::chance)],
        &rivals,
    ]
    .concat();
    Table { columns, rows: sorted_layouts(model).into_iter().map(row).collect() }
}
