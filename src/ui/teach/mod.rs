//! `teach`: plans, a lesson of one's own, a live class, homework, worksheets, marks and credits.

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

use crate::homework::setup::{names_set, use_latest_edition};
use crate::lesson::key::STEP;
use crate::lesson::own_lesson::{LESSON, OwnLesson, TRIM};
use crate::lesson::teach::{SHOW, TABS, Tab, Teach};
use crate::text::messages::teach as msg;
use crate::ui::live::setup::LiveSetup;
use crate::ui::practice::setup::renew_once_changed;
use crate::ui::prelude::*;
use class::Class;
use credits::Credits;
use homework::Homework;
use lesson::{Draft, MyLesson};
use marks::Marking;
use plans::Plans;
use sheets::Sheets;
use site::Site;

pub fn scene() -> AnyView {
    // Whatever was being followed ends here, or it would ride along in every link on this page.
    let address = Address::of_page();
    ["plan", LESSON, TRIM].into_iter().for_each(|key| address.set(key, None));

    let live = Live::<Teach>::open();
    let tab = Memo::new(move |_| live.story().map_or(Tab::Plans, |story| story.tab));
    let site = Site::new();
    let class = Class::new();
    let draft = Draft::new(Signal::derive(move || tab.get() == Tab::Lesson));
    renew_once_changed();

    // A link that showed a set keeps its exercises, even if it left every key at its default.
    let link = Visit::current().link();
    let opened_on_set = tab.get_untracked().shows_set();
    let open = move |name: &'static str| {
        live.run(Act::new().clear(STEP).set(SHOW, name));
        if tab.get_untracked().shows_set() && !opened_on_set && !link.with_untracked(names_set) {
            live.run(use_latest_edition());
        }
    };
    let button = move |&(name, own): &(&'static str, Tab)| {
        let is_open = move || (tab.get() == own).to_string();
        view! { <button type="button" aria-pressed=is_open on:click=move |_| open(name)>{own.title()}</button> }
    };
    let adopt = move |lesson: OwnLesson| {
        draft.begin_with(lesson);
        open("lesson");
    };
    let page = move |tab| match tab {
        Tab::Plans => view! { <Plans live site adopt /> }.into_any(),
        Tab::Lesson => view! { <MyLesson draft site /> }.into_any(),
        Tab::Live => view! { <div class="column live-setup"><LiveSetup /></div> }.into_any(),
        Tab::Homework => view! { <Homework class site /> }.into_any(),
        Tab::Sheets => view! { <Sheets class site /> }.into_any(),
        Tab::Marks => view! { <Marking /> }.into_any(),
        Tab::Credits => view! { <Credits /> }.into_any(),
    };
    view! {
        <Scene story=live class="teach" prose=t!(msg::prose) long=true>
            <div class="teach-tabs" role="group" aria-label=t!(msg::show)>{TABS.iter().map(button).collect_view()}</div>
            <p class="lead">{move || tab.get().lead()}</p>
            {remount(move || tab.get(), page)}
        </Scene>
    }
    .into_any()
}
