//! The timed plans, each over the scenes that its `plan` visits.

use suckerbet::input::Link;

use super::handout::Handout;
use super::sections::{Section, Sections};
use super::site::Site;
use crate::lesson::own_lesson::{OwnLesson, Part};
use crate::lesson::plans::{PLANS, Plan};
use crate::lesson::teach::notes::{Outline, in_plan, outline};
use crate::lesson::teach::{CHAPTER, Teach};
use crate::text::messages::teach as msg;
use crate::ui::prelude::*;
use crate::ui::scenes::Entry;

/// The one link that runs a plan.
fn link_to(plan: &Plan) -> Link {
    Link::to(plan.scenes[0].0).with("plan", plan.name)
}

fn as_lesson(plan: &Plan) -> OwnLesson {
    OwnLesson { parts: plan.scenes.iter().map(|&(path, _)| Part::new(&Link::to(path))).collect() }
}

fn sections(plan: &Plan) -> Vec<Section> {
    let mut clock = 0;
    let mut sections = Vec::new();
    for &(path, minutes) in plan.scenes {
        sections.push(Section {
            tag: format!("{clock}–{}", clock + minutes).into(),
            title: Entry::find(path).map(|entry| (entry.title)()).unwrap_or_default(),
            body: in_plan(plan, path).unwrap_or_default(),
            link: Some((Link::to(path), t!(msg::open_scene))),
        });
        clock += minutes;
    }
    let Outline { title, aims, homework } = outline(plan);
    let aims = Section {
        tag: t!(msg::minutes, minutes = clock),
        title,
        body: aims,
        link: Some((homework, t!(msg::set_homework))),
    };
    [vec![aims], sections].concat()
}

/// A button for each plan, which opens it as the start of one's own lesson.
#[component]
pub fn PlanStarts(#[prop(into)] adopt: Callback<(OwnLesson,)>) -> impl IntoView {
    let button = |plan: &'static Plan| {
        view! { <Button label=outline(plan).title press=move || adopt.run((as_lesson(plan),)) /> }
    };
    view! { <div class="row">{PLANS.iter().map(button).collect_view()}</div> }
}

#[component]
pub fn Plans(
    live: Live<Teach>,
    site: Site,
    #[prop(into)] adopt: Callback<(OwnLesson,)>,
) -> impl IntoView {
    let plan = Memo::new(move |_| live.story().map_or(&PLANS[0], |story| story.plan));
    let options = PLANS.iter().map(|plan| (plan.name, outline(plan).title)).collect();
    view! {
        <Choice label=t!(msg::chapter) param=CHAPTER options hide_label=true />
        <div class="spread">
            <div class="panel">
                <Handout link=move || link_to(plan.get()) title=move || outline(plan.get()).title site>
                    <Button label=t!(msg::adopt) press=move || adopt.run((as_lesson(plan.get_untracked()),)) />
                </Handout>
            </div>
            <Sections sections=Memo::new(move |_| sections(plan.get())) />
        </div>
    }
}
