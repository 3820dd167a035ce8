//! `teach`: lesson plans, a lesson of one's own, homework, worksheets, marks and credits.

mod credits;
mod handout;
mod lesson;
mod plans;
mod sections;
mod site;

use crate::lesson::messages::teach as msg;
use crate::lesson::own_lesson::{LESSON, OwnLesson};
use crate::ui::prelude::*;
use credits::Credits;
use lesson::{Draft, MyLesson};
use plans::{PlanChoice, Plans};
use site::Site;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Plans,
    Lesson,
    Credits,
}

const TABS: &[(&str, Tab)] =
    &[("plans", Tab::Plans), ("lesson", Tab::Lesson), ("credits", Tab::Credits)];

impl Tab {
    fn name(self) -> Text {
        match self {
            Self::Plans => t!(msg::plans),
            Self::Lesson => t!(msg::my_lesson),
            Self::Credits => t!(msg::credits),
        }
    }

    fn lead(self) -> Text {
        match self {
            Self::Plans => t!(msg::lead_plans),
            Self::Lesson => t!(msg::lead_lesson),
            Self::Credits => t!(msg::lead_credits),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Page,
}

pub fn scene() -> AnyView {
    // Whatever was being followed ends here, or it would ride along in every link on this page.
    let address = Address::of_page();
    ["plan", LESSON].into_iter().for_each(|key| address.set(key, None));

    let show = Param::new("show", "plans");
    let tab = show.or_else(show.one_of(TABS), Tab::Plans);
    let choice = PlanChoice::new();
    let step = Param::new("step", "");
    let site = Site::new();
    let draft = Draft::new(Signal::derive(move || tab.get() == Tab::Lesson));
    let story = Script::new(|| vec![Step::Page]).told_by(|Step::Page| Some(say(t!(msg::private))));

    let open = move |name: &'static str| {
        step.clear();
        show.set(name);
    };
    let button = move |&(name, own): &(&'static str, Tab)| {
        let is_open = move || (tab.get() == own).to_string();
        view! { <button type="button" aria-pressed=is_open on:click=move |_| open(name)>{own.name()}</button> }
    };
    let adopt = move |lesson: OwnLesson| {
        draft.begin_with(lesson);
        open("lesson");
    };
    let page = move |tab| match tab {
        Tab::Plans => view! { <Plans choice site adopt /> }.into_any(),
        Tab::Lesson => view! { <MyLesson draft site /> }.into_any(),
        Tab::Credits => view! { <Credits /> }.into_any(),
    };
    view! {
        <Scene story class="teach" prose=t!(msg::prose) long=true>
            <div class="teach-tabs" role="group" aria-label=t!(msg::show)>{TABS.iter().map(button).collect_view()}</div>
            <p class="lead">{move || tab.get().lead()}</p>
            <For each=move || [tab.get()] key=|tab| *tab as u8 children=page />
        </Scene>
    }
    .into_any()
}
