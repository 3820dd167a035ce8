//! The frame that every scene fills. One set of elements serves all three modes.

use leptos::prelude::*;

use super::card::Card;
use super::embed::EmbedFooter;
use super::menu::{About, SceneTools};
use super::narrator::Narrator;
use super::own_lesson::{StepPicker, TeachersQuestion};
use super::progress::Progress;
use super::share::{ShareDialog, Shared};
use super::toolbar::{Sheet, Toolbar};
use super::{Header, Heading, Narration, Presenter, Route};
use crate::export::table::Table;
use crate::export::tikz::Diagram;
use crate::lesson::ask::{Ask, Form};
use crate::lesson::reader::is_figure_alone;
use crate::text::messages::shell as msg;
use crate::text::{Text, t};
use crate::ui::browser::on_resize;
use crate::ui::live::PhoneCard;
use crate::ui::reactive::Show;
use crate::ui::scenes::Entry;
use crate::ui::state::{Mode, Visit};
use crate::ui::widgets::{Alert, Dialog};

#[component]
pub fn Scene(
    #[prop(into)] story: Narration,
    /// The stage's class, for the scene's style sheet.
    class: &'static str,
    /// In place of the title in the list of scenes.
    #[prop(optional)]
    title: Option<Text>,
    /// A few paragraphs of background. A laptop shows them beside the figure, so they give away no
    /// answer that is still to be asked for.
    #[prop(into)]
    prose: Signal<Text>,
    /// One line on how to read the figure.
    #[prop(into, optional)]
    legend: Signal<Text>,
    /// The fields of the sheet.
    #[prop(into, optional)]
    inputs: Option<ViewFn>,
    /// Whether the figure is still on its way to what the link says.
    #[prop(into, optional)]
    busy: Signal<bool>,
    /// The table or sample that the share dialog offers as CSV, while there is one.
    #[prop(into, optional)]
    table: Option<Callback<(), Option<Table>>>,
    /// The figure as nodes and arrows, which the share dialog offers as TikZ.
    #[prop(into, optional)]
    diagram: Option<Callback<(), Option<Diagram>>>,
    /// For a document, not a figure: it takes the whole width, and the page scrolls.
    #[prop(optional)]
    long: bool,
    /// Controls that are the scene's subject, and stay while the input is bad.
    #[prop(into, optional)]
    subject: Option<ViewFn>,
    /// The figure.
    children: Children,
) -> impl IntoView {
    let entry: &'static Entry = expect_context();
    let visit = Visit::current();
    let title = title.unwrap_or_else(entry.title);
    let Narration { steps, problem, summary, carried, controls } = story;
    let route = Route::new(entry, Some(carried));
    provide_context(route);
    let is_stuck = Memo::new(move |_| problem.read().is_some());
    let narrator = Narrator::new(entry, steps, route, is_stuck, controls);
    let is_working = Memo::new(move |_| visit.jobs().is_busy());
    let busy = Memo::new(move |_| busy.get() || is_working.get());
    // Under a slider, dimming would flicker, and restyle the whole figure twice a frame.
    let is_stale = move || is_working.get() && !visit.is_dragging();
    let figure = children();

    let sheet = RwSignal::new(false);
    let tools = SceneTools::new(narrator);
    // An open sheet names the problem beside its field.
    let problem = move || problem.get().filter(|_| !sheet.get());
    let notices = move || {
        let notices = Text::join(visit.notices(), " ");
        (!notices.is_empty() && !busy.get()).then_some(notices)
    };
    let asks_on_figure = Memo::new(move |_| {
        let card = narrator.card.read();
        let ask = card.as_ref().and_then(|card| card.ask.as_ref());
        matches!(ask, Some(Ask { form: Form::OnFigure(_), .. }))
    });
    let is_alone = !long && is_figure_alone(&visit.link().read_untracked());
    let stage = NodeRef::new();
    let figure_height = RwSignal::new(None);
    if is_alone {
        measure_height(stage, figure_height);
    }
    let card = move || match use_context() {
        Some(PhoneCard(card)) => card(narrator, busy),
        None => view! { <Card narrator sheet /> }.into_any(),
    };
    let shared = Shared { entry, summary, table, diagram };
    let step = move || steps.name_at(steps.place());
    view! {
        <Header entry tools />
        <main class="scene" class:long=long class:figure-alone=is_alone
            style=move || figure_height.get().map(|height| format!("--figure-height:{height}px")) data-scene=entry.path data-step=step aria-busy=move || busy.get().to_string()>
            <div class="lesson">
                <Heading title=title.clone() />
                <TeachersQuestion />
                <StepPicker steps />
                <Progress narrator />
                {subject.map(|view| view.run())}
                <About prose legend />
            </div>
            <div class="board">
                <Toolbar entry summary=inputs.is_some().then_some(summary) sheet />
                <Alert problem=notices />
                <div class="stage-box" class:swept=move || visit.is_dragging()
                    class:stale=is_stale data-role="stage" tabindex="0" role="group" aria-label=t!(msg::figure)>
                    <Alert problem />
                    <div class=format!("stage {class}") node_ref=stage hidden=move || is_stuck.get()
                        data-role=move || asks_on_figure.get().then_some("ask")>
                        {figure}
                    </div>
                </div>
                {(!is_alone).then(card)}
            </div>
            <Show when=move || visit.mode() == Mode::Present>
                <Presenter forward=move || _ = narrator.onward() back=move || narrator.back() sharing=tools.sharing about=tools.about />
            </Show>
            <Show when=move || visit.mode() == Mode::Embed && !is_alone><EmbedFooter tools /></Show>
            {inputs.map(|inputs| view! { <Sheet open=sheet inputs /> })}
            <Dialog title open=tools.about>
                <div class="dialog-body"><About prose legend /></div>
            </Dialog>
            <ShareDialog shared open=tools.sharing />
        </main>
    }
}

fn measure_height(stage: NodeRef<leptos::html::Div>, height: RwSignal<Option<i32>>) {
    Effect::new(move || {
        if let Some(stage) = stage.get() {
            on_resize(
                &stage,
                |it| it.client_height(),
                move |found| _ = height.try_set(Some(found)),
            );
        }
    });
}
