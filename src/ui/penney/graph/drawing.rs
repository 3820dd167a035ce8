//! The graph on screen: arrows in SVG, and over them the words and odds as buttons.

use suckerbet::math::penney::Arrow;

use super::geometry::{Area, Point, point};
use super::layout::{Style, is_large, min_height, places};
use super::placement::Places;
use super::routing::{self, Route};
use super::{Sight, labels, msg, narration};
use crate::ui::penney::coins::{coins, joined};
use crate::ui::prelude::*;

#[component]
pub fn Drawing(
    sight: Memo<Option<Sight>>,
    #[prop(into)] press: Callback<(String,)>,
) -> impl IntoView {
    let min_height =
        move |width: f64| sight.read().as_ref().map_or(0.0, |sight| min_height(sight, width));
    // Annealing takes a frame or so, and most changes leave its input as it was.
    let annealed = StoredValue::new(None);
    let draw = move |size: Size| {
        let Some(sight) = &*sight.read() else { return ().into_any() };
        let style = Style::new(sight, size.width);
        let places = places(sight, &style, size, annealed);
        picture(sight, &style, &places, size, press)
    };
    view! { <Canvas min_height draw /> }
}

fn picture(
    sight: &Sight,
    style: &Style,
    places: &Places,
    size: Size,
    press: Callback<(String,)>,
) -> AnyView {
    let (graph, corner) = (&sight.graph, point(size.width, size.height));
    let frame = Area { centre: corner * 0.5, half: corner * 0.5 };
    let inset = style.half + point(2.0, 2.0);
    let span = corner - inset * 2.0;
    let words: Vec<Area> = places
        .iter()
        .map(|at| Area { centre: inset + point(at.x * span.x, at.y * span.y), half: style.half })
        .collect();

    // While a word is picked, the other arrows recede and lose their labels.
    let (mut front, behind): (Vec<_>, Vec<_>) = sight
        .arrows()
        .into_iter()
        .partition(|&arrow| sight.picked_word().is_none() || sight.is_picked(arrow));
    front.sort_by_key(|&arrow| (!graph.dominance.is_on_cycle(arrow), !arrow.best));
    let mut routes: Vec<Route> = Vec::new();
    for arrow in &front {
        routes.push(routing::route(arrow.from, arrow.to, &words, frame, &routes));
    }
    let texts: Vec<Text> =
        front.iter().map(|arrow| odds(&graph.dominance.odds(arrow.to, arrow.from))).collect();
    let half = |text: &Text| {
        point(
            (text.plain().chars().count() as f64 * 0.31 - 0.42) * style.font + 3.0,
            (0.62 * style.font).max(11.0),
        )
    };
    let is_crowded = sight.shows_all || sight.picked_word().is_some();
    // A picked word's arrows crowd together near it, so their labels stand at the far ends.
    let stop = |arrow: &Arrow| match sight.picked_word() {
        Some(word) if arrow.from == word => 0.78,
        Some(_) => 0.22,
        None => 0.5,
    };
    let request = |(arrow, text)| labels::Request { half: half(text), stop: stop(arrow) };
    let requests: Vec<_> = front.iter().zip(&texts).map(request).collect();
    let labels = labels::place(&routes, &requests, &words, frame, !is_crowded);

    let receded = behind.iter().map(|arrow| {
        shaft(&routing::route(arrow.from, arrow.to, &words, frame, &[]), "receded", 7.0)
    });
    let head = |arrow: Arrow| if sight.is_lit(arrow) { style.font } else { 0.72 * style.font };
    let shafts = front
        .iter()
        .zip(&routes)
        .map(|(&arrow, route)| (arrow, shaft(route, &arrow_class(sight, arrow), head(arrow))));
    let key = |arrow: Arrow| joined([graph.word(arrow.from), graph.word(arrow.to)]);
    let shafts = shafts.map(|(arrow, shaft)| {
        let key = key(arrow);
        view! { <g class="pressable" on:click=move |_| press.run((key.clone(),))>{shaft}</g> }
    });
    let odds = front.iter().zip(texts).zip(labels).map(|((&arrow, text), area)| {
        let (key, name) = (key(arrow), narration::duel(graph, arrow).plain());
        let is_pressed = sight.picked_word().is_none() && sight.is_picked(arrow);
        view! {
            <button type="button" class=format!("odds {}", arrow_class(sight, arrow)) style=css(area) aria-label=name
                aria-pressed=is_pressed.to_string() on:click=move |_| press.run((key.clone(),))>{text}</button>
        }
    });
    let has_motto = sight.is_concluded()
        && sight.pick.is_none()
        && !is_large(sight)
        && !sight.shows_all
        && graph.coin.is_fair();
    let motto = (has_motto && graph.dominance.unbeaten().is_empty())
        .then(|| view! { <p class="motto">{t!(msg::motto)}</p> });
    view! {
        <div style=format!("--coin:{};font-size:{}", rem(style.coin.unwrap_or_default()), rem(style.font))>
            <svg viewBox=size.view_box() aria-hidden="true"><g>{receded.collect_view()}</g> {shafts.collect_view()}</svg>
            {words.iter().enumerate().map(|(word, &area)| pill(sight, style, word, area, press)).collect_view()}
            {odds.collect_view()}
            {motto}
        </div>
    }
    .into_any()
}

fn css(Area { centre, half }: Area) -> String {
    let corner = centre - half;
    format!(
        "left:{};top:{};width:{};height:{}",
        rem(corner.x),
        rem(corner.y),
        rem(2.0 * half.x),
        rem(2.0 * half.y)
    )
}

fn arrow_class(sight: &Sight, arrow: Arrow) -> String {
    let tone = match sight.picked_word() {
        Some(word) if arrow.to == word => Tone::FIRST,
        Some(_) => Tone::SECOND,
        None if sight.is_lit(arrow) => Tone::Cycle,
        None if sight.is_picked(arrow) => Tone::Ink,
        None => Tone::Muted,
    };
    let motion = if sight.graph.walked(sight.step) == Some(arrow) { "walked" } else { "" };
    format!("{} {motion} {}", tone.class(), if arrow.best { "best" } else { "" })
}

/// An arrow's line and head, over a wider line that catches a finger.
fn shaft(route: &Route, class: &str, head: f64) -> AnyView {
    let tip = route[route.len() - 1];
    let along = (tip - route[route.len().saturating_sub(4)]).unit();
    let neck = tip - along * head;
    let list = |points: &mut dyn Iterator<Item = Point>| {
        points.map(|at| format!("{:.1},{:.1} ", at.x, at.y)).collect::<String>()
    };
    let line = list(
        &mut route.iter().copied().filter(|&at| (at - tip).length() > head).chain([neck + along]),
    );
    let corners = list(
        &mut [tip, neck + along.left() * (0.5 * head), neck - along.left() * (0.5 * head)]
            .into_iter(),
    );
    view! {
        <g class=format!("arrow {class}")>
            <polyline class="catch" points=line.clone() />
            <polyline class="line" points=line pathLength="1" />
            <polygon points=corners />
        </g>
    }
    .into_any()
}

fn pill(
    sight: &Sight,
    style: &Style,
    index: usize,
    area: Area,
    press: Callback<(String,)>,
) -> AnyView {
    let (dominance, word) = (&sight.graph.dominance, sight.graph.word(index));
    let is_lit = |to: usize, from: usize| {
        sight.is_lit(Arrow { from, to, best: dominance.best_replies(from).contains(&to) })
    };
    let tone = match sight.picked_word() {
        Some(picked) if dominance.beats(picked, index) => "first",
        Some(picked) if dominance.beats(index, picked) => "second",
        Some(_) => "",
        None if sight.graph.cycle.iter().take(sight.step + 1).any(|&on| on == index)
            && sight.step > 0 =>
        {
            "cycle"
        }
        None if dominance
            .best_replies(index)
            .iter()
            .any(|&to| dominance.beats(to, index) && is_lit(to, index)) =>
        {
            "cycle"
        }
        None if sight.is_concluded() && dominance.unbeaten().contains(&index) => "match",
        None => "",
    };
    let face = if style.coin.is_some() { coins(word.faces()) } else { Text::from(word).into_any() };
    let key = word.to_string();
    view! {
        <button type="button" class=format!("pill {tone}") style=css(area) on:click=move |_| press.run((key.clone(),))
            aria-pressed=(sight.picked_word() == Some(index)).to_string()>{face}</button>
    }
    .into_any()
}
