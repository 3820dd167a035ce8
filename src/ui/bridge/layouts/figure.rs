//! The missing cards as they are dealt, and the chances of their splits and layouts.

use std::cmp::Ordering;

use suckerbet::math::bridge::{Holding, Layout, Layouts, Seat, Vacant};
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::bridge::layouts::listing::{MAX_LISTED, ROWS_A_PAGE, columns, listed};
use crate::lesson::bridge::layouts::row::Row;
use crate::lesson::bridge::layouts::{LayoutsStory, PAGE, ROW};
use crate::lesson::bridge::places::{counted_deal, places_text};
use crate::ui::bridge::cards::{hearts, seat_class, seat_name};
use crate::ui::bridge::tiles::{Tile, tile_bars, tile_grid, unseen_results};
use crate::ui::prelude::*;

fn side(seat: Seat, cards: Text) -> AnyView {
    view! { <div class=seat_class(seat)>{seat_name(seat)} {cards}</div> }.into_any()
}

pub fn dealt(layout: Layout) -> AnyView {
    let Layout { west, east } = layout;
    view! { <div class="sides" aria-live="polite">{side(Seat::West, hearts(west))} {side(Seat::East, hearts(east))}</div> }
        .into_any()
}

pub fn undealt(missing: Holding) -> AnyView {
    let unknown = || Text::from("?").classed("playing-card none");
    view! {
        <div class="undealt">{hearts(missing)}</div>
        <div class="sides">{side(Seat::West, unknown())} {side(Seat::East, unknown())}</div>
    }
    .into_any()
}

fn split_rows(missing: Holding) -> Vec<Row> {
    (0..=missing.count()).rev().map(Row::Split).collect()
}

/// Of a list too long to give whole, the split that is open, or else the evenest.
fn layout_rows(&LayoutsStory { missing, opened, .. }: &LayoutsStory) -> Vec<Row> {
    let held = opened.map_or(missing.count() / 2, Row::held);
    listed(missing, held).into_iter().map(|layout| Row::Layout(layout.west)).collect()
}

fn tiles(layouts: Layouts, rows: &[Row]) -> Vec<Tile> {
    let missing = layouts.missing();
    let length = |row: Row, at: Layouts| to_float(&row.count(at).chance());
    let before = Layouts::before_play(missing);
    // The story's two sets of places share one scale, so that a bar grows when its chance does.
    let in_deal = Layouts::new(missing, counted_deal().vacant()).unwrap_or(before);
    let lengths = rows.iter().flat_map(|&row| [layouts, before, in_deal].map(|at| length(row, at)));
    let full = lengths.fold(f64::MIN_POSITIVE, f64::max);
    let tile = |&row: &Row| {
        // A bar takes the colour of the defender who has more of the cards.
        let tone = match (2 * row.held()).cmp(&missing.count()) {
            Ordering::Greater => Tone::FIRST,
            Ordering::Equal => Tone::Muted,
            Ordering::Less => Tone::SECOND,
        };
        let has_moved = layouts.vacant() != Vacant::BEFORE_PLAY;
        let tile = Tile::new(row.name(missing), percent(&row.count(layouts).chance()), tone);
        let before = has_moved.then(|| length(row, before) / full);
        Tile { share: Some(length(row, layouts) / full), before, ..tile }
            .opening(Act::new().set(ROW, row.key()))
    };
    rows.iter().map(tile).collect()
}

fn caption(layouts: Layouts) -> Text {
    Text::join([t!(msg::whose), places_text(layouts.vacant())], ", ")
}

pub fn splits(layouts: Layouts) -> AnyView {
    tile_bars(caption(layouts), tiles(layouts, &split_rows(layouts.missing())))
}

pub fn layouts(layouts: Layouts, story: &LayoutsStory) -> AnyView {
    let missing = layouts.missing();
    let rows = layout_rows(story);
    let pages = rows.len().div_ceil(ROWS_A_PAGE);
    let page = story.page.min(pages - 1);
    let shown = rows.chunks(ROWS_A_PAGE).nth(page).unwrap_or_default();
    let visit = Visit::current();
    let turn = move |by: usize| visit.run(Act::new().set(PAGE, (page + by) % pages));
    let pager = (pages > 1).then(|| {
        view! {
            <div class="pager unpictured">
                <Tool icon=Icon::Back label=t!(msg::earlier) press=move || turn(pages - 1) />
                {t!(msg::page, page = page + 1, pages)}
                <Tool icon=Icon::Next label=t!(msg::later) press=move || turn(1) />
            </div>
        }
    });
    let is_cut = layouts.all().nth(MAX_LISTED).is_some();
    let note = is_cut.then(|| view! { <p class="hint">{t!(msg::one_split)}</p> });
    view! { {pager} {tile_grid(caption(layouts), columns(missing), tiles(layouts, shown))} {note} }
        .into_any()
}

/// Every split and listed layout, whichever of them the figure shows.
pub fn results(layouts: Layouts, story: &LayoutsStory) -> AnyView {
    let missing = layouts.missing();
    let listed = layout_rows(story).into_iter().take(MAX_LISTED);
    let named = |row: Row| Text::default().named(&row.result_name(), row.count(layouts).chance());
    unseen_results(split_rows(missing).into_iter().chain(listed).chain(story.opened).map(named))
}
