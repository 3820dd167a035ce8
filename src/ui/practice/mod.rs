//! `practice`: a set of exercises, one at a time, and a summary to hand in.

mod desk;
mod exercise;
mod gate;
pub mod picture;
pub mod scorm;
pub mod setup;
mod story;
mod summary;
mod tabs;

use suckerbet::math::practice::Paper;

use crate::homework::exercise::{describe, level_name};
use crate::homework::report;
use crate::text::messages::practice as msg;
use crate::ui::prelude::*;
use desk::Desk;
use exercise::Exercise;
use gate::Gate;
use setup::SetupFields;
use story::{Session, Step};
use summary::Summary;
use tabs::Tabs;

/// What the stage shows. It is built afresh when this changes, and never while it is typed in.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Figure {
    Gate,
    /// The exercise at a place of the paper with this stamp.
    Exercise(usize, String),
    Summary,
}

pub fn scene() -> AnyView {
    let desk = Desk::new();
    let gate = Gate::new(desk);
    let session = Session::new(desk, gate);
    let story = session.script.told_by(move |step| session.tell(step));
    let figure = Memo::new(move |_| {
        let stamp = desk.with_paper(Paper::stamp)?;
        Some(match session.script.step() {
            _ if gate.is_shut() => Figure::Gate,
            Step::Exercise(number) | Step::Answers(number) => Figure::Exercise(number - 1, stamp),
            Step::Summary => Figure::Summary,
        })
    });
    if desk.course.is_some() {
        let marks = Memo::new(move |_| match figure.get()? {
            Figure::Exercise(place, _) => {
                desk.with_paper(|it| (place, it.attempt(place).misses(), it.score()))
            }
            _ => None,
        });
        scorm::keep_card_in_view(move || marks.read().is_some());
    }
    let draw = move |figure| match figure {
        Figure::Gate => gate.view(),
        Figure::Exercise(place, _) => view! { <Exercise session place /> }.into_any(),
        Figure::Summary => view! { <Summary session /> }.into_any(),
    };
    let summary = move || {
        let which = |paper: &Paper| match gate.is_shut() {
            true => level_name(paper.set().level()),
            false => describe(paper.set(), paper.variant()),
        };
        desk.with_paper(which).unwrap_or_else(|| t!(msg::exercises))
    };
    let inputs = move || {
        let is_open = move || !gate.is_shut();
        let may_change_set = untrack(|| !desk.is_homework.get() || desk.setup.set.read().is_none());
        view! {
            <Show when=is_open><Tabs session /></Show>
            <Show when=move || is_open() && desk.course.is_none() || desk.variant.read().is_err()>
                <CountField label=t!(msg::variant) param=desk.variant_param reading=desk.variant />
            </Show>
            {may_change_set.then(|| view! { <SetupFields setup=desk.setup /> })}
        }
    };
    let table =
        move || desk.with_paper(report::table).filter(|_| figure.get() == Some(Figure::Summary));
    let class = if desk.course.is_some() { "practice in-course" } else { "practice" };
    view! {
        <Scene story class prose=t!(msg::lesson) legend=t!(msg::legend) inputs summary table problem=move || desk.problem()>
            {remount(move || figure.get(), move |figure| figure.map(draw).into_any())}
        </Scene>
    }
    .into_any()
}
