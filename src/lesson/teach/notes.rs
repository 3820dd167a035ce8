//! What a teacher is told about each plan and its scenes.

use suckerbet::input::Link;
use suckerbet::math::practice::Edition;

use crate::lesson::plans::Plan;
use crate::text::messages::{plans as msg, shell};
use crate::text::{Text, t};

pub struct Outline {
    pub title: Text,
    pub aims: Text,
    /// The teacher's page, set to the kinds of exercise that the lesson prepares for.
    pub homework: Link,
}

pub fn outline(plan: &Plan) -> Outline {
    let (title, aims, kinds) = match plan.name {
        "monty" => (t!(shell::monty), t!(msg::monty_aims), "host,unknown"),
        "bridge" => (t!(shell::bridge), t!(msg::bridge_aims), "bridge"),
        "conway" => {
            (t!(msg::lecture), t!(msg::lecture_aims), "odds,wait,cycle,purses,counterexample")
        }
        _ => (t!(shell::penney), t!(msg::penney_aims), "correlation,odds,beat,unbeatable,table"),
    };
    let homework = Link::to("teach")
        .with("show", "homework")
        .with("edition", Edition::LATEST)
        .with("kinds", kinds)
        .with("count", 6);
    Outline { title, aims, homework }
}

/// What to do and ask at a scene of a plan. A lecture hall has no time for coins and notebooks.
pub fn in_plan(plan: &Plan, scene: &str) -> Option<Text> {
    match (plan.name, scene) {
        ("conway", "penney/play") => Some(t!(msg::lecture_play)),
        ("conway", "penney/conway") => Some(t!(msg::lecture_conway)),
        ("conway", "penney/end") => Some(t!(msg::lecture_end)),
        _ => in_class(scene),
    }
}

/// What to do and ask at a scene, if any plan visits it.
pub fn in_class(scene: &str) -> Option<Text> {
    Some(match scene {
        "penney/play" => t!(msg::penney_play),
        "penney/series" => t!(msg::penney_series),
        "penney/graph" => t!(msg::penney_graph),
        "penney/shifts" => t!(msg::penney_shifts),
        "penney/proof" => t!(msg::penney_proof),
        "penney/conway" => t!(msg::penney_conway),
        "penney/wait" => t!(msg::penney_wait),
        "penney/end" => t!(msg::penney_end),
        "monty/play" => t!(msg::monty_play),
        "monty/bayes" => t!(msg::monty_bayes),
        "monty/unknown" => t!(msg::monty_unknown),
        "monty/end" => t!(msg::monty_end),
        "bridge/deal" => t!(msg::bridge_deal),
        "bridge/layouts" => t!(msg::bridge_layouts),
        "bridge/lines" => t!(msg::bridge_lines),
        "bridge/choice" => t!(msg::bridge_choice),
        "bridge/end" => t!(msg::bridge_end),
        _ => return None,
    })
}
