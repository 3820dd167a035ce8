//! `mode=present`: a clicker runs the lesson.

use std::cell::Cell;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::text::messages::shell as msg;
use crate::text::t;
use crate::ui::browser::{mark_root, root, target_within};
use crate::ui::part::{fetched, loader};
use crate::ui::state::{Address, Mode};
use crate::ui::widgets::{Dialog, Icon, Tool};

thread_local! {
    /// Esc ended the show, and nothing has been clicked or typed since.
    static IS_PAUSED: Cell<bool> = const { Cell::new(false) };
}

/// A clicker's "show" button sends F5 and Esc in turn. So F5 starts the show in place of reloading
/// the page, but only for as long as the clicker alone is in use.
pub fn restart_show_on_f5(address: Address) {
    window_event_listener(ev::click, |_| IS_PAUSED.set(false));
    window_event_listener(ev::input, |_| IS_PAUSED.set(false));
    window_event_listener(ev::keydown, move |event| {
        let has_crashed = root().has_attribute("data-boot");
        if event.key() != "F5" || event.ctrl_key() || has_crashed {
            return;
        }
        if IS_PAUSED.take() || untrack(|| address.mode()) == Mode::Present {
            event.prevent_default();
            start_presenting(address);
        }
    });
}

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
    About,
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
    match (event.key().as_str(), event.code().as_str()) {
        ("PageDown", _) => Some(Command::Forward),
        ("PageUp", _) => Some(Command::Back),
        _ if event.default_prevented()
            || inside("dialog[open], input[type=text], textarea, select") =>
        {
            None
        }
        (" ", _) if inside("button, summary, input[type=checkbox], [role=button]") => None,
        (_, "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown")
            if inside("input[type=range], [role=slider], .scroll:focus") =>
        {
            None
        }
        ("ArrowRight" | "ArrowDown" | " ", _) => Some(Command::Forward),
        ("ArrowLeft" | "ArrowUp", _) => Some(Command::Back),
        ("?", _) | (",", "Slash") => Some(Command::Help),
        ("." | "b" | "B" | "ю" | "Ю" | "и" | "И", _) | (_, "Period" | "KeyB") => {
            Some(Command::Blank)
        }
        ("i" | "I" | "ш" | "Ш", _) | (_, "KeyI") => Some(Command::About),
        ("Escape", _) => Some(Command::Leave),
        _ => None,
    }
}

/// Obeys a clicker. It stands in a scene, and also in place of one that has not loaded.
#[component]
pub fn Presenter(
    #[prop(into)] forward: Callback<()>,
    #[prop(into)] back: Callback<()>,
    /// Whether the share dialog is open, if there is one.
    #[prop(optional)]
    sharing: Option<RwSignal<bool>>,
    /// Whether the scene's prose is open, if there is any.
    #[prop(optional)]
    about: Option<RwSignal<bool>>,
) -> impl IntoView {
    let address = Address::of_page();
    let blank = RwSignal::new(false);
    let help = RwSignal::new(false);

    let obey = move |command| {
        close_dialogs();
        mark_root("data-clicker", Some("used"));
        help.set(command == Command::Help);
        match command {
            // Whatever is pressed first only brings the picture back, as in a slide show.
            _ if blank.get() => blank.set(false),
            Command::Forward => forward.run(()),
            Command::Back => back.run(()),
            Command::Blank => blank.set(true),
            Command::Leave => {
                stop_presenting(address);
                IS_PAUSED.set(true);
            }
            Command::About => about.into_iter().for_each(|about| about.set(true)),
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
            {about.map(|about| view! { <Tool icon=Icon::Contents label=t!(msg::about_scene) press=move || about.set(true) /> })}
            {sharing.map(|sharing| view! { <Tool icon=Icon::Share label=t!(msg::share) press=move || sharing.set(true) /> })}
            <Tool icon=Icon::Help label=t!(msg::keys) press=move || help.set(true) />
            <Tool icon=Icon::Close label=t!(msg::stop_presenting) press=move || stop_presenting(address) />
        </div>
        <Dialog title=t!(msg::keys) open=help>{fetched(loader!(keys, key_list, extras))}</Dialog>
        <div class="blackout" hidden=move || !blank.get() on:click=move |_| blank.set(false) />
    }
}

fn key_list() -> AnyView {
    view! { <div class="dialog-body keys" inner_html=move || t!(msg::key_list).markup() /> }
        .into_any()
}

fn close_dialogs() {
    while let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
        dialog.unchecked_into::<web_sys::HtmlDialogElement>().close();
    }
}
