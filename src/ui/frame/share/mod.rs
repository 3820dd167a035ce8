//! The share dialog: a link, its QR code, a frame for a course page, and files to save.

mod files;
mod links;
mod markup;
mod qr;
mod snapshot;

use leptos::prelude::*;
pub use qr::{QrCode, qr_picture};
use suckerbet::input::Link;

use crate::export::table::Table;
use crate::export::{embedding, tikz::Diagram};
use crate::text::messages::{share as msg, shell};
use crate::text::{Text, t};
use crate::ui::browser::root;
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

/// The link to the whole app in one file, unless this is that file.
#[component]
pub fn OfflineCopy() -> impl IntoView {
    (!root().has_attribute("data-single-file")).then(|| {
        view! { <p class="offline"><a href="suckerbet.html" download>{t!(msg::offline)}</a> " " {t!(msg::offline_note)}</p> }
    })
}

/// The HTML that embeds a link in a course page, and fits the frame to it.
fn frame_snippet(link: Link, title: &Text) -> String {
    embedding::self_sizing(&bare_frame(link, title))
}

fn bare_frame(link: Link, title: &Text) -> String {
    frame_of(&absolute(&link.without("plan").with("mode", "embed")), title)
}

/// The HTML of a frame that shows an address.
pub fn frame_of(url: &str, title: &Text) -> String {
    embedding::frame(url, &Text::dotted([title.clone(), t!(shell::brand)]).plain())
}

/// A link with the address of this copy of the app.
pub fn absolute(link: &Link) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{link}", embedding::site_address(&address))
}

pub fn is_from_disk() -> bool {
    window().location().protocol().is_ok_and(|protocol| !protocol.starts_with("http"))
}
