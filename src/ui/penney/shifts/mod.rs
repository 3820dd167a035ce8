//! The figure and the fields of `penney/shifts`.

mod diagram;
mod slide;
mod working;

use super::words::{PairFields, SwapButton};
use crate::lesson::penney::shifts::{Shifts, Step, WORDS, export};
use crate::text::messages::penney::shifts as msg;
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;
use diagram::Diagram;

pub fn scene() -> AnyView {
    let live = Live::<Shifts>::open();
    let sheet = live.select(|story, step| Some(story.sheet(step)));
    let results = move || {
        let (story, step) = live.at()?;
        Some(if step == Step::Compare {
            working::comparison(&story.words)
        } else {
            working::total(&story.sheet(step))
        })
    };
    let prose = move || {
        let polynomial = sheet.get().filter(|it| it.shows_total).map(|it| working::polynomial(&it));
        let names = polynomial.map(|polynomial| t!(msg::prose_names, polynomial));
        Text::paragraphs([t!(msg::prose), names.unwrap_or_default()])
    };
    view! {
        <Scene story=live class="shifts" prose legend=t!(msg::legend) inputs=|| fetched(loader!(shifts_sheet, inputs, extras))
            table=move || sheet.read().as_ref().map(export::table) diagram=move || sheet.read().as_ref().map(export::diagram)>
            <Diagram sheet slide=move |to: usize| live.press(|story, step| story.slide(step, to)) />
            <div class="shift-results">{results}</div>
        </Scene>
    }
    .into_any()
}

fn inputs() -> AnyView {
    view! { <PairFields words=WORDS labels=["X".into(), "Y".into()] /> <SwapButton words=WORDS /> }
        .into_any()
}
