//! The last step: how each exercise stands, and the text to hand in.

use suckerbet::math::practice::{Paper, Problem};

use super::desk::Desk;
use super::session::Session;
use crate::homework::exercise::{heading, statement};
use crate::homework::practice::Step;
use crate::homework::practice::gate::MAX_NAME;
use crate::homework::report;
use crate::text::messages::practice as msg;
use crate::ui::frame::absolute;
use crate::ui::prelude::*;

#[component]
pub fn Summary(session: Session) -> impl IntoView {
    let desk = session.desk;
    let lines = move |paper: &Paper| {
        let line = |(place, problem): (usize, &Problem)| {
            view! {
                <li>
                    <button type="button" on:click=move |_| session.go_to(Step::Exercise(place + 1))>
                        <strong>{heading(place, problem)}</strong>
                        {report::standing(paper, place).classed("standing")}
                    </button>
                    <p class="task">{statement(problem)}</p>
                    <p class="typed">{report::typed(paper, place)}</p>
                </li>
            }
            .into_any()
        };
        Vec::from_iter(paper.problems().iter().enumerate().map(line))
    };
    let may_hand_in = desk.course.is_none() && untrack(|| desk.visit.mode()) != Mode::Present;
    view! {
        <h2 class="score">{move || desk.with_paper(report::score)}</h2>
        {may_hand_in.then(|| hand_in(desk))}
        <ol class="standings">{move || desk.with_paper(lines)}</ol>
    }
}

fn hand_in(desk: Desk) -> AnyView {
    let text = move || {
        let name = desk.name.text();
        let text = |paper: &Paper| {
            let mut link = paper.set().link().with("variant", paper.variant());
            link.set("homework", desk.is_homework.get().then(|| "on".into()));
            link.set("name", Some(name.clone()).filter(|name| !name.is_empty()));
            let address = absolute(&paper.saved_in(link.with("step", "last")));
            report::hand_in(paper, &name, &address).plain()
        };
        desk.with_paper(text).unwrap_or_default()
    };
    let is_wanted = untrack(|| desk.is_homework.get() || desk.name.is_set());
    view! {
        <details class="hand-in" open=is_wanted>
            <summary>{t!(msg::hand_in)}</summary>
            <label class="student">
                {t!(msg::name)}
                <input type="text" autocomplete="name" maxlength=MAX_NAME prop:value=move || desk.name.text()
                    on:change=move |event| desk.sign(&event_target_value(&event)) />
            </label>
            <CopyButton label=t!(msg::to_hand_in) text rows=1 />
        </details>
    }
    .into_any()
}
