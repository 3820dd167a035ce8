//! The figure and the fields of `penney/graph`.

mod drawing;
mod parts;
mod ring;

use super::rivals::{BiasSlider, LengthField};
use super::words::BiasField;
use crate::layout::graph::MAX_LETTERS_FOR_ALL_ARROWS;
use crate::lesson::live::picks;
use crate::lesson::penney::graph::figure::Figure;
use crate::lesson::penney::graph::{ARROWS, Graph, NONE, PICK, Pick, Step, export, findings};
use crate::lesson::penney::words::link_to;
use crate::text::messages::penney::graph as msg;
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;
use drawing::Drawing;
use parts::tally;

/// What stands under the graph. It keeps one height, so that the graph never moves.
#[derive(Clone, PartialEq)]
enum Strip {
    NoWord,
    Key(Text),
    Slider,
    WaysOn,
}

impl Strip {
    fn at(graph: &Graph, step: Step) -> Self {
        match step {
            Step::Champion => Self::NoWord,
            Step::Explore if matches!(graph.pick, Some(Pick::Arrow(_))) => Self::WaysOn,
            Step::Explore => Self::Slider,
            Step::Name => Self::Key(Text::default()),
            _ if graph.rivals.coin.is_fair() => Self::Key(t!(msg::key_odds)),
            _ => Self::Key(t!(msg::key_chances)),
        }
    }
}

pub fn scene() -> AnyView {
    let live = Live::<Graph>::open();
    provide_context(live);
    let visit = Visit::current();
    let is_dragged = Memo::new(move |_| visit.is_dragging());
    let figure = live.select(move |graph, step| Some(Figure::new(graph, step, is_dragged.get())));
    let press = move |words: String| live.press(|graph, step| graph.press(step, &words));
    let counts =
        live.select(move |graph, step| Some(picks::in_graph(graph, step, &visit.link().read())));
    let for_none = move || counts.get()?.into_iter().find(|it| it.0 == NONE).map(|it| tally(it.1));

    let is_fair = live.select(|graph, _| Some(graph.rivals.coin.is_fair()));
    let legend = move || match is_fair.get() {
        Some(false) => t!(msg::legend_chances),
        _ => t!(msg::legend_odds),
    };
    let conclusion = live
        .select(|_, step| matches!(step, Step::Name | Step::Explore).then(|| t!(msg::prose_after)));
    let prose = move || Text::paragraphs([t!(msg::prose), conclusion.get().unwrap_or_default()]);
    let results = move || {
        let figure = figure.read();
        let figure = figure.as_ref().filter(|figure| figure.is_complete && !is_dragged.get())?;
        Some(findings::results(&live.story()?.rivals, &figure.plan))
    };
    let results = Memo::new(move |_| results().unwrap_or_default());
    let table = move || Some(findings::table(&live.story()?.rivals, figure.read().as_ref()?));
    let diagram = move || figure.read().as_ref().map(export::diagram);
    let strip = live.select(|graph, step| Some(Strip::at(graph, step)));
    let strip = move || {
        Some(match strip.get()? {
            Strip::NoWord => view! {
                <button type="button" class="button no-word" data-role="answer" on:click=move |_| press(NONE.into())>
                    {t!(msg::none)} {optional(for_none)}
                </button>
            }
            .into_any(),
            Strip::Key(key) => view! { <p class="hint">{key}</p> }.into_any(),
            Strip::Slider => view! { <BiasSlider /> }.into_any(),
            Strip::WaysOn => optional(move || ways_on(&*live.story()?)),
        })
    };
    view! {
        <Scene story=live class="graph" prose legend inputs=|| fetched(loader!(graph_sheet, inputs, extras)) table diagram busy=is_dragged>
            <Drawing figure press counts />
            <div class="strip">{optional(strip)}</div>
            <p class="unseen" inner_html=move || results.read().markup() />
        </Scene>
    }
    .into_any()
}

fn inputs() -> AnyView {
    let live: Live<Graph> = expect_context();
    let shows_all = live.select(|graph, step| {
        let can = graph.rivals.letters() <= MAX_LETTERS_FOR_ALL_ARROWS && step == Step::Explore;
        can.then_some(graph.shows_all)
    });
    let set = move |on: bool| live.run(Act::new().set(ARROWS, if on { "all" } else { "best" }));
    view! {
        <LengthField naming=PICK />
        <BiasField />
        <Show when=move || shows_all.get().is_some()>
            <Toggle label=t!(msg::show_all) on=move || shows_all.get() == Some(true) set />
        </Show>
    }
    .into_any()
}

/// The picked arrow's derivation and game.
fn ways_on(graph: &Graph) -> Option<AnyView> {
    let Pick::Arrow(arrow) = graph.pick? else { return None };
    let rivals = &graph.rivals;
    let to = |scene| link_to(scene, [rivals.word(arrow.from), rivals.word(arrow.to)], &rivals.coin);
    let derive = to("penney/conway");
    let play = to("penney/play");
    let links = view! {
        <div class="row">
            <SceneLink to=derive label=t!(msg::derive) />
            <SceneLink to=play label=t!(msg::play) />
        </div>
    };
    Some(links.into_any())
}
