//! The graph on screen: arrows in SVG, and over them the words and odds as buttons.
//!
//! Every arrow has its elements from the first step on. So a new step or bias changes them in
//! place, and the style sheet can animate the change.

use std::sync::Arc;

use leptos::ev::MouseEvent;
use leptos::html::Div;

use super::msg;
use super::parts::{Label, Pill, Stroke};
use super::ring::{Backdrop, Crown};
use crate::layout::graph::{Layout, Plan};
use crate::lesson::penney::graph::Step;
use crate::lesson::penney::graph::figure::Figure;
use crate::ui::browser::attribute_at;
use crate::ui::prelude::*;

/// More than the arrangements that one sweep of the slider passes through.
const KEPT_LAYOUTS: usize = 100;

#[component]
pub fn Drawing(
    figure: Memo<Option<Figure>>,
    /// Takes a word, or an arrow's two.
    #[prop(into)]
    press: Callback<(String,)>,
    /// How many in a class picked each word. Those words light up.
    counts: Memo<Option<Vec<(String, u64)>>>,
) -> impl IntoView {
    let min_height =
        move |width: f64| figure.read().as_ref().map_or(0.0, |it| it.plan.min_height(width));
    // Placing many words takes a frame or two, and a slider comes back to the same few plans.
    let placed = StoredValue::new(Vec::<(Plan, Arc<Layout>)>::new());
    let draw = move |room: Size| {
        let Some(figure) = &*figure.read() else { return ().into_any() };
        let layout = layout_of(&figure.plan, room, &mut placed.write_value());
        picture(figure, &layout, counts.read().as_deref().unwrap_or_default())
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

fn layout_of(plan: &Plan, room: Size, placed: &mut Vec<(Plan, Arc<Layout>)>) -> Arc<Layout> {
    placed.retain(|(_, layout)| layout.size == room);
    if let Some((_, layout)) = placed.iter().find(|(known, _)| known == plan) {
        return layout.clone();
    }
    let layout = Arc::new(Layout::new(plan, room));
    placed.insert(0, (plan.clone(), layout.clone()));
    placed.truncate(KEPT_LAYOUTS);
    layout
}

/// Where the graph is taller than its box, scrolls to the word that is spoken of.
fn keep_in_view(window: NodeRef<Div>, figure: Memo<Option<Figure>>) {
    let subject = Memo::new(move |_| {
        let figure = figure.read();
        let figure = figure.as_ref()?;
        figure.words.iter().position(|word| word.is_chosen).or(figure
            .trail
            .last()
            .or(figure.plan.ring().first())
            .copied())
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

fn picture(figure: &Figure, layout: &Layout, counts: &[(String, u64)]) -> AnyView {
    let arrows = || figure.plan.edges.iter().zip(&figure.arrows).zip(&layout.shafts);
    let shafts = arrows().rev().map(|((edge, mark), shaft)| Stroke::new(figure, edge, mark, shaft));
    let shafts = Vec::from_iter(shafts.map(IntoAny::into_any));
    let labels = arrows().map(|((_, mark), shaft)| Label::new(figure, mark, shaft));
    let labels = Vec::from_iter(labels.map(or_nothing));
    let pills = figure.words.iter().zip(&layout.words).map(|(mark, &area)| {
        let count = counts.iter().find(|it| it.0 == mark.word.to_string()).map_or(0, |it| it.1);
        Pill::new(figure, mark, area, layout.style.coin.is_some(), count)
    });
    let pills = Vec::from_iter(pills.map(IntoAny::into_any));
    let backdrop = Backdrop::new(figure, layout);
    let class = match figure.step {
        Step::Circle | Step::Summit => "plane closing",
        Step::Name => "plane naming",
        Step::Explore => "plane exploring",
        _ => "plane",
    };
    let Layout { size, style, .. } = layout;
    let sizes = format!(
        "font-size:{};--coin:{};--lead-in:{};--seats:{}",
        rem(style.font),
        rem(style.coin.unwrap_or_default()),
        figure.lead_in,
        figure.plan.ring().len(),
    );
    view! {
        <div class=class style=sizes>
            {or_nothing(backdrop)}
            <svg class="arrows" viewBox=size.view_box() aria-hidden="true">{shafts}</svg>
            <div>{pills}</div>
            <div>{labels}</div>
            {or_nothing(Crown::new(figure, layout))}
        </div>
    }
    .into_any()
}
