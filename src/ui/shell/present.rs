//! `mode=present`: a clicker runs the lesson.

use leptos::ev::{self, KeyboardEvent};
use leptos::html::Main;
use leptos::prelude::*;
use suckerbet::input::Link;
use wasm_bindgen::JsCast;

use super::dialog::Dialog;
use super::fit::fit_to_screen;
use super::header::Tool;
use super::share::Sharing;
use crate::ui::browser::{root, target_within};
use crate::ui::messages::{common, shell as msg};
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Script};
use crate::ui::text::t;
use crate::ui::widgets::Icon;

pub fn start_presenting(address: Address) {
    address.set("mode", Some("present".into()));
    if document().fullscreen_enabled() {
        _ = root().request_fullscreen();
    }
    // Otherwise the button that was just pressed would keep Space for itself.
    if let Ok(Some(heading)) = document().query_selector("h1") {
        _ = heading.unchecked_into::<web_sys::HtmlElement>().focus();
    }
}

fn stop_presenting(address: Address) {
    address.set("mode", None);
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Forward,
    Back,
    Blank,
    Help,
    Leave,
}

/// What a key press asks for. Letters and signs count both as typed and by their place on the
/// keyboard, so that they work on a Russian layout.
fn command(event: &KeyboardEvent) -> Option<Command> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let inside = |selector| target_within(event, selector).is_some();
    let (key, code) = (event.key(), event.code());
    match (key.as_str(), code.as_str()) {
        ("PageDown", _) => Some(Command::Forward),
        ("PageUp", _) => Some(Command::Back),
        _ if event.default_prevented()
            || inside("dialog[open], input[type=text], textarea, select") =>
        {
            None
        }
        (" ", _) if inside("button, summary, input[type=checkbox], [role=button]") => None,
        (_, "ArrowLeft" | "ArrowRight")
            if inside("input[type=range], [role=slider], .scroll:focus") =>
        {
            None
        }
        ("ArrowRight" | " ", _) => Some(Command::Forward),
        ("ArrowLeft", _) => Some(Command::Back),
        ("?", _) | (",", "Slash") => Some(Command::Help),
        ("." | "b" | "B" | "ю" | "Ю" | "и" | "И", _) | (_, "Period" | "KeyB") => {
            Some(Command::Blank)
        }
        ("Escape", _) => Some(Command::Leave),
        _ => None,
    }
}

#[component]
pub fn Presenter(entry: &'static Entry, script: Script, scene: NodeRef<Main>) -> impl IntoView {
    let address = Address::of_page();
    let Sharing(sharing) = expect_context();
    let (blank, help) = (RwSignal::new(false), RwSignal::new(false));
    fit_to_screen(scene);

    let obey = move |command| {
        let [before, after] = entry.neighbours(address.setting("plan").as_deref());
        help.set(command == Command::Help);
        sharing.set(false);
        match command {
            // Whatever is pressed first only brings the picture back, as in a slide show.
            _ if blank.get() => blank.set(false),
            Command::Forward if !script.is_done() => script.forward(),
            Command::Forward => after.into_iter().for_each(|next| address.go(Link::to(next.path))),
            Command::Back if script.step() > 0 => script.back(),
            Command::Back => before
                .into_iter()
                .for_each(|last| address.go(Link::to(last.path).with("step", "last"))),
            Command::Blank => blank.set(true),
            Command::Leave => stop_presenting(address),
            Command::Help => {}
        }
    };
    let keys = window_event_listener(ev::keydown, move |event| {
        if let Some(command) = command(&event) {
            event.prevent_default();
            untrack(|| obey(command));
        }
    });
    on_cleanup(move || keys.remove());

    view! {
        <div class="presenter">
            <span class="place">{move || t!(common::position, here = script.step(), total = script.last())}</span>
            <Tool icon=Icon::Share label=t!(msg::share) press=move || sharing.set(true) />
            <Tool icon=Icon::Help label=t!(msg::keys) press=move || help.set(true) />
            <Tool icon=Icon::Close label=t!(msg::stop_presenting) press=move || stop_presenting(address) />
        </div>
        <Dialog title=t!(msg::keys) open=help>
            <div class="dialog-body keys" inner_html=move || t!(msg::key_list).markup() />
        </Dialog>
        <div class="blank" hidden=move || !blank.get() on:click=move |_| blank.set(false) />
    }
}
