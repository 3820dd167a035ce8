//! The equations, each as it now stands, with the latest step worked in full.

use leptos::html::Div;
use num_traits::{One, Zero};
use suckerbet::math::Fraction;
use suckerbet::math::penney::{Board, Equation, Move, Rewrite, Rule};

use super::names::Names;
use super::{Act, Model, msg};
use crate::ui::browser::Timer;
use crate::ui::prelude::*;

const MOST_IN_ONE_COLUMN: usize = 4;
/// An equation with more terms is not copied out again before it is changed.
const MOST_RECOPIED_TERMS: usize = 3;

pub fn view(model: Model) -> AnyView {
    let frame = NodeRef::<Div>::new();
    keep_in_view(frame, ".current", move || model.act.get());
    let lines = move || {
        let (names, board) = (model.names.get()?, model.answer.get()?.output);
        let (written, steps) = model.progress();
        let line = |state: usize| {
            let is_current = model.focus() == Some(state);
            let text = match model.act.get() {
                Act::Solve(_) if is_current => working(&names, &board, steps - 1),
                _ => standing(&names, &board, state, steps),
            };
            view! { <p class=if is_current { "current" } else { "" }>{Text::from(text)}</p> }
        };
        Some((0..board.equations.len().min(written)).map(line).collect_view())
    };
    let count =
        move || model.names.read().as_ref().map_or(0, |names| names.automaton.states().len());
    // With no step being worked, the lines are short enough to stand side by side.
    let has_columns =
        move || count() > MOST_IN_ONE_COLUMN && !matches!(model.act.get(), Act::Solve(_));
    view! {
        <div class="board scroll" class:columns=has_columns style=move || format!("--lines:{}", count())
            tabindex="0" role="group" aria-label=t!(msg::equations) node_ref=frame
            hidden=move || model.progress().0 == 0>
            {lines}
        </div>
    }
    .into_any()
}

/// Scrolls a box, and never the page, to the element that matches `selector` whenever `watched`
/// changes.
pub fn keep_in_view<T>(
    frame: NodeRef<Div>,
    selector: &'static str,
    watched: impl Fn() -> T + 'static,
) {
    let once_drawn = Timer::new();
    let centre = move || {
        let frame = frame.try_get_untracked()??;
        let (outer, inner) = (
            frame.get_bounding_client_rect(),
            frame.query_selector(selector).ok()??.get_bounding_client_rect(),
        );
        let across = inner.left().midpoint(inner.right()) - outer.left().midpoint(outer.right());
        let down = inner.top().midpoint(inner.bottom()) - outer.top().midpoint(outer.bottom());
        frame.scroll_by_with_x_and_y(across, down.min(inner.top() - outer.top()));
        Some(())
    };
    Effect::new(move || {
        watched();
        frame.track();
        once_drawn.start(0.0, move || _ = centre());
    });
}

/// A state's equation: as first written until it changes, and with its value once that is known.
fn standing(names: &Names, board: &Board, state: usize, steps: usize) -> Formula {
    let now = board.equation(state, steps);
    let right = match now.value() {
        Some(value) => formula![first_written(names, state), "=", result(names, state, value)],
        None if *now == board.equations[state] => first_written(names, state),
        None => side(now, |other| names.unknown(other)),
    };
    formula![names.unknown(state), "=", right]
}

/// One term for heads and one for tails, even where a win makes it 0 or 1.
fn first_written(names: &Names, state: usize) -> Formula {
    let term = |(&next, chance): (&Move, &Fraction)| {
        let worth = match next {
            Move::To(next) => names.unknown(next),
            Move::Win(word) => Formula::from(usize::from(word == 0)).toned(Tone::Player(word)),
        };
        formula![chance, "·", worth].group()
    };
    Formula::sum(names.automaton.moves(state).iter().zip(names.race.die().chances()).map(term))
}

fn result(names: &Names, state: usize, value: &Fraction) -> Formula {
    Text::from(value).toned(Tone::FIRST).named(&names.result(state), value).into()
}

/// The right side of an equation, with `unknown` standing for each state's chance.
fn side(equation: &Equation, unknown: impl Fn(usize) -> Formula) -> Formula {
    let term = |(state, factor): &(usize, Fraction)| match factor.is_one() {
        true => unknown(*state),
        false => formula![Formula::row(vec![factor.into(), "·".into()]).group(), unknown(*state)],
    };
    let constant = (!equation.constant.is_zero()).then(|| Formula::from(&equation.constant));
    Formula::sum(equation.terms.iter().map(term).chain(constant))
}

fn therefore() -> Formula {
    Formula::from("⇒").classed("therefore")
}

/// The step with this index, as it would be written out.
fn working(names: &Names, board: &Board, index: usize) -> Formula {
    let Rewrite { state, rule, result: after } = &board.steps[index];
    let (before, left) = (board.equation(*state, index), names.unknown(*state));
    let plain = |equation: &Equation| side(equation, |other| names.unknown(other));
    let outcome = after.value().map_or_else(|| plain(after), |value| result(names, *state, value));
    let opening = formula![left.clone(), "=", plain(before)];
    let is_recopied = before.terms.len() <= MOST_RECOPIED_TERMS;
    match rule {
        Rule::Collect => {
            let mut rest = before.clone();
            rest.terms.retain(|(other, _)| other != state);
            let moved =
                formula![&before.collected_factor(*state), "·", left.clone(), "=", plain(&rest)];
            let rest = formula![moved, therefore(), left, "=", outcome];
            if is_recopied { formula![opening, therefore(), rest] } else { rest }
        }
        Rule::Substitute(sources) => {
            // Term by term, so that a long one can still break across lines.
            let toned_side =
                |source: &Equation| side(source, |other| names.unknown(other).toned(Tone::Match));
            let put_in = |other: usize| {
                let source = board.equation(other, index);
                match (sources.contains(&other), source.value()) {
                    (false, _) => names.unknown(other),
                    (true, Some(value)) => Formula::from(value).toned(Tone::Match),
                    (true, None) => formula!["(", toned_side(source), ")"],
                }
            };
            formula![
                if is_recopied { opening } else { left },
                "=",
                side(before, put_in),
                "=",
                outcome
            ]
        }
    }
}
