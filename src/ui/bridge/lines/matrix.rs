//! The ranking of the lines, the table of where each wins, and the tricks of one square.

use suckerbet::math::bridge::{LineTable, NamedLine, Seat};
use suckerbet::math::to_float;

use super::narration::{best, names, wins};
use super::{CELLS_STEP, Slide, Square, TOTALS_STEP, msg, table, tone};
use crate::ui::bridge::cards::{as_played, holding_text, seat_name, trick_strip};
use crate::ui::bridge::parts::{Tap, bar, odds_cell};
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, styled, words};

pub fn view(slide: &Slide, watch: Callback<Square>) -> AnyView {
    let mut rows = vec![heading(slide)];
    rows.extend(NamedLine::ALL.map(|line| squares(slide, line, watch)));
    group("with-table", vec![ranking(slide), group("matrix", rows), replay(slide)])
}

/// A row keeps its place in the page and is moved by `--rank`, so that it glides.
fn ranked(class: &str, slide: &Slide, line: NamedLine, parts: Vec<AnyView>) -> AnyView {
    styled(
        &format!("{class} {}", tone(line).class()),
        format!("--rank:{}", slide.rank(line)),
        parts,
    )
}

pub fn ranking(slide: &Slide) -> AnyView {
    let is_revealed = slide.step >= TOTALS_STEP;
    let row = |line: NamedLine| {
        let (chance, [name, _]) = (&slide.chances[line as usize], names(line));
        let total = if is_revealed {
            odds_cell(chance).named(&format!("line:{line}"), chance)
        } else {
            "?".into()
        };
        let class = if is_revealed && slide.best.contains(&line) { "line best" } else { "line" };
        let parts = vec![
            words("letter", line.to_string().into()),
            words("name", name),
            words("value", total),
        ];
        ranked(class, slide, line, parts)
    };
    let hearts = LineTable::hearts();
    let hand = |seat, cards| words("", Text::join([seat_name(seat), holding_text(cards)], " "));
    let corner = vec![
        group("hands", vec![hand(Seat::North, hearts.north()), hand(Seat::South, hearts.south())]),
        words("winner", if is_revealed { best(slide) } else { Text::default() }),
    ];
    group("ranking", vec![group("corner", corner), group("rows", NamedLine::ALL.map(row).into())])
}

/// West's cards in each layout, over a bar for its chance.
fn heading(slide: &Slide) -> AnyView {
    let likeliest = slide.weights.iter().map(to_float).fold(0.2, f64::max);
    let full = if slide.step >= TOTALS_STEP { likeliest } else { f64::INFINITY };
    let columns = table().layouts().iter().zip(&slide.weights).map(|(layout, chance)| {
        let west = words("west", holding_text(layout.west).toned(Tone::FIRST));
        group("layout", vec![bar("weight", chance, full), west])
    });
    group("heading", [words("whose", t!(msg::west_holds))].into_iter().chain(columns).collect())
}

fn squares(slide: &Slide, line: NamedLine, watch: Callback<Square>) -> AnyView {
    let is_revealed = slide.step >= CELLS_STEP;
    let squares = table().layouts().iter().enumerate().map(|(number, layout)| {
        let (class, mark, end) = match is_revealed.then(|| wins(line, number)) {
            None => ("square", "?", Text::default()),
            Some(true) => ("square won", "✓", t!(msg::made)),
            Some(false) => ("square lost", "✗", t!(msg::failed)),
        };
        let label = t!(msg::square, line = line.to_string(), west = holding_text(layout.west), end);
        let pressed = Some(is_revealed && slide.square == (line, number));
        let tap = Tap { class, label: Some(label), pressed, disabled: false };
        tap.view(vec![words("", mark.into())], Box::new(move || watch.run((line, number))))
    });
    let letter = words("letter", line.to_string().into());
    ranked("squares", slide, line, [letter].into_iter().chain(squares).collect())
}

fn replay(slide: &Slide) -> AnyView {
    if slide.step < CELLS_STEP {
        return group("replay", Vec::new());
    }
    let (line, layout) = slide.square;
    let west = LineTable::west_in(table().layouts()[layout]);
    let east = LineTable::hearts().missing().minus(west);
    let hands = [(Seat::West, west), (Seat::East, east)]
        .map(|(seat, cards)| words("", Text::join([seat_name(seat), holding_text(cards)], " ")));
    let tricks = table().plays(line)[layout].cards().chunks(4).enumerate();
    let tricks = tricks
        .map(|(number, trick)| trick_strip(trick, &|place| as_played(trick[place]), 5 * number));
    // A new animation name restarts the cards' entrance for each square.
    let parity = if (line as usize + layout).is_multiple_of(2) { "replay" } else { "replay again" };
    group(parity, [group("hands", hands.into())].into_iter().chain(tricks).collect())
}
