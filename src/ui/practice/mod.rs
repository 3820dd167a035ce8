//! `practice`: a set of exercises, one at a time, and a summary to hand in.

mod desk;
mod exercise;
mod gate;
pub mod picture;
pub mod scorm;
mod session;
pub mod setup;
mod summary;
mod tabs;

use suckerbet::math::practice::Paper;

use crate::homework::exercise::level_name;
use crate::homework::practice::{Practice, VARIANT, read_variant};
use crate::homework::report;
use crate::homework::setup::read_set;
use crate::text::messages::practice as msg;
use crate::ui::frame::Narration;
use crate::ui::prelude::*;
use desk::Desk;
use exercise::Exercise;
use gate::Entrance;
use session::Session;
use setup::{SetupFields, begin_new_set, renew_once_changed};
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
    let live = Live::<Practice>::open();
    if !Address::of_page().came_from_outside() {
        begin_new_set();
    }
    renew_once_changed();
    let desk = Desk::new(live);
    let entrance = Entrance::new(desk);
    let session = Session::new(desk, entrance);
    let figure = Memo::new(move |_| {
        let stamp = desk.with_paper(Paper::stamp)?;
        Some(match session.step()?.place() {
            _ if entrance.is_shut() => Figure::Gate,
            Some(place) => Figure::Exercise(place, stamp),
            None => Figure::Summary,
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
        Figure::Gate => entrance.view(),
        Figure::Exercise(place, _) => view! { <Exercise session place /> }.into_any(),
        Figure::Summary => view! { <Summary session /> }.into_any(),
    };
    let story = Narration::from(live);
    // The variant is not known until the student is.
    let summary = Signal::derive(move || match desk.with_paper(|paper| paper.set().level()) {
        Some(level) if entrance.is_shut() => level_name(level),
        Some(_) => story.summary.get(),
        None => t!(msg::exercises),
    });
    let story = Narration { summary, ..story };
    let inputs = move || {
        let is_open = move || !entrance.is_shut();
        let variant = reading(read_variant);
        let is_set_bad = reading(|link| read_set(link).is_err());
        let may_change_set = !desk.is_homework.get_untracked() || is_set_bad.get_untracked();
        view! {
            <Show when=is_open><Tabs session /></Show>
            <Show when=move || is_open() && desk.course.is_none() || variant.read().is_err()>
                <CountField label=t!(msg::variant) param=VARIANT reading=variant />
            </Show>
            {may_change_set.then(|| view! { <SetupFields /> })}
        }
    };
    let table =
        move || desk.with_paper(report::table).filter(|_| figure.get() == Some(Figure::Summary));
    let class = if desk.course.is_some() { "practice in-course" } else { "practice" };
    view! {
        <Scene story class prose=t!(msg::lesson) legend=t!(msg::legend) inputs table>
            {remount(move || figure.get(), move |figure| figure.map(draw).into_any())}
        </Scene>
    }
    .into_any()
}
