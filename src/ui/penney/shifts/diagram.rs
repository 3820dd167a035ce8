//! X on top, and under it a row for each place where Y has stood.

use leptos::html::Div;
use suckerbet::math::penney::Shift;

use super::{Figure, msg, story, working};
use crate::ui::browser::Timer;
use crate::ui::penney::coins::coin;
use crate::ui::prelude::*;

/// The distance from coin to coin, in design pixels. Below the least, the diagram scrolls.
const LEAST_PITCH: f64 = 23.0;
const GREATEST_PITCH: f64 = 58.0;
const LEAST_HEIGHT: f64 = 110.0;
/// What the two columns on the right take; style/penney/shifts.css agrees.
const MARGINS: f64 = 84.0;

#[component]
pub fn Diagram(figure: Memo<Option<Figure>>) -> impl IntoView {
    let scroller = NodeRef::<Div>::new();
    let laid_out = Timer::new();
    let follow = move |letters: usize, row: f64| {
        let Some(scroller) = scroller.get_untracked() else { return };
        let row_height = f64::from(scroller.scroll_height()) / (letters + 1) as f64;
        let pitch = (f64::from(scroller.scroll_width()) - MARGINS) / letters as f64;
        let top = (row + 3.0) * row_height - f64::from(scroller.client_height());
        scroller.scroll_to_with_x_and_y((row - 2.0) * pitch, top);
    };
    let rows = move || figure.read().as_ref().map_or(1, |figure| figure.letters() + 1);
    let draw = move |size: Size| {
        let Some(figure) = &*figure.read() else { return ().into_any() };
        let letters = figure.letters();
        let row = figure.known as f64;
        // Short words have room for the coins that stick out to the right.
        let by_width = (size.width - MARGINS - 2.0) / (2 * letters - 1).min(letters.max(6)) as f64;
        laid_out.start(0.0, move || follow(letters, row));
        let by_height = (size.height - 8.0) / rows() as f64;
        let pitch = by_width.min(by_height / 1.06).clamp(LEAST_PITCH, GREATEST_PITCH);
        let columns = (((size.width - MARGINS - 2.0) / pitch) as usize).max(figure.letters());
        let row_height = pitch * (by_height / pitch).clamp(1.06, 1.2);
        let style = format!(
            "--pitch:{};--row:{};--letters:{}",
            rem(pitch),
            rem(row_height),
            figure.letters()
        );
        view! {
            <div class="scroll" node_ref=scroller tabindex="0" role="img" aria-label=summary(figure)>
                <div class="shift-sheet" style=style>{sheet(figure, columns)}</div>
            </div>
        }
        .into_any()
    };
    view! { <Canvas min_height=|_: f64| LEAST_HEIGHT draw /> }
}

fn summary(figure: &Figure) -> Text {
    let findings = figure.correlation.shifts()[..figure.known]
        .iter()
        .map(|shift| story::finding(figure, shift));
    t!(msg::summary, x = &figure.above, y = &figure.below, findings = Text::join(findings, " "))
}

fn sheet(figure: &Figure, columns: usize) -> AnyView {
    let shifts = figure.correlation.shifts();
    let top = figure.above.faces().iter().map(|&face| coin(face, "")).collect_view();
    // One element that is moved from row to row, so that Y is seen to slide.
    let moving = &shifts[figure.at.unwrap_or(shifts.len() - 1)];
    let state = match figure.at {
        None => "parked",
        Some(at) if at < figure.known => "marked",
        Some(_) => "",
    };
    let marks = if state == "marked" { Marks::All } else { Marks::None };
    view! {
        <div class="shift-row top">
            <span class=format!("letters {}", Tone::Player(figure.top).class())>{top}</span>
            <span class="result hint"><span>{t!(msg::digit)}</span><span>{figure.shows_worth.then(|| t!(msg::worth))}</span></span>
        </div>
        <div class=format!("slider {state}") style=format!("--places:{}", moving.places)>
            <div class="overlap" style=format!("--overlap:{}", moving.matches.len()) />
            <span class=format!("letters {}", Tone::Player(1 - figure.top).class())>{y_coins(figure, moving, columns, marks)}</span>
        </div>
        {shifts.iter().map(|shift| row(figure, shift, columns)).collect_view()}
    }
    .into_any()
}

fn row(figure: &Figure, shift: &Shift, columns: usize) -> AnyView {
    let is_known = shift.places < figure.known;
    let is_current = figure.at == Some(shift.places);
    let (class, digit) = match (is_known, shift.agrees()) {
        (true, true) => ("agrees", "1"),
        (true, false) => ("differs", "0"),
        (false, _) if is_current => ("asked", "?"),
        (false, _) => ("ahead", "·"),
    };
    // Until the total is out, every row has its worth, so that a lone entry is not the answer.
    let has_worth = figure.shows_worth && (shift.agrees() || !figure.shows_total);
    let worth = has_worth.then(|| working::worth(shift));
    view! {
        <div class=format!("shift-row {class}") style=format!("--places:{}", shift.places)>
            <span class="letters">{(is_known && !is_current).then(|| y_coins(figure, shift, columns, Marks::FirstClash))}</span>
            <span class="result"><span class="digit">{digit}</span><span class="worth">{worth}</span></span>
        </div>
    }
    .into_any()
}

/// Which of the overlapping coins get a tick or a cross.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    None,
    /// Enough for an older row; with more, the sheet would be all ticks and crosses.
    FirstClash,
    All,
}

/// As much of Y as fits in the columns.
fn y_coins(figure: &Figure, shift: &Shift, columns: usize, marks: Marks) -> AnyView {
    let first_clash = shift.matches.iter().position(|same| !same);
    // While the word slides, the rows that it has left are pale, so that the frame holds one row.
    let is_left_behind = marks == Marks::FirstClash && figure.at.is_some();
    let one = |(place, &face): (usize, &u8)| {
        let overlap = shift.matches.get(place);
        let is_marked = marks == Marks::All
            || marks == Marks::FirstClash && !is_left_behind && first_clash == Some(place);
        let mark = overlap.filter(|_| is_marked).map(|&same| {
            let (class, path) = if same { ("mark match", "M3 6.2l2.2 2.2L9 4") } else { ("mark cycle", "M3.8 3.8l4.4 4.4m0-4.4L3.8 8.2") };
            view! { <svg class=class viewBox="0 0 12 12" style=format!("--order:{place}")><circle cx="6" cy="6" r="6" /><path d=path /></svg> }
        });
        view! { <span class="place-of-coin">{coin(face, if overlap.is_some() && !is_left_behind { "" } else { "faded" })} {mark}</span> }
    };
    figure
        .below
        .faces()
        .iter()
        .take(columns - shift.places)
        .enumerate()
        .map(one)
        .collect_view()
        .into_any()
}
