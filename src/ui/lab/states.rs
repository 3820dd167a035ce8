//! States that come back: their diagram, and their equations.

use suckerbet::math::lab::{Equations, Target};

use crate::layout::ladder::Ladder;
use crate::lesson::lab::equations::System;
use crate::lesson::lab::naming::tone_of;
use crate::lesson::lab::{Lab, Step};
use crate::text::messages::lab_figures as msg;
use crate::ui::prelude::*;

/// A longer name for what comes up is left off an arrow in a narrow diagram.
const FEW_LETTERS: usize = 8;
const NARROW: f64 = 420.0;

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
    let focus = if let Step::Equation(state) = step { Some(state) } else { None };
    let written = match step {
        Step::States => 0,
        _ => focus.map_or(equations.equations.len(), |state| state + 1),
    };
    let line = |state: usize| {
        let value = system.value(state).filter(|_| focus.is_none());
        let is_marked =
            focus == Some(state) || value.is_some() && equations.starts.contains(&state);
        let value =
            value.map(|value| Text::from(formula!["=", formula![value].toned(Tone::FIRST)]));
        view! { <p class:current=is_marked>{Text::from(system.equation(state))}{value}</p> }
    };
    let lines = (0..written).map(line).collect_view();
    if !equations.is_whole() {
        let typical = if lab.is_mean() { t!(msg::typical_mean) } else { t!(msg::typical_chance) };
        let typical = (step == Step::Sample).then(|| view! { <p class="typical">{typical}</p> });
        return view! { <div class="lab-equations sample">{typical}{lines}<p>"…"</p></div> }
            .into_any();
    }
    let states =
        Vec::from_iter((0..equations.equations.len()).map(|state| describe(lab, &system, state)));
    let least = Ladder::least_height(states.len());
    view! {
        <div class="lab-states" class:solved={written > 0 && focus.is_none()}>
            <div class="diagram" role="group" aria-label=t!(msg::diagram)>
                <Canvas min_height=move |_: f64| least draw=move |room: Size| diagram(&states, focus, room) />
            </div>
            <div class="lab-equations" role="group" aria-label=t!(msg::equations)>{lines}</div>
        </div>
    }
    .into_any()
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
        Text::join([on.classed(if is_shown { "on" } else { "unseen" }), chance.clone()], " ")
    };
    let (mut lines, mut rows) = (Vec::new(), Vec::new());
    for (index, state) in states.iter().enumerate() {
        let (is_lit, y) = (focus == Some(index), ladder.y(index));
        let mut labels = Vec::new();
        for (next, on, chance) in &state.arrows {
            let arc = ladder.arc(index, *next);
            lines.push(view! { <g class:lit=is_lit><path d=arc.path /><path class="head" d="M2 0l-8 4v-8z" transform=arc.head /></g> });
            labels.push(view! {
                <span class="arc-label" class:left=arc.is_on_left style=at(arc.apex.0, arc.apex.1)>
                    {label(on, chance)}<span class="unseen">" → "{states[*next].name.clone()}</span>
                </span>
            });
        }
        let exit = |(end, tone, on, chance): &(Text, Tone, Text, Text)| {
            view! { <span class="exit">{label(on, chance)}<b class=format!("marked {}", tone.class())>{end.clone()}</b></span> }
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
                    <span>{state.name.clone()}{state.is_start.then(|| view! { <small>{t!(msg::start)}</small> })}</span>
                </p>
                {labels}
                {exits}
            </div>
        });
    }
    view! {
        <div class="lab-ladder" class:tight={ladder.pitch < 44.0} style=format!("--pitch:{}", rem(ladder.pitch))>
            <svg viewBox=room.view_box() aria-hidden="true">{lines}</svg>
            {rows}
        </div>
    }
    .into_any()
}
