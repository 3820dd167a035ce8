//! `practice`: a set of exercises, one at a time, and a summary to hand in.

mod card;
mod desk;
pub mod hints;
mod picture;
pub mod setup;
mod summary;
pub mod wording;

pub use picture::two_way_table;
use suckerbet::math::practice::{Exercise, Standing};

use crate::lesson::messages::{common, practice as msg};
use crate::ui::prelude::*;
use card::Card;
use desk::Desk;
use setup::SetupFields;
use summary::Summary;

pub fn scene() -> AnyView {
    let desk = Desk::new();
    let question = move || match desk.exercise() {
        Some(exercise) => wording::question(exercise.kind()),
        None if desk.is_at_summary() => t!(msg::question_summary),
        None => t!(msg::question_any),
    };
    let table = move || desk.is_at_summary().then(|| summary::table(desk));
    // Keyed, so that the fields are rebuilt for another exercise but not while one is typed in.
    let open = move || Vec::from_iter(desk.exercise().map(|it| (desk.place(), it)));
    let key = move |(place, _): &(usize, Exercise)| (*place, desk.stamp.get());
    let card = move |(_, exercise)| view! { <Card desk exercise /> };
    view! {
        <Scene script=desk.script lesson=t!(msg::lesson) question legend=t!(msg::legend) table>
            <Inputs>
                <div class="exercise-tabs" role="group" aria-label=t!(msg::exercises)>{move || tabs(desk)}</div>
                <CountField label=t!(msg::variant) param=desk.variant_param reading=desk.variant />
            </Inputs>
            <Stage class="practice">
                <For each=open key children=card />
                <Show when=move || desk.is_at_summary()><Summary desk /></Show>
                <Show when=move || desk.exercises.read().is_empty()><Waiting /></Show>
            </Stage>
            <Caption text=move || hints::feedback(desk) />
            <Controls>
                {buttons(desk)}
                <Show when=move || !desk.is_homework.get() || desk.setup.assignment.read().is_none()>
                    <Settings><SetupFields setup=desk.setup /></Settings>
                </Show>
            </Controls>
        </Scene>
    }
    .into_any()
}

/// A button for each exercise, which also shows how it stands, and one for the summary.
fn tabs(desk: Desk) -> Vec<AnyView> {
    let (exercises, work) = (desk.exercises.read(), desk.work.read());
    let tab = |place: usize, class: &'static str, sign: Text, label: Text| {
        view! {
            <button type="button" class=class aria-label=label.plain() aria-current=(place == desk.place()).to_string()
                on:click=move |_| desk.open(place) inner_html=sign.markup() />
        }
        .into_any()
    };
    let exercise_tab = |(place, exercise): (usize, &Exercise)| {
        let attempt = work.attempt(place);
        let class = match attempt.standing(exercise) {
            Standing::Untried => "untried",
            Standing::Tried => "tried",
            Standing::Solved => "solved",
        };
        let label = [wording::heading(place, exercise), summary::outcome(&attempt, exercise)];
        tab(place, class, (place + 1).into(), Text::join(label, ": "))
    };
    let mut tabs: Vec<_> = exercises.iter().enumerate().map(exercise_tab).collect();
    if !tabs.is_empty() {
        tabs.push(tab(tabs.len(), "last", t!(msg::summary), t!(msg::summary)));
    }
    tabs
}

fn buttons(desk: Desk) -> AnyView {
    let address = Address::of_page();
    let main_label = move || match (desk.is_at_summary(), desk.is_finished()) {
        (true, _) => t!(msg::print),
        (false, true) => t!(common::next),
        (false, false) => t!(msg::check),
    };
    let main = move || if desk.is_at_summary() { _ = window().print() } else { desk.submit() };
    let is_idle = move || desk.exercises.read().is_empty();
    let cannot_skip = move || desk.exercise().is_none() || desk.is_finished();
    view! {
        <Button primary=true label=main_label press=main disabled=is_idle />
        <Show when=move || !desk.is_at_summary()>
            <Button label=t!(msg::solution) press=move || desk.open_solution(address) disabled=move || !desk.may_see_solution() />
            <Button label=t!(msg::skip) press=move || desk.open(desk.place() + 1) disabled=cannot_skip />
        </Show>
        <Show when=move || desk.is_at_summary() && !desk.is_homework.get()>
            <Button label=t!(msg::next_variant) press=move || desk.next_variant() />
        </Show>
    }
    .into_any()
}
