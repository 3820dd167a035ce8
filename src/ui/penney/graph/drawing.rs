//! The graph on screen: arrows in SVG, and over them the words and odds as buttons.
//!
//! Every arrow has its elements from the first step on. So a new step or bias changes them in
//! place, and the style sheet can animate the change.

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::html::Div;

use super::figure::Figure;
use super::parts::{Label, Pill, Stroke};
use super::{Step, msg};
use crate::layout::graph::{Area, Layout, Plan};
use crate::ui::browser::attribute_at;
use crate::ui::prelude::*;

const CROWN: &str = include_str!("crown.svg");
const ROCK_PAPER_SCISSORS: &str = include_str!("rock-paper-scissors.svg");

#[component]
pub fn Drawing(
    figure: Memo<Option<Figure>>,
    /// Takes a word, or an arrow's two.
    #[prop(into)]
    press: Callback<(String,)>,
) -> impl IntoView {
    let min_height =
        move |width: f64| figure.read().as_ref().map_or(0.0, |it| it.plan.min_height(width));
    // Placing takes a frame or so, and most changes leave the plan as it was.
    let placed = StoredValue::new(None::<(Plan, Size, Arc<Layout>)>);
    let draw = move |room: Size| {
        let Some(figure) = &*figure.read() else { return ().into_any() };
        let layout = match &*placed.read_value() {
            Some((plan, size, layout)) if *plan == figure.plan && *size == room => layout.clone(),
            _ => Arc::new(Layout::new(&figure.plan, room)),
        };
        placed.set_value(Some((figure.plan.clone(), room, layout.clone())));
        picture(figure, &layout, room)
    };
    let click = move |event: MouseEvent| {
        attribute_at(&event, "data-key").into_iter().for_each(|key| press.run((key,)));
    };
    let window = NodeRef::new();
    keep_in_view(window, figure);
    view! {
        <div class="scroll" node_ref=window tabindex="0" role="group" aria-label=t!(msg::title) on:click=click>
            <Canvas min_height draw />
        </div>
    }
}

/// Where the graph is taller than its box, scrolls to the word that is spoken of.
fn keep_in_view(window: NodeRef<Div>, figure: Memo<Option<Figure>>) {
    let subject = Memo::new(move |_| {
        let figure = figure.read();
        let figure = figure.as_ref()?;
        figure.words.iter().position(|word| word.is_chosen).or(figure.crowned)
    });
    let scroll = move || {
        let window = window.try_get_untracked()??;
        let index = subject.try_get_untracked()??;
        let word = window.query_selector(&format!(".pill:nth-child({})", index + 1)).ok()??;
        let below = word.get_bounding_client_rect().top() - window.get_bounding_client_rect().top();
        window.set_scroll_top(window.scroll_top() + below as i32 - window.client_height() / 2);
        Some(())
    };
    Effect::new(move || {
        subject.track();
        request_animation_frame(move || _ = scroll());
    });
}

fn picture(figure: &Figure, layout: &Layout, room: Size) -> AnyView {
    let Layout { size, style, .. } = layout;
    let class = match figure.step {
        Step::Circle | Step::Summit => "plane closing",
        Step::Name => "plane naming",
        Step::Explore => "plane exploring",
        _ => "plane",
    };
    let sizes = format!(
        "top:{};height:{};font-size:{};--coin:{};--lead-in:{}",
        rem(0.5 * (room.height - size.height)),
        rem(size.height),
        rem(style.font),
        rem(style.coin.unwrap_or_default()),
        figure.lead_in,
    );
    let arrows = || figure.plan.edges.iter().zip(&figure.arrows).zip(&layout.shafts);
    let shafts = arrows().rev().map(|((edge, mark), shaft)| Stroke::new(figure, edge, mark, shaft));
    let shafts = Vec::from_iter(shafts);
    let labels = Vec::from_iter(arrows().map(|((_, mark), shaft)| Label::new(figure, mark, shaft)));
    let pills = figure.words.iter().zip(&layout.words);
    let pills = Vec::from_iter(
        pills.map(|(mark, &area)| Pill::new(figure, mark, area, style.coin.is_some())),
    );
    let crown = figure.crowned.map(|word| {
        let Area { centre, half } = layout.words[word];
        // Off the middle, where arrows land.
        let place =
            format!("left:{};top:{}", rem(centre.x - 0.55 * half.x), rem(centre.y - half.y));
        view! { <span class="crown" style=place inner_html=CROWN /> }
    });
    let middle = match figure.step {
        _ if !figure.plan.has_open_ring() => String::new(),
        Step::Name => ROCK_PAPER_SCISSORS.into(),
        Step::Moral | Step::Explore => t!(msg::motto).markup(),
        _ => String::new(),
    };
    let enclosure = if figure.shows_cycle { "enclosure closed" } else { "enclosure" };
    let points = layout.enclosure.clone();
    let view_box = size.view_box();
    view! {
        <div>
            <div class=class style=sizes>
                <svg class="arrows" viewBox=view_box aria-hidden="true">
                    <polygon class=enclosure points=points />
                    {shafts}
                </svg>
                <p class="middle" inner_html=middle />
                <div>{pills}</div>
                <div>{labels}</div>
                {crown}
            </div>
        </div>
    }
    .into_any()
}
