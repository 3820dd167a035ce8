//! `bridge/solve`: the best line in any suit.

mod inputs;
mod results;
mod tree;

use std::sync::Arc;

use suckerbet::math::bridge::{Budget, OverBudget, Planner, Rival, Solution, Solve, Vacant};

use super::fields::{HoldingField, PlaceSliders, Places};
use super::parts::tabs;
use crate::ui::jobs::{JobState, use_job};
use crate::lesson::messages::bridge::solve as msg;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, words};
use inputs::Problem;

const CHANCES_STEP: usize = 1;
const RIVALS_STEP: usize = 2;
const TREE_STEP: usize = 3;

const MAX_RIVALS: usize = 4;

type Answer = Arc<Result<Solution, OverBudget>>;

/// The solver's answer, weighed for the vacant places.
#[derive(Clone, PartialEq)]
struct Weighed {
    solution: Solution,
    vacant: Vacant,
    /// The best line first.
    rivals: Vec<Rival>,
}

/// What the student is looking into, and the keys that hold it.
#[derive(Clone, Copy)]
struct Focus {
    view: Param,
    line: Param,
    path: Param,
    chosen: Memo<u64>,
    /// Kept from one weighing to the next, with what it has worked out.
    planner: StoredValue<Option<(Answer, Planner)>>,
}

impl Focus {
    fn new() -> Self {
        let [view, path] = ["view", "path"].map(|key| Param::progress(key, ""));
        let line = Param::progress("line", "1");
        let chosen = line.or_else(line.count(1..=MAX_RIVALS as u64), 1);
        Self { view, line, path, chosen, planner: StoredValue::new(None) }
    }

    fn weigh(self, answer: Answer, vacant: Vacant) -> Option<Weighed> {
        let solution = answer.as_ref().as_ref().ok()?.clone();
        solution.chance(vacant).ok()?;
        let mut kept = self.planner.write_value();
        kept.take_if(|(earlier, _)| !Arc::ptr_eq(earlier, &answer));
        let (_, planner) = kept.get_or_insert_with(|| (answer, solution.planner()));
        let rivals = planner.rivals(&solution.lines(vacant), MAX_RIVALS);
        Some(Weighed { solution, vacant, rivals })
    }

    /// The place in the ranking of the line being followed.
    fn place(self, weighed: &Weighed) -> usize {
        Some(self.chosen.get() as usize - 1)
            .filter(|&place| place < weighed.rivals.len())
            .unwrap_or(0)
    }

    fn forget(self) {
        self.line.clear();
        self.path.clear();
    }
}

pub fn scene() -> AnyView {
    let script = Script::new(|| TREE_STEP);
    let (problem, focus) = (Problem::new(), Focus::new());
    let places = Places::new(false.into());
    let job = use_job(move || Some(Solve::new(problem.suit.get()?.ok()?, problem.goal()?)));
    let weighed = Memo::new(move |_| focus.weigh(job.output()?, places.get()?));
    let asked = focus.view.one_of(&[("", ""), ("rivals", "rivals"), ("tree", "tree")]);
    let asked = focus.view.or_else(asked, "");
    let route = tree::route(focus.path);
    let changed = Callback::new(move |()| focus.forget());

    let failure = move || match job.state() {
        JobState::Failed(error) => Some(error.into()),
        JobState::Done(answer) => {
            let OverBudget(Budget { steps, sets }) = *answer.as_ref().as_ref().err()?;
            Some(t!(msg::over_budget, steps, sets))
        }
        _ => None,
    };
    let results = move |weighed: &Weighed| {
        let step = script.step();
        let shown = match asked.get() {
            "" if step >= TREE_STEP => "tree",
            "" if step == RIVALS_STEP => "rivals",
            asked => asked,
        };
        let detail = match shown {
            _ if weighed.rivals.is_empty() || shown.is_empty() => words("", Text::default()),
            "tree" => tree::view(weighed, focus, &route.get()),
            _ => results::rivals(weighed, focus),
        };
        let tabs = tabs(
            focus.view,
            shown,
            &[("rivals", t!(msg::tab_rivals)), ("tree", t!(msg::tab_tree))],
        );
        let chances = results::chances(
            weighed,
            step >= CHANCES_STEP || !shown.is_empty(),
            problem.tricks,
            changed,
        );
        group(
            if shown.is_empty() { "results brief" } else { "results" },
            vec![group("top", vec![chances, tabs]), detail],
        )
    };
    let figure = move || match (weighed.read().as_ref(), job.state()) {
        (Some(weighed), _) => results(weighed),
        (None, JobState::Busy) => words("waiting working", t!(msg::working)),
        (None, JobState::Cancelled | JobState::Failed(_)) => words("waiting", t!(msg::stopped)),
        (None, _) => Waiting().into_any(),
    };
    let caption = move || match weighed.read().as_ref() {
        Some(weighed) if script.step() >= CHANCES_STEP => {
            results::summary(weighed, script.step() >= RIVALS_STEP)
        }
        Some(_) => t!(msg::how_to_guess),
        None => Text::default(),
    };
    let question = move || match script.step() {
        0 => t!(msg::question_first),
        CHANCES_STEP => t!(msg::question_how),
        RIVALS_STEP => t!(msg::question_tree),
        _ => t!(msg::question_next),
    };
    let next = move || match script.step() {
        0 => t!(msg::next_chances),
        CHANCES_STEP => t!(msg::tab_rivals),
        _ => t!(msg::tab_tree),
    };
    let is_stopped = move || matches!(job.state(), JobState::Cancelled | JobState::Failed(_));
    let Budget { steps, sets } = Budget::default();
    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend) busy=move || job.is_busy()
            table=move || weighed.read().as_ref().map(results::csv)>
            <div class="inputs solve-inputs bridge">
                <div class="hands">
                    <HoldingField label=t!(msg::north) param=problem.hands[0] reading=problem.holdings[0] name="north" changed />
                    <HoldingField label=t!(msg::south) param=problem.hands[1] reading=problem.holdings[1] name="south" changed />
                </div>
                {move || problem.picker(changed)}
                <Alert problem=move || problem.suit.get()?.err() />
                <PlaceSliders places missing=move || Some(problem.suit.get()?.ok()?.missing().count()) />
            </div>
            <Stage class="bridge solve"><Alert problem=failure />{figure}</Stage>
            <Caption text=caption />
            <Controls>
                <Stepper script next seconds=5.0 />
                <span class="cancel-solving" hidden=move || !job.is_busy()><Button label=t!(msg::cancel) press=move || job.cancel() /></span>
                <span hidden=move || !is_stopped()><Button label=t!(msg::retry) press=move || job.retry() /></span>
                <Settings>
                    {problem.goal_fields(changed)}
                    <p class="hint">{t!(msg::model, steps, sets)}</p>
                </Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}
