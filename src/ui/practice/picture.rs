//! Pictures of what an exercise gives. They add nothing to its statement, which stands alone on
//! paper and for a screen reader.

use suckerbet::math::Fraction;
use suckerbet::math::bridge::{Holding, Seat};
use suckerbet::math::monty::{Door, Doors, Host};
use suckerbet::math::penney::Word;
use suckerbet::math::practice::Task;

use crate::ui::bridge::cards::{heart, seat_name, shown_cards};
use crate::ui::monty::doors::{DoorRow, Wall};
use crate::ui::monty::hosts::portrait;
use crate::ui::penney::coins::{coins, players_word};
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, words};

const DOORS_HEIGHT: f64 = 140.0;

pub fn picture(task: &Task) -> Option<AnyView> {
    let rows = match task {
        Task::Correlation { words, .. } => named_words(["X", "Y"], words),
        Task::Odds { words, .. } | Task::States { words, .. } => named_words(["A", "B"], words),
        Task::Beat { word, .. } | Task::Unbeatable(word) => {
            named_words(["A", "B"], std::slice::from_ref(word))
        }
        Task::Table(_) => return None,
        Task::Host { game, opened } => vec![doors(game.doors().len(), *opened)],
        Task::Unknown(mix) => {
            let suspects = mix.hosts().iter().zip(mix.chances()).map(suspect);
            vec![group("given-row", suspects.collect())]
        }
        Task::Split { layouts, .. } => vec![
            cards(layouts.missing()),
            places(Seat::West, layouts.vacant().west()),
            places(Seat::East, layouts.vacant().east()),
        ],
        Task::Choice { .. } => vec![cards("QJxx".parse().ok()?)],
    };
    Some(view! { <div class="given" inert aria-hidden="true">{rows}</div> }.into_any())
}

/// Each player's word as coins; empty places for a word that is still to be chosen.
fn named_words(names: [&str; 2], given: &[Word]) -> Vec<AnyView> {
    let row = |player: usize| {
        let name = words("player", Text::from(names[player]).toned(Tone::Player(player)));
        let word = match given.get(player) {
            Some(word) => coins(word.faces()),
            None => words("coins", repeated("?", "coin slot", given[0].letters())),
        };
        group("given-row", vec![name, word])
    };
    vec![row(0), row(1)]
}

fn repeated(text: &str, class: &str, times: usize) -> Text {
    Text::join(vec![Text::from(text).classed(class); times], "")
}

fn doors(count: usize, open: Doors) -> AnyView {
    let wall = Wall {
        count,
        open,
        pick: Some(Door::FIRST),
        inert: Doors::first(count),
        ..Wall::default()
    };
    view! { <DoorRow wall press=|_: Door| () min_height=DOORS_HEIGHT /> }.into_any()
}

fn suspect((host, chance): (&Host, &Fraction)) -> AnyView {
    group("suspect", vec![portrait(Some(host.name())), words("", chance.into())])
}

fn cards(missing: Holding) -> AnyView {
    let cards = shown_cards(missing).into_iter().map(|card| heart(card, ""));
    words("given-row missing bridge", Text::join(cards, ""))
}

fn places(seat: Seat, count: usize) -> AnyView {
    let row =
        vec![words("seat-name", seat_name(seat)), words("places", repeated("", "vacancy", count))];
    group("given-row", row)
}

/// Words against words, with `cells` filling all but the diagonal, row by row.
pub fn two_way_table(heads: &[Word], cells: Vec<AnyView>) -> AnyView {
    // Follows the language by itself, so that fields among the cells need not be rebuilt.
    let head = |text: Text| view! { <div class="head">{text}</div> }.into_any();
    let mut grid = vec![head(Text::default())];
    grid.extend(heads.iter().map(|column| head(players_word(column, 0))));
    let mut cells = cells.into_iter();
    for row in heads {
        grid.push(head(players_word(row, 1)));
        let cell = |column| if column == row { Some(head("—".into())) } else { cells.next() };
        grid.extend(heads.iter().filter_map(cell));
    }
    group("two-way", grid)
}
