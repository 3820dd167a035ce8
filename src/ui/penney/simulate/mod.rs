//! `penney/simulate`: up to a trillion real games, set against the exact answer.

mod charts;
mod games;
mod python;
mod results;
mod run;
mod score;
mod story;
mod wording;

use std::sync::Arc;

use suckerbet::input::read_count;
use suckerbet::math::simulation::{Forecast, Simulation, Tally, Theory};
use suckerbet::math::to_float;

use super::word_list::{WordList, WordListFields, name_in};
use crate::text::messages::penney::simulate as msg;
use crate::ui::jobs::{JobFailure, JobStatus, use_job};
use crate::ui::prelude::*;
use games::{Games, GamesField};
use results::Results;
use run::{Phase, Progress, Run};
use story::Step;

/// The games played so far, with what theory says of them.
#[derive(Clone, PartialEq)]
struct Sample {
    progress: Progress,
    theory: Arc<Theory>,
    chances: Vec<f64>,
}

impl Sample {
    fn total(&self) -> &Tally {
        self.progress.simulation.total()
    }

    fn word(&self, index: usize) -> Text {
        name_in(self.progress.simulation.race(), index)
    }

    fn favourite(&self) -> usize {
        let by_chance = |a: &usize, b: &usize| self.chances[*a].total_cmp(&self.chances[*b]);
        (0..self.chances.len()).max_by(by_chance).unwrap_or(0)
    }

    /// How many games were asked for; 0 if they cannot be played.
    fn asked(&self) -> u64 {
        self.progress.simulation.games()
    }
}

/// What the story's buttons drive.
#[derive(Clone, Copy)]
struct Controls {
    run: Run,
    seed: Seed,
    /// Holds the number of games at which the run was paused.
    stopped: Param,
}

pub fn scene() -> AnyView {
    let list = WordList::new("HHT,THH");
    let seed = Seed::new();
    let forecast = use_job(move || list.race.get().map(Forecast));
    let theory = Signal::derive(move || forecast.output());
    let asked = Games::new(theory);
    let games = Memo::new(move |_| asked.playable());
    let plan = Memo::new(move |_| {
        Simulation::new(&list.race.get()?, &theory.get()?.solution, games.get(), seed.get()).ok()
    });

    // A link that names its games and no step runs them at once.
    if untrack(|| asked.param.is_set() && Visit::current().link().read().get("step").is_none()) {
        Address::of_page().set("step", Some("last".into()));
    }
    let has_rivals = Memo::new(move |_| list.words.items().len() > 1);
    let script =
        Script::released(move || story::steps(games.get(), has_rivals.get()), story::released);
    let step = Memo::new(move |_| script.step());
    let stopped = Param::per_step("stopped", "");
    let stopped_at = stopped.read(|text| match text {
        "" => Ok(u64::MAX),
        text => read_count(text, 0..=Simulation::MAX_GAMES).map_err(count_problem),
    });
    let stopped_at = stopped.or_else(stopped_at, u64::MAX);
    let goal = Memo::new(move |_| step.get().games().min(games.get()).min(stopped_at.get()));
    let run = Run::new(plan, goal);
    let sample = Memo::new(move |_| {
        let theory = theory.get()?;
        let chances = theory.solution.chances.iter().map(to_float).collect();
        Some(Sample { progress: run.progress.get()?, theory, chances })
    });
    let controls = Controls { run, seed, stopped };
    let story =
        script.told_by(move |step| Some(story::tell(sample.read().as_ref()?, controls, step)));

    let failure = move || match run.phase.get() {
        Phase::Failed(error) => Some(view! { <JobFailure error retry=move || run.retry() /> }),
        Phase::Resting | Phase::Running => None,
    };
    let program = move || {
        let (race, theory) = list.race.get().zip(theory.get())?;
        Some(python::program(&race, to_float(&theory.solution.length), seed.get()))
    };
    let seed_problem = problem_of(seed.param.count(0..=u64::MAX));
    let inputs = move || {
        view! {
            <WordListFields list=list.pure />
            <GamesField games=asked />
            <Field label=t!(msg::seed) param=seed.param problem=seed_problem class="wide" />
            <CopyButton label=t!(msg::python) text=move || program().unwrap_or_default() rows=6 />
        }
    };
    let table =
        move || sample.read().as_ref().filter(|it| it.total().games() > 0).map(score::table);
    view! {
        <Scene story class="simulate" prose=t!(msg::prose) legend=t!(msg::legend) inputs table
            summary=move || Text::dotted([list.summary(), asked.summary()])
            problem=move || list.problem().or_else(|| asked.problem()) carries=move || list.carried()
            busy=move || forecast.is_busy() || run.phase.get() == Phase::Running>
            <Alert problem=move || asked.refusal() />
            <Results sample run step />
            <JobStatus job=forecast />
            {failure}
        </Scene>
    }
    .into_any()
}
