//! The body of the share dialog.

use leptos::prelude::*;
use suckerbet::input::Link;

use super::files::Files;
use super::{OfflineCopy, SendLink, Shared, absolute, frame_of_height};
use crate::export::embedding::{FIGURE_HEIGHT, STEP_HEIGHT, self_sizing};
use crate::lesson::handover::with_settings;
use crate::text::messages::share as msg;
use crate::text::{Language, Text, t};
use crate::ui::scenes::Chapter;
use crate::ui::state::Visit;
use crate::ui::widgets::{CopyButton, Segments, Toggle};

pub fn options() -> AnyView {
    let shared: Shared = expect_context();
    let visit = Visit::current();
    let entry = shared.entry;
    // An ending is a list of answers.
    let chapter_start = entry.chapter.scenes().next().filter(|_| entry.path.ends_with("/end"));
    let title = (chapter_start.unwrap_or(entry).title)();
    let at_this_step = RwSignal::new(false);
    let link = Memo::new(move |_| {
        let link = match chapter_start {
            Some(start) => {
                with_settings(&visit.link().read(), Link::to(start.path)).without("lesson")
            }
            None if at_this_step.get() => visit.link().get(),
            None => visit.link_from_start(),
        };
        let link = ["mode", "text", "figure"].into_iter().fold(link, Link::without);
        link.with("lang", Language::current().code())
    });
    let moment = match chapter_start {
        Some(_) => view! { <p class="hint">{t!(msg::chapter_start)}</p> }.into_any(),
        None => view! {
            <Segments label=t!(msg::moment) hide_label=true options=vec![t!(msg::from_start), t!(msg::at_this_step)]
                chosen=move || Some(usize::from(at_this_step.get())) choose=move |index: usize| at_this_step.set(index == 1) />
        }
        .into_any(),
    };
    let has_figure = !matches!(entry.chapter, Chapter::Practice | Chapter::Teach);
    view! {
        <div class="dialog-body share">
            {moment}
            <SendLink url=move || absolute(&link.read()) message=title.clone() />
            <ForCoursePage link title has_figure />
            <section><Files shared /> <OfflineCopy /></section>
        </div>
    }
    .into_any()
}

/// The HTML that embeds the link.
#[component]
fn ForCoursePage(link: Memo<Link>, title: Text, has_figure: bool) -> impl IntoView {
    let mut forms = vec![
        (t!(msg::the_steps), (None, STEP_HEIGHT)),
        (t!(msg::with_text), (Some("text"), STEP_HEIGHT)),
    ];
    forms.extend(has_figure.then(|| (t!(msg::figure_alone), (Some("figure"), FIGURE_HEIGHT))));
    let (options, forms): (Vec<_>, Vec<_>) = forms.into_iter().unzip();
    let chosen = RwSignal::new(0);
    let is_bare = RwSignal::new(false);
    let snippet = move || {
        let (key, height) = forms[chosen.get()];
        let link = key.into_iter().fold(link.get(), |link, key| link.with(key, "on"));
        let url = absolute(&link.without("plan").with("mode", "embed"));
        let frame = frame_of_height(&url, &title, height);
        if is_bare.get() { frame } else { self_sizing(&frame) }
    };
    view! {
        <section>
            <CopyButton label=t!(msg::snippet) text=snippet />
            <Segments label=t!(msg::frame_shows) hide_label=true options
                chosen=move || Some(chosen.get()) choose=move |index: usize| chosen.set(index) />
            <Toggle label=t!(msg::bare_frame) on=is_bare set=move |on: bool| is_bare.set(on) />
        </section>
    }
}
