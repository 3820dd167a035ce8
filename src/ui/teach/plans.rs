//! A timed lesson for each chapter, over the scenes that its `plan` visits.

use suckerbet::input::Link;
use suckerbet::math::practice::Edition;

use super::handout::Handout;
use super::sections::{Section, Sections};
use super::site::Site;
use crate::lesson::own_lesson::{OwnLesson, Part};
use crate::text::messages::{plans as msg, teach};
use crate::ui::frame::Route;
use crate::ui::prelude::*;
use crate::ui::scenes::Chapter;

#[derive(Clone, Copy)]
pub struct Plan {
    /// The value of the keys `chapter` and `plan`.
    name: &'static str,
    chapter: Chapter,
    aims: fn() -> Text,
    /// The kinds of exercise that the lesson prepares for.
    kinds: &'static str,
}

const PENNEY: Plan = Plan {
    name: "penney",
    chapter: Chapter::Penney,
    aims: || t!(msg::penney_aims),
    kinds: "correlation,odds,beat,unbeatable,table",
};
const MONTY: Plan = Plan {
    name: "monty",
    chapter: Chapter::Monty,
    aims: || t!(msg::monty_aims),
    kinds: "host,unknown",
};
const BRIDGE: Plan = Plan {
    name: "bridge",
    chapter: Chapter::Bridge,
    aims: || t!(msg::bridge_aims),
    kinds: "bridge",
};
const PLANS: &[(&str, Plan)] = &[(PENNEY.name, PENNEY), (MONTY.name, MONTY), (BRIDGE.name, BRIDGE)];

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The minutes that a scene takes in class, and what to do and ask there.
pub fn notes(scene: &str) -> Option<(usize, Text)> {
    Some(match scene {
        "penney/play" => (9, t!(msg::penney_play)),
        "penney/series" => (9, t!(msg::penney_series)),
        "penney/graph" => (7, t!(msg::penney_graph)),
        "penney/shifts" => (7, t!(msg::penney_shifts)),
        "penney/conway" => (8, t!(msg::penney_conway)),
        "penney/end" => (5, t!(msg::penney_end)),
        "monty/play" => (14, t!(msg::monty_play)),
        "monty/bayes" => (13, t!(msg::monty_bayes)),
        "monty/unknown" => (12, t!(msg::monty_unknown)),
        "monty/end" => (6, t!(msg::monty_end)),
        "bridge/deal" => (11, t!(msg::bridge_deal)),
        "bridge/layouts" => (10, t!(msg::bridge_layouts)),
        "bridge/lines" => (10, t!(msg::bridge_lines)),
        "bridge/choice" => (9, t!(msg::bridge_choice)),
        "bridge/end" => (5, t!(msg::bridge_end)),
        _ => return None,
    })
}

impl Plan {
    /// The one link that runs it.
    fn link(self) -> Link {
        let first = Route::plan(self.name).first().map_or(self.name, |entry| entry.path);
        Link::to(first).with("plan", self.name)
    }

    fn as_lesson(self) -> OwnLesson {
        let parts =
            Route::plan(self.name).into_iter().map(|entry| Part::new(&Link::to(entry.path)));
        OwnLesson { parts: parts.collect() }
    }

    fn sections(self) -> Vec<Section> {
        let mut clock = 0;
        let mut sections = Vec::new();
        for entry in Route::plan(self.name) {
            let (minutes, body) = notes(entry.path).unwrap_or_default();
            sections.push(Section {
                tag: format!("{clock}–{}", clock + minutes).into(),
                title: (entry.title)(),
                body,
                link: Some((Link::to(entry.path), t!(teach::open_scene))),
            });
            clock += minutes;
        }
        let homework = Link::to("teach")
            .with("show", "homework")
            .with("edition", Edition::LATEST)
            .with("kinds", self.kinds)
            .with("count", 6);
        let aims = Section {
            tag: t!(teach::minutes, minutes = clock),
            title: self.chapter.name(),
            body: (self.aims)(),
            link: Some((homework, t!(teach::set_homework))),
        };
        [vec![aims], sections].concat()
    }
}

/// The key `chapter`, and the plan that it names.
#[derive(Clone, Copy)]
pub struct PlanChoice {
    param: Param,
    plan: Memo<Plan>,
}

impl PlanChoice {
    pub fn new() -> Self {
        let param = Param::new("chapter", PENNEY.name);
        Self { param, plan: param.or_else(param.one_of(PLANS), PENNEY) }
    }
}

/// A button for each plan, which opens it as the start of one's own lesson.
#[component]
pub fn PlanStarts(#[prop(into)] adopt: Callback<(OwnLesson,)>) -> impl IntoView {
    let button = |&(_, plan): &(&str, Plan)| {
        view! { <Button label=plan.chapter.name() press=move || adopt.run((plan.as_lesson(),)) /> }
    };
    view! { <div class="row">{PLANS.iter().map(button).collect_view()}</div> }
}

#[component]
pub fn Plans(
    choice: PlanChoice,
    site: Site,
    #[prop(into)] adopt: Callback<(OwnLesson,)>,
) -> impl IntoView {
    let PlanChoice { param, plan } = choice;
    let options = PLANS.iter().map(|(name, plan)| (*name, plan.chapter.name())).collect();
    view! {
        <Choice label=t!(teach::chapter) param options hide_label=true />
        <div class="spread">
            <div class="panel">
                <Handout link=move || plan.get().link() title=move || plan.get().chapter.name() site>
                    <Button label=t!(teach::adopt) press=move || adopt.run((plan.get_untracked().as_lesson(),)) />
                </Handout>
            </div>
            <Sections sections=Memo::new(move |_| plan.get().sections()) />
        </div>
    }
}
