//! `penney/simulate`: up to a trillion real games, set against the exact answer.

mod charts;
mod controls;
mod games;
mod narration;
mod python;
mod results;
mod run;
mod score;

use std::sync::Arc;

use suckerbet::math::simulation::{Forecast, Simulation, Tally, Theory};
use suckerbet::math::to_float;

use super::coins::spelled;
use super::race::input::{DieFields, RaceFields, RaceInput};
use crate::ui::jobs::{JobState, use_job};
use crate::lesson::messages::penney::simulate as msg;
use crate::ui::prelude::*;
use controls::{RunButtons, stops};
use games::{Games, GamesField};
use results::Results;
use run::{Phase, Progress, Run};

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

    /// A word in its colour. A long one loses its middle, to fit a table or a chart.
    fn word(&self, index: usize) -> Text {
        const ENDS: usize = 4;
        let race = self.progress.simulation.race();
        let faces = race.words()[index].faces();
        let pieces = match faces.len() {
            letters if letters > 3 * ENDS => vec![&faces[..ENDS], &faces[letters - ENDS..]],
            _ => vec![faces],
        };
        let pieces = pieces.into_iter().map(|faces| spelled(race.die(), faces));
        Text::join(pieces, "…").classed("word").toned(Tone::Player(index))
    }
}

pub fn scene() -> AnyView {
    let (input, seed) = (RaceInput::new("HHT,THH"), Seed::new());
    let forecast = use_job(move || input.race.get().map(Forecast));
    let theory = Signal::derive(move || forecast.output());
    let asked = Games::new(theory);
    // A refused run has no games, but still shows the exact answer.
    let games = Memo::new(move |_| theory.get().and(asked.reading.get().ok()).unwrap_or(0));
    let plan = Memo::new(move |_| {
        Simulation::new(&input.race.get()?, &theory.get()?.solution, games.get(), seed.get()).ok()
    });

    let script = Script::new(move || stops(games.get()).len() - 1);
    let stopped = Param::progress("stopped", "");
    let goal = follow_script(script, games, stopped);
    let step = Param::new("step", "0");
    if untrack(|| asked.param.is_set() && !step.is_set()) {
        script.go_to(usize::MAX);
    }
    let run = Run::new(plan, goal);
    let step_text = Memo::new(move |_| step.text());
    let moved = move |_: &_, _: Option<&_>, _| {
        stopped.clear();
        run.resume();
    };
    Effect::watch(move || step_text.get(), moved, false);
    let changed = Callback::new(move |()| script.restart());

    let sample = Memo::new(move |_| {
        let theory = theory.get()?;
        let chances = theory.solution.chances.iter().map(to_float).collect();
        Some(Sample { progress: run.progress.get()?, theory, chances })
    });
    let caption = move || sample.read().as_ref().map(narration::verdict).unwrap_or_default();
    // The question waits for a run to end, rather than flicker as it goes.
    let question = Memo::new(move |last: Option<&Text>| match (last, &*sample.read()) {
        (Some(last), Some(_)) if run.phase.get() != Phase::Resting => last.clone(),
        (_, Some(sample)) => narration::question(sample),
        (_, None) => t!(msg::question_any),
    });
    let table = move || {
        sample.read().as_ref().filter(|sample| sample.total().games() > 0).map(narration::table)
    };
    let busy = move || forecast.is_busy() || run.phase.get() == Phase::Running;
    let failure = move || match (forecast.state(), run.phase.get()) {
        (JobState::Failed(error), _) | (_, Phase::Failed(error)) => Some(Text::from(error)),
        _ => None,
    };
    let program = move || {
        let (race, theory) = input.race.get().zip(theory.get())?;
        Some(python::program(&race, to_float(&theory.solution.length), seed.get()))
    };
    let seed_param = Param::new("seed", "");

    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend) busy table>
            <Inputs>
                <RaceFields input changed />
                <GamesField games=asked changed />
            </Inputs>
            <Alert problem=failure />
            <Stage class="simulate">
                <Show when=move || input.race.read().is_some() fallback=Waiting>
                    <Results sample run />
                </Show>
            </Stage>
            <Caption text=caption />
            <Controls>
                <Show when=move || matches!(forecast.state(), JobState::Failed(_))
                    fallback=move || view! { <RunButtons run script seed stopped games /> }>
                    <Button primary=true label=t!(msg::retry) press=move || forecast.retry() />
                </Show>
                <Settings>
                    <DieFields input changed />
                    <Field label=t!(msg::seed) param=seed_param problem=None changed=Some(changed) />
                    <CopyButton label=t!(msg::python) text=move || program().unwrap_or_default() rows=17 />
                </Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

/// How many games the link has had played: up to its step, unless the run was stopped sooner.
fn follow_script(script: Script, games: Memo<u64>, stopped: Param) -> Memo<u64> {
    let stopped_at = stopped.read(|text| match text {
        "" => Ok(u64::MAX),
        text => {
            suckerbet::input::read_count(text, 0..=Simulation::MAX_GAMES).map_err(count_problem)
        }
    });
    let stopped_at = stopped.or_else(stopped_at, u64::MAX);
    Memo::new(move |_| stops(games.get())[script.step()].min(stopped_at.get()))
}
