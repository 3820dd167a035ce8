//! A button for each exercise, which also shows how it stands, and one for the summary.

use suckerbet::math::practice::{Paper, Progress};

use super::session::Session;
use crate::homework::exercise::heading;
use crate::homework::practice::Step;
use crate::homework::report::standing;
use crate::text::messages::practice as msg;
use crate::ui::prelude::*;

#[component]
pub fn Tabs(session: Session) -> impl IntoView {
    let desk = session.desk;
    let count = Memo::new(move |_| desk.with_paper(|paper| paper.problems().len()).unwrap_or(0));
    let tab = move |place: usize| {
        let number = place + 1;
        let class = move || match desk.with_paper(|paper| paper.progress(place)) {
            Some(Progress::Solved) => "solved",
            Some(Progress::Untried) | None => "untried",
            Some(_) => "tried",
        };
        let label = move |paper: &Paper| {
            let heading = heading(place, paper.problems().get(place)?);
            Some(Text::join([heading, standing(paper, place)], ": ").plain())
        };
        let is_open = move || session.step().and_then(Step::place) == Some(place);
        view! {
            <button type="button" class=class aria-label=move || desk.with_paper(label).flatten()
                aria-current=move || is_open().to_string() on:click=move |_| session.go_to(Step::Exercise(number))>
                {number}
            </button>
        }
    };
    view! {
        <div class="exercise-tabs" role="group" aria-label=t!(msg::exercises)>
            {move || (0..count.get()).map(tab).collect_view()}
            <button type="button" class="last" aria-current=move || (session.step() == Some(Step::Summary)).to_string()
                on:click=move |_| session.go_to(Step::Summary)>{t!(msg::summary)}</button>
        </div>
    }
    .into_any()
}
