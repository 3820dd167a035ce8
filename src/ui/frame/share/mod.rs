//! The share dialog: a link, its QR code, a frame for a course page, and files to save.

mod qr;
mod snapshot;

use leptos::prelude::*;
use suckerbet::input::Link;

use crate::lesson::messages::{share as msg, shell};
use crate::lesson::table::Table;
use crate::lesson::text::{Language, Text, escape, t};
use crate::ui::browser::{download, root};
use crate::ui::scenes::Entry;
use crate::ui::state::Visit;
use crate::ui::widgets::{Alert, Button, CopyButton, Dialog, Segments, Toggle};

/// For hosts that never resize a frame. Every scene's buttons stay in view at this height.
const FRAME_HEIGHT: u32 = 720;

type TableSource = Option<Callback<(), Option<Table>>>;

#[component]
pub fn ShareDialog(
    entry: &'static Entry,
    open: RwSignal<bool>,
    table: TableSource,
) -> impl IntoView {
    view! { <Dialog title=t!(msg::title) open><ShareOptions entry table /></Dialog> }
}

#[component]
fn ShareOptions(entry: &'static Entry, table: TableSource) -> impl IntoView {
    let visit = Visit::current();
    let at_this_step = RwSignal::new(false);
    let with_text = RwSignal::new(false);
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
    view! {
        <div class="dialog-body share">
            <div class="share-text">
                <Segments label=t!(msg::link) hide_label=true options=vec![t!(msg::from_start), t!(msg::at_this_step)]
                    chosen=move || Some(usize::from(at_this_step.get())) choose=move |index: usize| at_this_step.set(index == 1) />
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
    let csv_button = move |source: Callback<(), Option<Table>>, dialect: Language| {
        let label = t!(msg::csv, example = format!("0{}5", dialect.rules().decimal_mark));
        let press = move || {
            save(
                "csv",
                "text/csv;charset=utf-8",
                source.run(()).map(|table| table.to_csv(Language::current(), dialect)),
            )
        };
        view! { <Button label press /> }
    };
    let table = table.filter(|source| source.run(()).is_some());
    view! {
        <div class="row">
            <Button label=t!(msg::svg) press=move || save("svg", "image/svg+xml", snapshot::of_stage(&(entry.title)().plain())) />
            {table.map(|source| Vec::from(Language::all().map(|dialect| csv_button(source, dialect))))}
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
