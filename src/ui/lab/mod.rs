//! The sentence and the figures of `lab`.

mod controls;
mod editor;
mod examples;
mod grid;
mod play;
mod results;
mod states;
mod table;
mod tree;

use suckerbet::math::lab::Working;

use crate::lesson::lab::{Lab, Step, exports, sums};
use crate::text::messages::lab as msg;
use crate::ui::jobs::Jobs;
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;
use editor::Editor;

pub fn scene() -> AnyView {
    let live = Live::<Lab>::open();
    // Where room is short, the working takes the sentence's place, and the chip recalls it.
    let is_working = Memo::new(move |_| {
        live.step().is_some_and(|step| {
            !matches!(step, Step::Answer | Step::Guess | Step::End | Step::Estimate)
        })
    });
    let subject = move || {
        view! {
            <div class="lab-subject" class:aside=is_working>
                <Editor />
                <examples::Starters />
            </div>
        }
    };
    let figure = move || live.at().map(|(lab, step)| figure(live, &lab, step));
    let wanted = Visit::current().jobs();
    let has_needed_workers =
        Memo::new(move |had| had == Some(&true) || !wanted.requests().is_empty());
    view! {
        <Scene story=live class="lab" prose=t!(msg::prose) legend=t!(msg::legend) subject inputs=|| view! { <Editor /> }
            table=move || live.at().and_then(|(lab, step)| exports::table(&lab, step))
            diagram=move || live.at().and_then(|(lab, step)| exports::diagram(&lab, step))>
            {optional(figure)}
            <results::Spread live />
            {optional(move || live.at().filter(|(_, step)| *step == Step::End).and_then(|(lab, _)| results::sequel(&lab)))}
            <Show when=move || has_needed_workers.get()>{fetched(loader!(lab_jobs, jobs, workers))}</Show>
        </Scene>
    }
    .into_any()
}

/// Few questions are slow enough for a worker, so even the code that starts one is fetched on demand.
fn jobs() -> AnyView {
    view! { <Jobs /> }.into_any()
}

fn figure(live: Live<Lab>, lab: &Lab, step: Step) -> AnyView {
    let lines = |lines: Vec<Text>| {
        view! { <div class="lab-sums">{lines.into_iter().map(|line| view! { <p>{line}</p> }.into_any()).collect_view()}</div> }
    };
    match step {
        Step::Guess => results::unknown(lab),
        Step::Answer | Step::End if !lab.is_mean() => {
            view! { {results::answer(lab)} <div class="lab-recap">{working(live, lab, Step::End)}</div> }.into_any()
        }
        Step::Answer | Step::Spread | Step::End => results::answer(lab),
        Step::Play => play::games(lab),
        Step::Estimate => play::estimate(lab),
        Step::Total => view! { {working(live, lab, step)} {lines(sums::totals(lab))} }.into_any(),
        Step::Areas => or_nothing(results::rectangle(lab, step)),
        Step::Bayes => {
            let above = results::rectangle(lab, step).unwrap_or_else(|| working(live, lab, step));
            view! { {above} {lines(Vec::from_iter(sums::bayes(lab)))} }.into_any()
        }
        _ => working(live, lab, step),
    }
}

fn working(live: Live<Lab>, lab: &Lab, step: Step) -> AnyView {
    match lab.solution().map(|solution| &solution.working) {
        Some(Working::Grids(grids)) => grid::draw(lab, grids, step),
        Some(Working::Tree(twigs)) => tree::draw(lab, twigs, step),
        Some(Working::Table(table)) => table::draw(live, lab, table, step),
        Some(Working::Equations(equations)) => states::draw(lab, equations, step),
        _ => ().into_any(),
    }
}
