//! The body of the share dialog.

use leptos::prelude::*;

use super::files::Files;
use super::qr::QrCode;
use super::{OfflineCopy, Shared, absolute, bare_frame, frame_snippet, is_from_disk};
use crate::text::messages::share as msg;
use crate::text::{Language, t};
use crate::ui::state::Visit;
use crate::ui::widgets::{CopyButton, Segments, Toggle};

pub fn options() -> AnyView {
    let shared: Shared = expect_context();
    let visit = Visit::current();
    let at_this_step = RwSignal::new(false);
    let with_text = RwSignal::new(false);
    let is_bare = RwSignal::new(false);
    let link = Memo::new(move |_| {
        let link = if at_this_step.get() { visit.link().get() } else { visit.link_from_start() };
        link.without("mode").without("text").with("lang", Language::current().code())
    });
    let url = Signal::derive(move || absolute(&link.read()));
    let snippet = move || {
        let link = if with_text.get() { link.get().with("text", "on") } else { link.get() };
        let write = if is_bare.get() { bare_frame } else { frame_snippet };
        write(link, &(shared.entry.title)())
    };
    view! {
        <div class="dialog-body share">
            <div class="share-text">
                <Segments label=t!(msg::moment) hide_label=true options=vec![t!(msg::from_start), t!(msg::at_this_step)]
                    chosen=move || Some(usize::from(at_this_step.get())) choose=move |index: usize| at_this_step.set(index == 1) />
                {is_from_disk().then(|| view! { <p class="hint">{t!(msg::from_disk)}</p> })}
                <CopyButton label=t!(msg::link) text=url />
                <CopyButton label=t!(msg::snippet) text=snippet rows=3 />
                <div>
                    <Toggle label=t!(msg::with_text) on=with_text set=move |on: bool| with_text.set(on) />
                    <Toggle label=t!(msg::bare_frame) on=is_bare set=move |on: bool| is_bare.set(on) />
                </div>
                <Files shared />
                <OfflineCopy />
            </div>
            <QrCode url />
        </div>
    }
    .into_any()
}
