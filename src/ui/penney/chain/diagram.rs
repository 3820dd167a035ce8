//! The states as boxes, the tosses as arrows, and the token.

use leptos::html::Div;
use suckerbet::math::penney::Move;

use super::keep_in_view;
use crate::layout::chain::{Arrow, Edge, Grid, Point};
use crate::lesson::penney::chain::working::fits_box;
use crate::lesson::penney::chain::{Chain, Figure};
use crate::text::messages::penney::chain as msg;
use crate::ui::penney::coins::die_face;
use crate::ui::prelude::*;

/// A taller diagram scrolls in its box.
const MAX_LEAST_HEIGHT: f64 = 220.0;

#[component]
pub fn Diagram(
    #[prop(into)] chain: Signal<Option<Chain>>,
    #[prop(into)] figure: Signal<Figure>,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    keep_in_view(frame, figure);
    let least_height = Memo::new(move |_| {
        let least = |chain: &Chain| Grid::new(&chain.race, &chain.automaton).least_height();
        chain.read().as_ref().map_or(0.0, least).min(MAX_LEAST_HEIGHT)
    });
    let min_height = move |_: f64| least_height.get();
    // Only the drawing follows the chain, so that a slider leaves the box and its scrolling alone.
    let draw = move |room: Size| {
        let drawing = move || chain.read().as_ref().map(|chain| drawing(chain, figure.get(), room));
        view! { <div class="scroll" tabindex="0" role="group" aria-label=t!(msg::diagram) node_ref=frame>{optional(drawing)}</div> }
            .into_any()
    };
    view! { <div class="chain-diagram"><Canvas min_height draw /></div> }
}

fn drawing(chain: &Chain, figure: Figure, room: Size) -> AnyView {
    let layout = Grid::new(&chain.race, &chain.automaton).fitted(room);
    let arrows = layout.arrows();
    let lines = arrows
        .iter()
        .map(|arrow| arrow_along(&arrow.points, is_lit(&arrow.edge, figure)))
        .collect_view();
    let labels = arrows.iter().map(|arrow| label(chain, arrow)).collect_view();
    let boxes = layout.places().map(|place| state(chain, figure, place, layout.centre(place)));
    let token = match figure {
        Figure::Token(place, _) => {
            Some(view! { <span class="token" style=at(layout.centre(place)) /> })
        }
        _ => None,
    };
    let Size { width, height } = layout.size;
    let [box_width, width, height] =
        [layout.box_width(), width, height].map(|length| length / 16.0);
    let style =
        format!("--zoom:{:.4};--box:{box_width}em;width:{width}em;height:{height}em", layout.zoom);
    let sheet = view! {
        <div>
            <svg viewBox=layout.size.view_box() aria-hidden="true">{lines}</svg>
            <div aria-hidden="true">{labels}</div>
            {boxes.collect_view()}
            {token}
        </div>
    };
    Holder::new("chain-sheet", sheet).styled(style).into_any()
}

/// A place in the diagram, whose font size sets its scale.
fn at((x, y): Point) -> String {
    format!("left:{:.3}em;top:{:.3}em", x / 16.0, y / 16.0)
}

fn is_lit(edge: &Edge, figure: Figure) -> bool {
    match figure {
        Figure::Token(_, Some((from, face))) => edge.from == from && edge.faces.contains(&face),
        Figure::Writing(state) => edge.from == state,
        _ => false,
    }
}

/// The face that an arrow stands for. A signpost adds where it leads.
fn label(chain: &Chain, Arrow { edge, points, label }: &Arrow) -> AnyView {
    let faces = match edge.faces[..] {
        [face] => die_face(chain.race.die(), face, ""),
        _ => view! { <span class="other-faces">{t!(msg::other_faces)}</span> }.into_any(),
    };
    let goal = points.is_empty().then(|| Text::join(["→".into(), chain.name(edge.to)], " "));
    Holder::new("arrow-label", view! { <span>{faces}{goal}</span> }).styled(at(*label)).into_any()
}

fn state(chain: &Chain, figure: Figure, place: Move, centre: Point) -> AnyView {
    let value = match (place, figure) {
        (_, Figure::States | Figure::Token(..)) => Text::default(),
        (Move::Win(word), _) => chain.at_end(word).into(),
        (Move::To(state), _) => chain.value(state, figure).map_or_else(
            || Text::from("?").toned(Tone::Muted),
            |value| {
                let shown =
                    if fits_box(value) { short(value) } else { about(value, 2).classed("rough") };
                chain.result_name(state).map_or(shown.clone(), |name| shown.named(&name, value))
            },
        ),
    };
    let tone = place.winner().map_or("", |word| Tone::Player(word).class());
    let focus = if figure.focus(chain.board()) == Some(place) { "current" } else { "" };
    let subject = if figure.subject(chain.board()) == place { "subject" } else { "" };
    let state = view! { <div>{chain.name(place)}<span class="state-value">{value}</span></div> };
    Holder::new(format!("state {tone} {focus} {subject}"), state).styled(at(centre)).into_any()
}
