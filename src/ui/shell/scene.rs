//! The frame that every scene fills. One set of elements serves all three modes.

use leptos::html::H1;
use leptos::prelude::*;

use super::embed::EmbedFooter;
use super::pager::{Pager, Progress, WayBack};
use super::present::Presenter;
use super::share::{ShareDialog, Table};
use crate::ui::messages::shell as msg;
use crate::ui::scenes::Entry;
use crate::ui::state::{Address, Mode, Script, Visit};
use crate::ui::text::{Text, t};
use crate::ui::widgets::Alert;

#[component]
pub fn Scene(
    /// The steps that a clicker walks.
    script: Script,
    /// Two or three short paragraphs. They are not projected, and embedded only on request.
    #[prop(into)]
    lesson: Signal<Text>,
    /// What to think about now. It shows in every mode, so it must make sense without the lesson.
    #[prop(into)]
    question: Signal<Text>,
    /// One line on how to read the figure.
    #[prop(into)]
    legend: Signal<Text>,
    /// Whether the results are still being computed.
    #[prop(into, optional)]
    busy: Signal<bool>,
    /// The table or sample that the share dialog offers as CSV, while there is one.
    #[prop(into, optional)]
    table: Option<Callback<(), Option<Table>>>,
    /// The figure: `Inputs`, `Stage`, `Caption` and `Controls`.
    children: Children,
) -> impl IntoView {
    let entry: &'static Entry = expect_context();
    let (address, visit) = (Address::of_page(), Visit::current());
    let figure = children();
    let notices =
        move || Some(Text::join(visit.notices(), " ")).filter(|notices| !notices.is_empty());
    let question = Memo::new(move |_| question.get());
    let lesson = Memo::new(move |_| Text::paragraphs([lesson.get()]));
    let scene = NodeRef::new();
    view! {
        <main class="scene" data-scene=entry.path node_ref=scene aria-busy=move || busy.get().to_string()>
            <div class="lesson">
                <Progress entry />
                <Heading title=(entry.title)() />
                <WayBack />
                <div class="prose" inner_html=move || lesson.read().markup() />
                <p class="question" inner_html=move || question.read().markup() />
                <Pager entry />
            </div>
            <section class="figure" aria-label=t!(msg::figure)>
                <Alert problem=notices />
                {figure}
                <p class="legend" inner_html=move || legend.read().markup() />
            </section>
            <Show when=move || address.mode() == Mode::Present><Presenter entry script scene /></Show>
            <Show when=move || address.mode() == Mode::Embed><EmbedFooter /></Show>
            <ShareDialog entry table />
        </main>
    }
}

/// The page's heading, which also names its tab and, after a move to another scene, takes the focus.
#[component]
pub fn Heading(title: Text) -> impl IntoView {
    let address = Address::of_page();
    let heading = NodeRef::<H1>::new();
    let tab_title = Text::join([title.clone(), t!(msg::brand)], " · ");
    Effect::new(move || document().set_title(&tab_title.plain()));
    Effect::new(move || {
        let has_moved =
            address.arrivals().get_untracked() > 1 && untrack(|| address.mode()) != Mode::Embed;
        if let Some(heading) = heading.get().filter(|_| has_moved) {
            _ = heading.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    view! { <h1 tabindex="-1" node_ref=heading inner_html=move || title.markup() /> }
}
