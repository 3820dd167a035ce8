//! `penney/wait`: how long until a word appears, and how long the streaks of a real coin are.

mod charts;
mod model;
mod results;
mod story;
mod streaks;
mod trials;

use suckerbet::math::penney::WaitWithin;

use super::chain::{Chain, Diagram, Equations, Figure};
use super::word_list::{WordList, WordListFields};
use crate::text::messages::penney::wait as msg;
use crate::ui::jobs::JobStatus;
use crate::ui::prelude::*;
use model::{Model, Solver};
use results::Tabs;
use story::Step;
use streaks::Streaks;
use trials::Trials;

/// Everything that the steps speak of.
#[derive(Clone, Copy)]
struct Parts {
    script: Script<Step>,
    solver: Solver,
    trials: Trials,
    streaks: Streaks,
}

pub fn scene() -> AnyView {
    let list = WordList::until_any("HH");
    let seed = Seed::new();
    let within_key = Param::new("within", "10");
    let within = within_key.count(0..=WaitWithin::MAX_TOSSES as u64);
    let tabs = Tabs::new();
    let solver = Solver::new(list.race, within);
    let script = Script::new(move || {
        story::steps(solver.model.read().as_ref(), solver.chain.read().as_ref())
    });
    let step = Memo::new(move |_| script.step());
    let trials = Trials::new(solver.model, step, seed);
    let streaks = Streaks::new(step, seed);
    let parts = Parts { script, solver, trials, streaks };
    let story = script.told_by(move |step| story::tell(solver.model.read().as_ref()?, parts, step));

    let stage = solver.moments.show(move || figure(parts, step, within_key, tabs));
    let inputs = move || {
        view! {
            <WordListFields list=list.pure />
            <CountField label=t!(msg::within) param=within_key reading=within slider=0..=WaitWithin::MAX_TOSSES as u64 />
        }
    };
    let summary = move || {
        let tosses = within.get().ok().filter(|_| within_key.is_set());
        let tosses = tosses.map(|count| t!(msg::toss_count, count)).unwrap_or_default();
        // The steps on streaks have a fair coin of their own.
        if step.get().is_about_streaks() {
            t!(msg::fair_coin)
        } else {
            Text::dotted([list.summary(), tosses])
        }
    };
    let legend = move || match step.get().figure() {
        Some(_) => solver.chain.read().as_ref().map(Chain::legend).unwrap_or_default(),
        None => Text::default(),
    };
    view! {
        <Scene story class="wait" prose=t!(msg::prose) legend inputs summary
            problem=move || list.problem().or_else(|| within.get().err())
            busy=move || solver.is_busy() || trials.is_running() || streaks.is_busy()
            table=move || solver.curve.get().map(|curve| results::table(&curve.output))
            carries=|| vec![("words", String::new())]>
            {stage}
        </Scene>
    }
    .into_any()
}

/// The steps that share one picture, which stays in place while they last.
#[derive(Clone, Copy, PartialEq)]
enum Picture {
    Words,
    Trials,
    Working,
    Misses,
    Spread,
    Invented,
    Hundred,
    Results,
}

fn figure(parts: Parts, step: Memo<Step>, within_key: Param, tabs: Tabs) -> AnyView {
    let Parts { solver, trials, streaks, .. } = parts;
    let picture = Memo::new(move |_| step.get().picture());
    let chain = solver.chain;
    let figure = Memo::new(move |_| step.get().figure().unwrap_or(Figure::States));
    let drawn = move || match picture.get() {
        Picture::Words => (move || solver.model.read().as_ref().map(trials::words)).into_any(),
        Picture::Trials => trials.view(),
        Picture::Working => view! {
            <div class="chain"><Diagram chain figure /><Equations chain figure /></div>
            <JobStatus job=solver.board.handle() />
        }
        .into_any(),
        Picture::Misses => (move || solver.model.read().as_ref().map(misses)).into_any(),
        Picture::Spread => charts::spread(solver, step),
        Picture::Invented => streaks.invented_view(),
        Picture::Hundred => streaks.hundred_view(),
        Picture::Results => results::view(solver, within_key, tabs),
    };
    drawn.into_any()
}

/// The word's diagram over its rival's, each with the last letter missed.
fn misses(model: &Model) -> AnyView {
    let diagram = |(player, side): (usize, &model::Side)| {
        let chain = side.bare_chain();
        let (place, came_by) = side.miss();
        let figure = Figure::Token(place, came_by);
        view! {
            <div class=format!("side {}", Tone::Player(player).class())>
                <p>{t!(msg::mean_for, word = model.name(player), mean = &side.mean)}</p>
                <Diagram chain=Some(chain) figure />
            </div>
        }
    };
    view! { <div class="misses">{model.sides.iter().enumerate().map(diagram).collect_view()}</div> }
        .into_any()
}
