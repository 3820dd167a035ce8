//! The top word, the lower one that slides under it, and a row for each place where that has stood.

use leptos::html::Div;
use suckerbet::math::penney::Shift;

use super::slide::Slide;
use super::{msg, working};
use crate::lesson::penney::shifts::{Sheet, finding};
use crate::ui::browser::Timer;
use crate::ui::penney::coins::{cell, coin};
use crate::ui::prelude::*;

/// The distance from coin to coin, in design pixels. Below the least, the diagram scrolls.
const LEAST_PITCH: f64 = 24.0;
const GREATEST_PITCH: f64 = 84.0;
/// What a row's digit and worth take, to the left of its coins.
const TAG: f64 = 88.0;
/// The two words' lanes, with their margins, in rows.
const LANES: f64 = 2.75;
/// How many coins stay in view past the top word's end.
const OVERHANG: usize = 2;

#[component]
pub fn Diagram(
    sheet: Memo<Option<Sheet>>,
    #[prop(into)] slide: Callback<(usize,)>,
) -> impl IntoView {
    let lengths =
        Memo::new(move |_| sheet.read().as_ref().map(|it| [it.letters(), it.below.letters()]));
    let scroller = NodeRef::<Div>::new();
    let laid_out = Timer::new();
    let at = Memo::new(move |_| sheet.read().as_ref().map_or(0, |sheet| sheet.at));
    Effect::new(move || {
        let (row, rows) = (at.get() as f64, lengths.get().map_or(1, |[rows, _]| rows) as f64);
        let scroller = scroller.get();
        laid_out
            .start(0.0, move || scroller.into_iter().for_each(|it| keep_in_view(&it, row / rows)));
    });
    // The sheet is drawn once for a size, so that a drag keeps hold of the word.
    let draw = move |Size { width, height }: Size| {
        let Some([rows, below]) = lengths.get() else { return ().into_any() };
        let columns = rows + (below - 1).min(OVERHANG);
        let by_height = (height - 4.0) / (rows as f64 + LANES);
        let pitch = ((width - TAG - 4.0) / columns as f64)
            .min(by_height)
            .clamp(LEAST_PITCH, GREATEST_PITCH);
        let columns = (((width - TAG - 4.0) / pitch) as usize).clamp(rows, rows + below - 1);
        let style =
            format!("--pitch:{};--tag:{};--columns:{columns};--rows:{rows}", rem(pitch), rem(TAG));
        view! {
            <div class="scroll" node_ref=scroller tabindex="-1">
                <div class="shift-sheet" style=style>
                    <div class="pinned">
                        {move || sheet.read().as_ref().map(top_word)}
                        <Slide sheet slide />
                    </div>
                    {move || sheet.read().as_ref().map(ledger)}
                </div>
            </div>
        }
        .into_any()
    };
    view! { <Canvas min_height=|_: f64| 5.0 * LEAST_PITCH draw /> }
}

/// A long word's sheet scrolls along with it.
fn keep_in_view(scroller: &web_sys::Element, share: f64) {
    let across = f64::from(scroller.scroll_width() - scroller.client_width());
    let left = (share * (f64::from(scroller.scroll_width()) - TAG)).min(across);
    scroller.scroll_to_with_x_and_y(
        left,
        share * f64::from(scroller.scroll_height() - scroller.client_height()),
    );
}

fn top_word(sheet: &Sheet) -> AnyView {
    let coins = sheet.above.faces().iter().map(|&face| cell(coin(face, ""), None));
    view! {
        <div class=format!("top-word {}", Tone::Player(sheet.top).class())>
            <span class="tag hint"><span>{sheet.shows_worth.then(|| t!(msg::worth))}</span><span>{t!(msg::digit)}</span></span>
            <span class="cells">{coins.collect_view()}</span>
        </div>
    }
    .into_any()
}

fn ledger(sheet: &Sheet) -> AnyView {
    let shifts = sheet.correlation.shifts();
    let row = |shift: &Shift| {
        let written = (shift.places < sheet.known)
            .then(|| (tag(sheet, shift, true), lower_word(sheet, shift, Marks::FirstClash)));
        view! { <div class="shift-row" class:current=shift.places == sheet.at style=format!("--places:{}", shift.places)>{written}</div> }
    };
    let findings = Text::join(shifts[..sheet.known].iter().map(|shift| finding(sheet, shift)), " ");
    let summary = t!(msg::summary, x = &sheet.above, y = &sheet.below, findings);
    view! { <div class="ledger" role="img" aria-label=summary>{shifts.iter().map(row).collect_view()}</div> }.into_any()
}

/// A shift's worth and its digit.
pub fn tag(sheet: &Sheet, shift: &Shift, is_known: bool) -> AnyView {
    let (class, digit) = match (is_known, shift.agrees()) {
        (false, _) => ("tag asked", "?"),
        (true, true) => ("tag agrees", "1"),
        (true, false) => ("tag differs", "0"),
    };
    // Until the total is out, every row has its worth, so that a lone entry is not the answer.
    let has_worth = sheet.shows_worth && (shift.agrees() || !sheet.shows_total);
    view! {
        <span class=class><span class="worth">{has_worth.then(|| working::worth(shift))}</span><span class="digit">{digit}</span></span>
    }
    .into_any()
}

/// Which of the overlapping coins get a tick or a cross.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    None,
    /// Enough for a row that is written down; with more, the sheet would be all ticks and crosses.
    FirstClash,
    All,
}

pub fn lower_word(sheet: &Sheet, shift: &Shift, marks: Marks) -> AnyView {
    let first_clash = shift.matches.iter().position(|same| !same);
    let one = |(place, &face): (usize, &u8)| {
        let overlap = shift.matches.get(place).copied();
        let is_marked =
            marks == Marks::All || marks == Marks::FirstClash && first_clash == Some(place);
        let is_lit = overlap.is_some() && (marks != Marks::FirstClash || shift.agrees());
        cell(coin(face, if is_lit { "" } else { "faded" }), overlap.filter(|_| is_marked))
    };
    view! { <span class="cells">{sheet.below.faces().iter().enumerate().map(one).collect_view()}</span> }.into_any()
}
