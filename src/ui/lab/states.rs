//! States that come back: their diagram, and their equations.

use suckerbet::math::lab::{Equations, Substitution, Target};

use crate::layout::ladder::Ladder;
use crate::lesson::lab::equations::System;
use crate::lesson::lab::naming::tone_of;
use crate::lesson::lab::{Lab, Step};
use crate::text::messages::lab_figures as msg;
use crate::ui::prelude::*;

/// A longer name for what comes up is left off an arrow in a narrow diagram.
const FEW_LETTERS: usize = 8;
const NARROW: f64 = 420.0;
/// A phone has room for no more lines of algebra.
const MAX_LINES: usize = 8;

/// A state as the diagram needs it.
struct State {
    name: Text,
    unknown: Text,
    is_start: bool,
    /// Where each leads, what comes up on it, and its chance.
    arrows: Vec<(usize, Text, Text)>,
    /// The same for those that end the game, with the end as it is shown.
    exits: Vec<(Text, Tone, Text, Text)>,
}

pub fn draw(lab: &Lab, equations: &Equations, step: Step) -> AnyView {
    let system = System::at(lab, equations, step);
    let count = equations.equations.len();
    let written = |count: usize, focus: Option<usize>| {
        Vec::from_iter((0..count).map(|state| line(system.equation(state), focus == Some(state))))
    };
    if !equations.is_whole() {
        let typical = if lab.is_mean() { t!(msg::typical_mean) } else { t!(msg::typical_chance) };
        let typical = (step == Step::Sample).then(|| view! { <p class="typical">{typical}</p> });
        return view! { <div class="lab-equations sample">{typical}{written(count, None)}<p>"…"</p></div> }.into_any();
    }
    let done = system.substitutions();
    let (class, focus, lines) = match step {
        Step::States => ("writing", None, Vec::new()),
        Step::Equation(state) => ("writing", Some(state), written(state + 1, Some(state))),
        Step::System | Step::Joint => ("whole", None, written(count, None)),
        Step::Substitute(place) => {
            ("whole", Some(done[place].state), solving(&system, &done[..=place]))
        }
        _ => ("whole", None, solving(&system, &done)),
    };
    let states = Vec::from_iter((0..count).map(|state| describe(lab, &system, state)));
    let least = Ladder::least_height(count);
    view! {
        <div class=format!("lab-states {class}")>
            <div class="diagram" role="group" aria-label=t!(msg::diagram)>
                <Canvas min_height=move |_: f64| least draw=move |room: Size| diagram(&states, focus, room) />
            </div>
            <div class="lab-equations" role="group" aria-label=t!(msg::equations)>{lines}</div>
        </div>
    }
    .into_any()
}

fn line(formula: Formula, is_current: bool) -> AnyView {
    view! { <p class:current=is_current>{Text::from(formula)}</p> }.into_any()
}

/// What each unknown so far came to, and how the last did if there is room.
fn solving(system: &System, done: &[Substitution]) -> Vec<AnyView> {
    let Some((last, earlier)) = done.split_last() else { return Vec::new() };
    let is_start = |it: &Substitution| system.equations.starts.contains(&it.state);
    let mut lines = Vec::from_iter(earlier.iter().map(|it| line(system.solved(it), is_start(it))));
    let mut derivation = system.derivation(done);
    derivation.pop();
    if lines.len() + derivation.len() < MAX_LINES {
        lines.extend(
            derivation
                .into_iter()
                .map(|it| view! { <p class="derived">{Text::from(it)}</p> }.into_any()),
        );
    }
    lines.push(line(system.solved(last), true));
    lines
}

fn describe(lab: &Lab, system: &System, state: usize) -> State {
    let (mut arrows, mut exits) = (Vec::new(), Vec::new());
    for arrow in &system.equations.equations[state].arrows {
        let (on, chance) = (lab.naming.choices(&arrow.on), short(&arrow.chance));
        match arrow.to {
            Target::State(next) => arrows.push((next, on, chance)),
            Target::End(end) => exits.push((system.end_name(end), tone_of(end), on, chance)),
            _ => {}
        }
    }
    let is_start = system.equations.starts.contains(&state);
    State {
        name: system.name(state),
        unknown: system.unknown(state).into(),
        is_start,
        arrows,
        exits,
    }
}

fn diagram(states: &[State], focus: Option<usize>, room: Size) -> AnyView {
    let ladder = Ladder::new(states.len(), room);
    let at = |x: f64, y: f64| format!("left:{};top:{}", rem(x), rem(y));
    let label = |on: &Text, chance: &Text| {
        let is_shown = room.width >= NARROW || on.plain().chars().count() <= FEW_LETTERS;
        // Without the colon, a face and its chance would read as a mixed number.
        let on = Text::join([on.clone(), ":".into()], "");
        Text::join([on.classed(if is_shown { "on" } else { "unseen" }), chance.clone()], " ")
    };
    let leaving = |from: usize| states[from].arrows.iter().map(move |arrow| (from, arrow.0));
    let mut arcs = ladder.arcs(&Vec::from_iter((0..states.len()).flat_map(leaving))).into_iter();
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for (index, state) in states.iter().enumerate() {
        let (is_lit, y) = (focus == Some(index), ladder.y(index));
        let mut labels = Vec::new();
        for ((next, on, chance), arc) in state.arrows.iter().zip(&mut arcs) {
            lines.push(arrow_along(&arc.points, is_lit));
            labels.push(view! {
                <span class="arc-label" class:left=arc.is_on_left style=at(arc.label.0, arc.label.1)>
                    {label(on, chance)}<span class="unseen">" → "{states[*next].name.clone()}</span>
                </span>
            }.into_any());
        }
        let exit = |(end, tone, on, chance): &(Text, Tone, Text, Text)| {
            view! { <span class="exit">{label(on, chance)}<b class=format!("marked {}", tone.class())>{end.clone()}</b></span> }.into_any()
        };
        let exits = (!state.exits.is_empty()).then(|| {
            let style = format!("{};width:{}", at(ladder.right, y), rem(ladder.far - ladder.right));
            view! { <div class="exits" style=style><div>{state.exits.iter().map(exit).collect_view()}</div></div> }
        });
        let style = format!("{};width:{}", at(ladder.left, y), rem(ladder.right - ladder.left));
        rows.push(view! {
            <div class:lit=is_lit>
                <p class="state" class:start=state.is_start style=style>
                    {state.unknown.clone()}
                    <span>{state.name.clone()}{or_nothing(state.is_start.then(|| view! { <small>{t!(msg::start)}</small> }))}</span>
                </p>
                {labels}
                {exits}
            </div>
        }.into_any());
    }
    view! {
        <div class="lab-ladder" class:tight={ladder.pitch < 44.0} style=format!("--pitch:{}", rem(ladder.pitch))>
            <svg viewBox=room.view_box() aria-hidden="true">{lines}</svg>
            {rows}
        </div>
    }
    .into_any()
}
