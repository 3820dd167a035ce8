//! The row above the figure: the chip that opens the inputs, and the ways back to earlier work.

use leptos::prelude::*;
use suckerbet::input::Link;

use super::own_lesson::BackToLesson;
use crate::lesson::reader::is_figure_alone;
use crate::text::messages::{card as msg, common, shell, teach};
use crate::text::{Text, t};
use crate::ui::reactive::{Show, optional};
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Visit};
use crate::ui::widgets::{Button, Dialog, Icon, SceneLink};

#[component]
pub fn Toolbar(
    entry: &'static Entry,
    /// The inputs in a few words, if the scene has any.
    summary: Option<Signal<Text>>,
    sheet: RwSignal<bool>,
) -> impl IntoView {
    let address = Address::of_page();
    let visit = Visit::current();
    let chip = summary.map(|summary| {
        view! {
            <button type="button" class="chip" data-role="options" aria-haspopup="dialog" on:click=move |_| sheet.set(true)>
                <span class:unseen=move || !summary.read().is_empty()>{t!(common::settings)} " "</span>
                <span class="chip-words" hidden=move || summary.read().is_empty() inner_html=move || summary.read().markup() />
                {Icon::Settings}
            </button>
        }
    });
    let way_back = move || {
        let to = address.way_back().filter(|_| !is_figure_alone(&visit.link().read()))?;
        let label = match to.scene() {
            "practice" => t!(shell::back_to_answers),
            "teach" => t!(teach::back_to_lesson),
            _ => t!(shell::back_home),
        };
        Some(view! { <SceneLink to label class="chip offer" /> })
    };
    let earlier = untrack(|| earlier_work(address, visit, entry));
    let earlier = move || {
        let (to, label) = earlier.clone().filter(|_| !visit.is_touched())?;
        Some(view! { <SceneLink to label class="chip offer" /> })
    };
    view! { <div class="toolbar">{chip} <Undo /> {optional(way_back)} <BackToLesson /> {optional(earlier)}</div> }
}

/// Where a reader who came by the bare address, or by somebody's link, had got to before.
fn earlier_work(address: Address, visit: Visit, entry: &Entry) -> Option<(Link, Text)> {
    if !address.came_from_outside() || is_figure_alone(&visit.link().read()) {
        return None;
    }
    if address.link().read().scene().is_empty() {
        let link = address.memory().read().states().first()?.link.clone();
        let there = Entry::find(link.scene())?;
        if there != entry {
            return Some((link, t!(msg::continue_at, title = (there.title)())));
        }
    }
    Some((visit.other_state().filter(|_| !visit.is_latest())?, t!(msg::continue_here)))
}

#[component]
fn Undo() -> impl IntoView {
    let visit = Visit::current();
    view! {
        <Show when=move || visit.can_undo()>
            <button type="button" class="chip offer" on:click=move |_| visit.undo()>{Icon::Undo} {t!(common::undo)}</button>
        </Show>
    }
}

#[component]
pub fn Sheet(open: RwSignal<bool>, inputs: ViewFn) -> impl IntoView {
    view! {
        <Dialog title=t!(msg::inputs) open class="sheet" role="sheet">
            <div class="dialog-body inputs">{inputs.run()}</div>
            <div class="sheet-foot">
                <Undo />
                <Button label=t!(common::done) primary=true press=move || open.set(false) />
            </div>
        </Dialog>
    }
}
