//! Marks without a course system: the students' hand-ins are pasted, and marked afresh.

use std::sync::Arc;

use crate::homework::marks::{Marks, Row, mistake_label};
use crate::text::messages::{share, teach as msg};
use crate::ui::browser::{Timer, download};
use crate::ui::prelude::*;

/// The name under which the record keeps what was pasted.
const KEPT_AS: &str = "pasted hand-ins";
/// A whole class takes a moment to mark, so typing is given a pause first.
const PAUSE_MILLISECONDS: f64 = 250.0;

#[component]
pub fn Marking() -> impl IntoView {
    // Students' names outlive a reload, but do not stay on a shared computer.
    let is_embedded = untrack(|| Address::of_page().mode()) == Mode::Embed;
    let memory = if is_embedded { Memory::Page } else { Memory::Tab };
    let kept = memory.read().homework(KEPT_AS).unwrap_or_default().to_owned();
    let marks = RwSignal::new(Arc::new(Marks::of(&kept)));
    let is_waiting = RwSignal::new(false);
    let pause = Timer::new();
    let edit = move |event| {
        let pasted = event_target_value(&event);
        memory.change(|record| record.keep_homework(KEPT_AS, pasted.clone()));
        is_waiting.set(true);
        pause.start(PAUSE_MILLISECONDS, move || {
            marks.set(Arc::new(Marks::of(&pasted)));
            is_waiting.set(false);
        });
    };
    let problem = move || {
        let lines = marks.read().unread.iter().map(|line| line.classed("line")).collect::<Vec<_>>();
        (!lines.is_empty()).then(|| Text::join(lines, " "))
    };
    view! {
        <div class="column" aria-busy=move || is_waiting.get().to_string()>
            <label class="pasted on-screen">
                {t!(msg::hand_ins)}
                <textarea rows="6" spellcheck="false" placeholder=t!(msg::paste_here) prop:value=kept on:input=edit />
            </label>
            <p class="caution">{t!(msg::no_examination)}</p>
            <Alert problem />
            {move || Some(marks.get()).filter(|marks| !marks.rows.is_empty()).map(|marks| view! { <Results marks /> })}
        </div>
    }
}

#[component]
fn Results(marks: Arc<Marks>) -> impl IntoView {
    let row = |row @ Row { name, variant, mistakes, remarks, .. }: &Row| {
        let label = |&place: &usize| Text::from(mistake_label(place)).classed("mistake-label");
        let name = name.clone();
        let remarks = remarks.classed("hint");
        let score = row.shown_score();
        let mistakes = Text::join(mistakes.iter().map(label), " ");
        view! { <tr><th scope="row">{name} " " {remarks}</th><td>{*variant}</td><td>{score}</td><td>{mistakes}</td></tr> }
    };
    let mistake = |(place, (words, count)): (usize, &(Text, usize))| {
        let times = t!(msg::times, count = *count).classed("hint");
        view! { <li><span class="mistake-label">{mistake_label(place)}</span><p>{words.clone()} " " {times}</p></li> }
    };
    let mistakes = marks.mistakes.iter().enumerate().map(mistake).collect_view();
    let rows = marks.rows.iter().map(row).collect_view();
    let title = t!(msg::marked, count = marks.rows.len());
    let has_no_mistakes = marks.mistakes.is_empty();

    let problem = RwSignal::new(None);
    let table = StoredValue::new(marks.table());
    let csv_button = move |dialect: Language| {
        let label = t!(msg::csv, separator = dialect.rules().field_separator);
        let press = move || {
            let csv = table.read_value().to_csv(Language::current(), dialect);
            let saved = download("suckerbet-marks.csv", "text/csv;charset=utf-8", &csv);
            problem.set(saved.err().map(|_| t!(share::not_saved)));
        };
        view! { <Button label press /> }
    };
    view! {
        <div class="row marks-head">
            <h2>{title}</h2>
            <div class="row on-screen">{Vec::from(Language::all().map(csv_button))}</div>
        </div>
        <Alert problem />
        <div class="spread">
            <table class="data-table marks">
                <thead>
                    <tr>
                        <th scope="col">{t!(msg::name)}</th>
                        <th scope="col">{t!(msg::variant_column)}</th>
                        <th scope="col">{t!(msg::score)}</th>
                        <th scope="col">{t!(msg::mistakes)}</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
            <section class="mistakes" hidden=has_no_mistakes>
                <h2>{t!(msg::commonest_mistakes)}</h2>
                <p class="hint">{t!(msg::about_mistakes)}</p>
                <ol>{mistakes}</ol>
            </section>
        </div>
    }
}
