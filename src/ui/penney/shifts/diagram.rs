//! X on top, and under it a row for each place where Y has stood.

use leptos::html::Div;
use suckerbet::math::penney::Shift;

use super::{Slide, msg, narration};
use crate::ui::browser::Timer;
use crate::ui::penney::coins::coin;
use crate::ui::prelude::*;

/// The distance from coin to coin, in design pixels. Below the least, the diagram scrolls.
const LEAST_PITCH: f64 = 19.5;
const GREATEST_PITCH: f64 = 50.0;
const ROWS_WITHOUT_SCROLLING: usize = 13;
/// What the name on the left and the two columns on the right take; style/penney/shifts.css agrees.
const MARGINS: f64 = 84.0;

#[component]
pub fn Diagram(slide: Memo<Option<Slide>>) -> impl IntoView {
    let scroller = NodeRef::<Div>::new();
    let laid_out = Timer::new();
    let follow = move |letters: usize, row: f64| {
        let Some(scroller) = scroller.get_untracked() else { return };
        let row_height = f64::from(scroller.scroll_height()) / (letters + 1) as f64;
        let pitch = (f64::from(scroller.scroll_width()) - MARGINS) / letters as f64;
        let top = (row + 3.0) * row_height - f64::from(scroller.client_height());
        scroller.scroll_to_with_x_and_y((row - 2.0) * pitch, top);
    };
    let rows = move || slide.read().as_ref().map_or(1, |slide| slide.letters() + 1);
    let min_height = move |width: f64| {
        let by_width = ((width - MARGINS) / rows() as f64).clamp(LEAST_PITCH, 30.0);
        rows().min(ROWS_WITHOUT_SCROLLING) as f64
            * by_width.min(270.0 / rows() as f64).max(LEAST_PITCH)
            * 1.06
            + 8.0
    };
    let draw = move |size: Size| {
        let Some(slide) = &*slide.read() else { return ().into_any() };
        let by_width = (size.width - MARGINS - 2.0)
            / (slide.letters() as f64 + if size.width > 500.0 { 2.0 } else { 0.0 });
        let (letters, row) = (slide.letters(), slide.known() as f64);
        laid_out.start(0.0, move || follow(letters, row));
        let by_height = (size.height - 8.0) / rows() as f64;
        let pitch = by_width.min(by_height / 1.06).clamp(LEAST_PITCH, GREATEST_PITCH);
        let columns = (((size.width - MARGINS - 2.0) / pitch) as usize).max(slide.letters());
        let row_height = by_height.clamp(pitch * 1.06, pitch * 1.35);
        let style = format!(
            "--pitch:{};--row:{};--letters:{}",
            rem(pitch),
            rem(row_height),
            slide.letters()
        );
        view! {
            <div class="scroll" node_ref=scroller tabindex="0" role="img" aria-label=summary(slide)>
                <div class="shift-sheet" style=style>{sheet(slide, columns)}</div>
            </div>
        }
        .into_any()
    };
    view! { <Canvas min_height draw /> }
}

fn summary(slide: &Slide) -> Text {
    let findings = slide.correlation.shifts()[..slide.known()]
        .iter()
        .map(|shift| narration::finding(slide, shift));
    t!(msg::summary, x = &slide.words[0], y = &slide.words[1], findings = Text::join(findings, " "))
}

fn sheet(slide: &Slide, columns: usize) -> AnyView {
    let shifts = slide.correlation.shifts();
    let top = slide.words[0].faces().iter().map(|&face| coin(face, "")).collect_view();
    // One element that is moved from row to row, so that Y is seen to slide.
    let moving = &shifts[slide.step.min(shifts.len() - 1)];
    let state = if slide.is_asking() { "" } else { "parked" };
    view! {
        <div class="shift-row top">
            <span class="name first">{t!(msg::x)}</span>
            <span class="letters">{top}</span>
            <span class="outcome hint"><span>{t!(msg::digit)}</span><span>{slide.shows_polynomial().then(|| t!(msg::term))}</span></span>
        </div>
        <div class=format!("slider {state}") style=format!("--places:{}", moving.places)>
            <div class="overlap" style=format!("--overlap:{}", moving.matches.len()) />
            <span class="letters">{y_coins(slide, moving, columns, Marks::None)}</span>
        </div>
        {shifts.iter().map(|shift| row(slide, shift, columns)).collect_view()}
    }
    .into_any()
}

fn row(slide: &Slide, shift: &Shift, columns: usize) -> AnyView {
    let is_known = shift.places < slide.known();
    let is_latest = shift.places + 1 == slide.step;
    let (class, digit) = match (is_known, shift.agrees()) {
        (true, true) => ("agrees", "1"),
        (true, false) => ("differs", "0"),
        (false, _) if shift.places == slide.step => ("asked", "?"),
        (false, _) => ("ahead", "·"),
    };
    let marked = if is_latest { Marks::All } else { Marks::FirstClash };
    let term =
        (slide.shows_polynomial() && shift.agrees()).then(|| Text::from(narration::term(shift)));
    view! {
        <div class=format!("shift-row {class}") style=format!("--places:{}", shift.places)>
            <span class="name second">{(shift.places <= slide.step).then(|| t!(msg::y))}</span>
            <span class="letters">{is_known.then(|| y_coins(slide, shift, columns, marked))}</span>
            <span class="outcome"><span class="digit">{digit}</span><span class="term">{term}</span></span>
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
fn y_coins(slide: &Slide, shift: &Shift, columns: usize, marks: Marks) -> AnyView {
    let first_clash = shift.matches.iter().position(|same| !same);
    let one = |(place, &face): (usize, &u8)| {
        let overlap = shift.matches.get(place);
        let mark = overlap.filter(|_| marks == Marks::All || marks == Marks::FirstClash && first_clash == Some(place)).map(|&same| {
            let (class, path) = if same { ("mark match", "M3 6.2l2.2 2.2L9 4") } else { ("mark cycle", "M3.8 3.8l4.4 4.4m0-4.4L3.8 8.2") };
            view! { <svg class=class viewBox="0 0 12 12" style=format!("--order:{place}")><circle cx="6" cy="6" r="6" /><path d=path /></svg> }
        });
        view! { <span class="place-of-coin">{coin(face, if overlap.is_some() { "" } else { "faded" })} {mark}</span> }
    };
    slide.words[1]
        .faces()
        .iter()
        .take(columns - shift.places)
        .enumerate()
        .map(one)
        .collect_view()
        .into_any()
}
