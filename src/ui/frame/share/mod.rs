//! The share dialog: a link, its QR code, a frame for a course page, and files to save.

mod files;
mod links;
mod markup;
mod offline;
mod qr;
mod send;
mod snapshot;

use leptos::prelude::*;
pub use offline::OfflineCopy;
pub use qr::{QrCode, qr_modules, qr_picture};
pub use send::SendLink;
use suckerbet::input::Link;

use crate::export::table::Table;
use crate::export::{embedding, tikz::Diagram};
use crate::text::messages::{share as msg, shell};
use crate::text::{Text, t};
use crate::ui::part::{fetched, loader};
use crate::ui::scenes::Entry;
use crate::ui::widgets::Dialog;

/// What the scene on screen has to share.
#[derive(Clone, Copy)]
pub struct Shared {
    pub entry: &'static Entry,
    pub summary: Signal<Text>,
    pub table: Option<Callback<(), Option<Table>>>,
    pub diagram: Option<Callback<(), Option<Diagram>>>,
}

#[component]
pub fn ShareDialog(shared: Shared, open: RwSignal<bool>) -> impl IntoView {
    provide_context(shared);
    view! { <Dialog title=t!(msg::title) open>{fetched(loader!(share, links::options, share))}</Dialog> }
}

/// The HTML of a frame that shows an address.
pub fn frame_of(url: &str, title: &Text) -> String {
    frame_of_height(url, title, embedding::STEP_HEIGHT)
}

fn frame_of_height(url: &str, title: &Text, height: u32) -> String {
    embedding::frame(url, &Text::dotted([title.clone(), t!(shell::brand)]).plain(), height)
}

/// A link with the address of this copy of the app.
pub fn absolute(link: &Link) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{link}", embedding::site_address(&address))
}

pub fn is_from_disk() -> bool {
    window().location().protocol().is_ok_and(|protocol| !protocol.starts_with("http"))
}
