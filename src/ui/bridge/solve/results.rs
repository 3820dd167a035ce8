//! The chance of each number of tricks, and the rival lines.

use suckerbet::math::bridge::{Idea, Rival, Seat, SolvedLayout};

use super::{Focus, Weighed, msg};
use crate::ui::bridge::cards::{cards_text, layout_text};
use crate::ui::bridge::parts::{Tap, bar, odds_cell, verdict};
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, scrolling, words};

/// A bar for each number of tricks, which makes it the goal when pressed.
pub fn chances(weighed: &Weighed, is_revealed: bool, key: Param, changed: Callback<()>) -> AnyView {
    let chances = weighed.solution.chances_by_tricks(weighed.vacant).unwrap_or_default();
    let goals = (1..).zip(&chances).map(|(tricks, chance): (usize, _)| {
        let (value, full) = match is_revealed {
            true => (odds_cell(chance).named(&format!("tricks:{tricks}"), chance), 1.0),
            false => ("?".into(), f64::INFINITY),
        };
        let name = words("name", t!(msg::goal, tricks));
        let parts =
            vec![name, words("value", value), group("track", vec![bar("now", chance, full)])];
        let pressed = Some(tricks == usize::from(weighed.solution.goal().tricks));
        let press = move || {
            key.set(tricks);
            changed.run(());
        };
        Tap { class: "goal", pressed, ..Tap::default() }.view(parts, Box::new(press))
    });
    group("goals", goals.collect())
}

pub fn from_seat(seat: Seat) -> Text {
    if seat == Seat::North { t!(msg::from_north) } else { t!(msg::from_south) }
}

fn gist(rival: &Rival) -> Text {
    let card = |card| cards_text(&[card]);
    let ideas = rival.ideas.iter().map(|&idea| match idea {
        Idea::Cash(top) => t!(msg::cash, card = card(top)),
        Idea::Towards(seat, high) => t!(msg::towards, from = from_seat(seat), card = card(high)),
        Idea::Run(seat, led) => t!(msg::run, from = from_seat(seat), card = card(led)),
        Idea::Duck(seat) => t!(msg::duck, from = from_seat(seat)),
    });
    ideas.reduce(|first, second| t!(msg::then, first, second)).unwrap_or_default()
}

/// The best chance, and `with_line` how to get it.
pub fn summary(weighed: &Weighed, with_line: bool) -> Text {
    let Ok(best) = weighed.solution.chance(weighed.vacant) else { return Text::default() };
    let (goal, value) =
        (weighed.solution.goal(), chance(&best).named("chance", &best).toned(Tone::Match));
    let tricks = usize::from(goal.tricks);
    let chance = match goal.losers {
        Some(losers) => t!(msg::best_with_losers, tricks, losers = usize::from(losers), value),
        None => t!(msg::best, tricks, value),
    };
    let line = match weighed.rivals.first() {
        None => t!(msg::out_of_reach),
        Some(best) if with_line => t!(msg::best_line, gist = gist(best)),
        Some(_) => Text::default(),
    };
    Text::join([chance, line], " ")
}

/// The layouts on which the rivals disagree come first, then those that all win.
fn layouts(weighed: &Weighed) -> Vec<SolvedLayout> {
    let mut layouts = weighed.solution.layouts(weighed.vacant).unwrap_or_default();
    layouts.sort_by_key(|layout| {
        let winners = weighed.rivals.iter().filter(|rival| rival.line.wins(layout)).count();
        (winners == 0, winners == weighed.rivals.len())
    });
    layouts
}

pub fn rivals(weighed: &Weighed, focus: Focus) -> AnyView {
    let rival = |(number, rival): (usize, &Rival)| {
        let chance = odds_cell(&rival.line.chance(weighed.vacant));
        let parts = vec![
            words("number", number.into()),
            words("name", gist(rival)),
            words("value", chance),
        ];
        let follow = move || {
            focus.forget();
            focus.line.set(number);
            focus.view.set("tree");
        };
        Tap { class: "rival", ..Tap::default() }.view(parts, Box::new(follow))
    };
    let mut list: Vec<_> = (1..).zip(&weighed.rivals).map(rival).collect();
    let note = if weighed.solution.lists_every_line() {
        t!(msg::rivals_note)
    } else {
        t!(msg::some_rivals)
    };
    list.push(words("hint", note));

    let row = |class, cells: Vec<Text>| {
        words(class, Text::join(cells.iter().map(|cell| cell.classed("cell")), " "))
    };
    let numbers = (1..=weighed.rivals.len()).map(Text::from);
    let mut rows = vec![row(
        "outcome head",
        [t!(msg::layout), t!(msg::chance)].into_iter().chain(numbers).collect(),
    )];
    rows.extend(layouts(weighed).iter().map(|layout| {
        let wins = weighed.rivals.iter().map(|rival| verdict(rival.line.wins(layout)));
        let start = [layout_text(&layout.west, &layout.east), percent(&layout.chance)];
        row("outcome", start.into_iter().chain(wins).collect())
    }));
    group("rivals", vec![group("list", list), scrolling("outcomes", t!(msg::outcomes), rows)])
}

pub fn csv(weighed: &Weighed) -> Table {
    let row = |layout: SolvedLayout| {
        let wins = weighed.rivals.iter().map(|rival| Cell::Count(rival.line.wins(&layout).into()));
        let start = [
            Cell::Words(layout_text(&layout.west, &layout.east)),
            Cell::Exact(layout.chance.clone()),
        ];
        start.into_iter().chain(wins).collect()
    };
    let columns =
        [t!(msg::layout), t!(msg::chance)].into_iter().chain(weighed.rivals.iter().map(gist));
    Table { columns: columns.collect(), rows: layouts(weighed).into_iter().map(row).collect() }
}
