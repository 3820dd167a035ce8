//! The states as boxes, the tosses as arrows, and the token.

use leptos::html::Div;
use suckerbet::math::penney::{Face, Move};

use super::layout::{Arrow, LEAST_HEIGHT, Layout, Point};
use super::names::Names;
use super::{Act, Model, board, msg};
use crate::ui::penney::coins::coin;
use crate::ui::prelude::*;

pub fn view(model: Model) -> AnyView {
    let frame = NodeRef::<Div>::new();
    board::keep_in_view(frame, ".state.current", move || (model.act.get(), model.token.get()));
    let draw = move |room: Size| {
        let Some(names) = &*model.names.read() else { return ().into_any() };
        let layout = Layout::new(names, room);
        let places = (0..names.automaton.states().len()).map(Move::To).chain([0, 1].map(Move::Win));
        let (lines, labels): (Vec<_>, Vec<_>) =
            tosses(names).map(|toss| arrow(model, names, &layout, toss)).unzip();
        let token = model.token.get().filter(|_| matches!(model.act.get(), Act::Walk(_)));
        let current = token.as_ref().map(|token| token.place).or(model.focus().map(Move::To));
        view! {
            <div class="scroll" tabindex="0" role="group" aria-label=t!(msg::diagram) node_ref=frame>
                <div class="state-diagram" style=format!("font-size:{};width:{}em", rem(16.0 * layout.zoom), layout.size.width / 16.0)>
                    <svg viewBox=layout.size.view_box() aria-hidden="true">{lines}</svg>
                    <div aria-hidden="true">{labels}</div>
                    {places.map(|place| state(model, names, &layout, place, current == Some(place))).collect_view()}
                    {token.map(|token| view! { <span class="token" style=at(layout.centre(token.place)) /> })}
                </div>
            </div>
        }
        .into_any()
    };
    view! { <Canvas min_height=|_: f64| LEAST_HEIGHT draw /> }.into_any()
}

/// Every arrow: from which state, on which face, and to where.
fn tosses(names: &Names) -> impl Iterator<Item = (usize, Face, Move)> {
    let from = |state: usize| {
        (0..).zip(names.automaton.moves(state)).map(move |(face, &to)| (state, face, to))
    };
    (0..names.automaton.states().len()).flat_map(from)
}

/// A place in the diagram, whose font size sets its scale.
fn at((x, y): Point) -> String {
    format!("left:{:.3}em;top:{:.3}em", x / 16.0, y / 16.0)
}

/// The line of an arrow, and the coin that stands on it.
fn arrow(
    model: Model,
    names: &Names,
    layout: &Layout,
    (from, face, to): (usize, Face, Move),
) -> (AnyView, AnyView) {
    let Arrow { points, label, signpost } = layout.arrow(Move::To(from), to);
    let is_lit = match model.act.get() {
        Act::Walk(_) => {
            model.token.read().as_ref().is_some_and(|token| token.came_by == Some((from, face)))
        }
        Act::Write(count) => count == from + 1,
        Act::Solve(_) | Act::Done => false,
    };
    let line: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    let head = match points[..] {
        [.., (before_x, before_y), (x, y)] if signpost.is_none() => {
            let turn = (y - before_y).atan2(x - before_x).to_degrees();
            Some(
                view! { <path d="M2 0l-10 5v-10z" transform=format!("translate({x:.1} {y:.1}) rotate({turn:.0})") /> },
            )
        }
        _ => None,
    };
    let line =
        view! { <g class=if is_lit { "lit" } else { "" }><polyline points=line />{head}</g> };
    let label = view! {
        <span class="arrow-coin" style=at(label)>{coin(face, "")}</span>
        {signpost.map(|point| view! { <span class="signpost" style=at(point)><span>"→ "{names.of(to)}</span></span> })}
    };
    (line.into_any(), label.into_any())
}

fn state(model: Model, names: &Names, layout: &Layout, place: Move, is_current: bool) -> AnyView {
    let (written, steps) = model.progress();
    let value = match place {
        Move::Win(_) if written == 0 => t!(msg::wins),
        Move::Win(word) => usize::from(word == 0).into(),
        Move::To(state) if state < written => {
            let known = model
                .answer
                .get()
                .and_then(|answer| answer.output.equation(state, steps).value().map(short));
            known.unwrap_or_else(|| "?".into())
        }
        Move::To(_) => Text::default(),
    };
    let tone = place.winner().map_or("", |word| Tone::Player(word).class());
    let class = format!("state {tone} {}", if is_current { "current" } else { "" });
    let size = if value.plain().chars().count() > 5 { "state-value long" } else { "state-value" };
    view! { <div class=class style=at(layout.centre(place))>{names.of(place)}<span class=size>{value}</span></div> }
        .into_any()
}
