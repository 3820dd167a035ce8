//! The share dialog: a link, its QR code, a frame for a course page, and files to save.

mod csv;
mod qr;
mod snapshot;

use leptos::prelude::*;
use suckerbet::input::Link;

pub use csv::{Cell, Table};

use super::dialog::Dialog;
use crate::ui::browser::{download, root};
use crate::ui::messages::{share as msg, shell};
use crate::ui::scenes::Entry;
use crate::ui::state::Visit;
use crate::ui::text::{Language, Text, escape, t};
use crate::ui::widgets::{Alert, Button, CopyButton, Toggle};

/// For hosts that never resize a frame. Every scene's buttons stay in view at this height.
const FRAME_HEIGHT: u32 = 720;

/// Whether the dialog is open.
#[derive(Clone, Copy)]
pub struct Sharing(pub RwSignal<bool>);

type TableSource = Option<Callback<(), Option<Table>>>;

#[component]
pub fn ShareDialog(entry: &'static Entry, table: TableSource) -> impl IntoView {
    let Sharing(open) = expect_context();
    view! { <Dialog title=t!(msg::title) open><ShareOptions entry table /></Dialog> }
}

#[component]
fn ShareOptions(entry: &'static Entry, table: TableSource) -> impl IntoView {
    let visit = Visit::current();
    let (at_this_step, with_text) = (RwSignal::new(false), RwSignal::new(false));
    let link = Memo::new(move |_| {
        let link = if at_this_step.get() { visit.link().get() } else { visit.link_from_start() };
        link.without("mode").without("text").with("lang", Language::current().code())
    });
    let url = Signal::derive(move || absolute(&link.read()));
    let snippet = move || {
        frame_snippet(
            if with_text.get() { link.get().with("text", "on") } else { link.get() },
            &(entry.title)(),
        )
    };
    let moment = move |label: Text, value: bool| {
        let pressed = move || (at_this_step.get() == value).to_string();
        view! { <button type="button" aria-pressed=pressed on:click=move |_| at_this_step.set(value)>{label}</button> }
    };
    view! {
        <div class="dialog-body share">
            <div class="share-text">
                <div class="options">{moment(t!(msg::from_start), false)} {moment(t!(msg::at_this_step), true)}</div>
                {is_from_disk().then(|| view! { <p class="hint">{t!(msg::from_disk)}</p> })}
                <CopyButton label=t!(msg::link) text=url />
                <CopyButton label=t!(msg::snippet) text=snippet rows=3 />
                <Toggle label=t!(msg::with_text) on=with_text set=move |on: bool| with_text.set(on) />
                <Files entry table />
                <OfflineCopy />
            </div>
            <qr::QrCode url />
        </div>
    }
}

#[component]
fn Files(entry: &'static Entry, table: TableSource) -> impl IntoView {
    let problem = RwSignal::new(None);
    let save = move |extension: &str, media_type: &str, contents: Option<String>| {
        let name = format!("suckerbet-{}.{extension}", entry.path.replace('/', "-"));
        let saved = contents.is_some_and(|contents| download(&name, media_type, &contents).is_ok());
        problem.set((!saved).then(|| t!(msg::not_saved)));
    };
    let csv_button = move |source: Callback<(), Option<Table>>, label: Text, dialect: Language| {
        let press = move || {
            save("csv", "text/csv;charset=utf-8", source.run(()).map(|table| table.to_csv(dialect)))
        };
        view! { <Button label press /> }
    };
    let table = table.filter(|source| source.run(()).is_some());
    view! {
        <div class="row">
            <Button label=t!(msg::svg) press=move || save("svg", "image/svg+xml", snapshot::of_stage(&(entry.title)().plain())) />
            {table.map(|source| csv_button(source, t!(msg::csv_english), Language::English))}
            {table.map(|source| csv_button(source, t!(msg::csv_russian), Language::Russian))}
            <Button label=t!(msg::print) press=move || _ = window().print() />
        </div>
        <Alert problem />
    }
}

/// The link to the whole app in one file, unless this is that file.
#[component]
pub fn OfflineCopy() -> impl IntoView {
    (!root().has_attribute("data-single-file")).then(|| {
        view! { <p class="offline"><a href="suckerbet.html" download>{t!(msg::offline)}</a> " " {t!(msg::offline_note)}</p> }
    })
}

/// The HTML that embeds a link in a course page.
pub fn frame_snippet(link: Link, title: &Text) -> String {
    let source = escape(&absolute(&link.without("plan").with("mode", "embed")));
    let title = escape(&Text::join([title.clone(), t!(shell::brand)], " · ").plain());
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="{FRAME_HEIGHT}" style="border:0"></iframe>"#
    )
}

/// A link with the address of this copy of the app.
pub fn absolute(link: &Link) -> String {
    let address = window().location().href().unwrap_or_default();
    format!("{}{link}", address.split('#').next().unwrap_or_default())
}

fn is_from_disk() -> bool {
    window().location().protocol().is_ok_and(|protocol| !protocol.starts_with("http"))
}
