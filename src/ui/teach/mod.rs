//! `teach`: lesson plans, a lesson of one's own, homework, worksheets, marks and credits.

mod class;
mod credits;
mod handout;
mod homework;
mod lesson;
mod marks;
mod plans;
mod sections;
mod sheets;
mod site;

use suckerbet::math::practice::Set;

use crate::lesson::own_lesson::{LESSON, OwnLesson};
use crate::text::messages::teach as msg;
use crate::ui::prelude::*;
use class::Class;
use credits::Credits;
use homework::Homework;
use lesson::{Draft, MyLesson};
use marks::Marking;
use plans::{PlanChoice, Plans};
use sheets::Sheets;
use site::Site;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Plans,
    Lesson,
    Homework,
    Sheets,
    Marks,
    Credits,
}

const TABS: &[(&str, Tab)] = &[
    ("plans", Tab::Plans),
    ("lesson", Tab::Lesson),
    ("homework", Tab::Homework),
    ("sheets", Tab::Sheets),
    ("marks", Tab::Marks),
    ("credits", Tab::Credits),
];

impl Tab {
    fn name(self) -> Text {
        match self {
            Self::Plans => t!(msg::plans),
            Self::Lesson => t!(msg::my_lesson),
            Self::Homework => t!(msg::homework),
            Self::Sheets => t!(msg::sheets),
            Self::Marks => t!(msg::marks),
            Self::Credits => t!(msg::credits),
        }
    }

    fn shows_set(self) -> bool {
        matches!(self, Self::Homework | Self::Sheets)
    }

    fn lead(self) -> Text {
        match self {
            Self::Plans => t!(msg::lead_plans),
            Self::Lesson => t!(msg::lead_lesson),
            Self::Homework => t!(msg::lead_homework),
            Self::Sheets => t!(msg::lead_sheets),
            Self::Marks => t!(msg::lead_marks),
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
    let paper = Param::new("paper", "sheets");
    let site = Site::new();
    let class = Class::new();
    let draft = Draft::new(Signal::derive(move || tab.get() == Tab::Lesson));
    let story = Script::new(|| vec![Step::Page]).told_by(|Step::Page| Some(say(t!(msg::private))));

    // A link that showed a set keeps its exercises, even if it left every key at its default.
    let link = Visit::current().link();
    let opened_on_set = tab.get_untracked().shows_set();
    let open = move |name: &'static str| {
        step.clear();
        show.set(name);
        let is_named = Set::KEYS.iter().any(|key| link.read_untracked().get(key).is_some());
        if tab.get_untracked().shows_set() && !opened_on_set && !is_named {
            class.use_latest_edition();
        }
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
        Tab::Homework => view! { <Homework class site /> }.into_any(),
        Tab::Sheets => view! { <Sheets class site paper /> }.into_any(),
        Tab::Marks => view! { <Marking /> }.into_any(),
        Tab::Credits => view! { <Credits /> }.into_any(),
    };
    view! {
        <Scene story class="teach" prose=t!(msg::prose) long=true>
            <div class="teach-tabs" role="group" aria-label=t!(msg::show)>{TABS.iter().map(button).collect_view()}</div>
            <p class="lead">{move || tab.get().lead()}</p>
            {remount(move || tab.get(), page)}
        </Scene>
    }
    .into_any()
}
