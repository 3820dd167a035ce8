//! Pictures of what an exercise gives. They add nothing to its statement, which stands alone on
//! paper and for a screen reader.

use suckerbet::math::Fraction;
use suckerbet::math::bridge::{Holding, Seat, Vacant};
use suckerbet::math::monty::{Door, Doors, Host};
use suckerbet::math::penney::Word;

use crate::homework::exercise::{Picture, players_name};
use crate::ui::bridge::cards::{hearts, seat_name};
use crate::ui::monty::doors::{DoorRow, Wall};
use crate::ui::monty::hosts::portrait;
use crate::ui::penney::coins::{coins, players_word};
use crate::ui::prelude::*;

/// In design pixels.
const DOORS_HEIGHT: f64 = 76.0;

/// `None` where the blanks are the whole picture.
pub fn draw(picture: &Picture) -> Option<AnyView> {
    let (class, parts) = match picture {
        Picture::None | Picture::Table(_) => return None,
        Picture::Words(names, words) => ("of-words", named_words(names, words)),
        Picture::Cycle(words) => ("of-cycle", cycle(words)),
        Picture::Doors(count, open) => ("of-doors", vec![doors(*count, *open)]),
        Picture::Hosts(mix) => {
            ("of-hosts", mix.hosts().iter().zip(mix.chances()).map(suspect).collect())
        }
        Picture::Cards(missing, vacant) => ("of-cards", cards(*missing, *vacant)),
    };
    Some(
        view! { <div class=format!("given {class}") inert aria-hidden="true">{parts}</div> }
            .into_any(),
    )
}

/// Each player's word as coins; empty places for a word that is still to be chosen.
fn named_words(names: &[&'static str], given: &[Word]) -> Vec<AnyView> {
    let row = |(player, &name): (usize, &&str)| {
        let name = Text::from(name).toned(Tone::Player(player));
        let word = coins_or_slots(given.get(player), given[0].letters());
        view! { <div class="given-row"><i>{name}</i>{word}</div> }.into_any()
    };
    names.iter().enumerate().map(row).collect()
}

fn coins_or_slots(word: Option<&Word>, letters: usize) -> AnyView {
    match word {
        Some(word) => coins(word.faces()),
        None => repeated("?", "coin slot", letters).classed("coins").into_any(),
    }
}

/// Clockwise, each word and then an arrow to the stronger one, as in the graph.
fn cycle(words: &[Option<Word>]) -> Vec<AnyView> {
    let letters = words.iter().flatten().next().map_or(0, Word::letters);
    let link = |(player, word): (usize, &Option<Word>)| {
        let word = coins_or_slots(word.as_ref(), letters);
        view! {
            <div class="given-row"><i>{players_name(player)}</i>{word}</div>
            <span class="to-stronger">"→"</span>
        }
        .into_any()
    };
    words.iter().enumerate().map(link).collect()
}

fn repeated(text: &str, class: &str, times: usize) -> Text {
    Text::join(vec![Text::from(text).classed(class); times], "")
}

fn doors(count: usize, open: Doors) -> AnyView {
    let inert = Doors::first(count);
    let wall = Wall { count, open, pick: Some(Door::FIRST), inert, ..Wall::default() };
    view! { <DoorRow wall press=|_: Door| () min_height=DOORS_HEIGHT /> }.into_any()
}

fn suspect((host, chance): (&Host, &Fraction)) -> AnyView {
    view! { <div class="given-row">{portrait(Some(host.name()))}{Text::from(chance)}</div> }
        .into_any()
}

fn cards(missing: Holding, vacant: Option<Vacant>) -> Vec<AnyView> {
    let places = |seat, count| {
        let places = repeated("", "vacancy", count).classed("vacancies");
        view! { <div class="given-row seat">{seat_name(seat)}{places}</div> }.into_any()
    };
    let mut rows = vec![hearts(missing).into_any()];
    if let Some(vacant) = vacant {
        rows.extend([places(Seat::West, vacant.west()), places(Seat::East, vacant.east())]);
    }
    rows
}

/// Words against words, with `cells` filling all but the diagonal, row by row.
pub fn two_way_table(heads: &[Word], cells: Vec<AnyView>) -> AnyView {
    let mut cells = cells.into_iter();
    let row = |row: &Word| {
        let cell = |column| if column == row { Some("—".into_any()) } else { cells.next() };
        let cells = Vec::from_iter(heads.iter().map(cell).map(|cell| view! { <td>{cell}</td> }));
        view! { <tr><th scope="row">{players_word(row, 1)}</th>{cells}</tr> }.into_any()
    };
    let rows = Vec::from_iter(heads.iter().map(row));
    let column = |word| view! { <th scope="col">{players_word(word, 0)}</th> }.into_any();
    let columns = Vec::from_iter(heads.iter().map(column));
    view! { <table class="two-way"><thead><tr><td />{columns}</tr></thead><tbody>{rows}</tbody></table> }
        .into_any()
}
