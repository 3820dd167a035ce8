//! A column from a spreadsheet or a poll, with how it was read.

use leptos::prelude::*;
use suckerbet::input::read_count;
use suckerbet::math::pooled::{Pasted, Pool, Skipped};

use super::{Desks, msg, row_problem};
use crate::text::{Language, Text, t};
use crate::ui::widgets::{Alert, Button, Toggle};

const MAX_NAMED_ROWS: usize = 20;

#[component]
pub fn Paste(
    desks: Desks,
    labels: Signal<[Text; 2]>,
    #[prop(into)] done: Callback<()>,
) -> impl IntoView {
    let text = RwSignal::new(String::new());
    let games = RwSignal::new(String::new());
    let chosen_swap = RwSignal::new(None);
    let problem = RwSignal::new(None);
    let pasted = Memo::new(move |_| {
        Pasted::read(&text.read(), read_count(&games.read(), 1..=Pool::MAX_WINS).ok())
    });
    let is_swapped = Memo::new(move |_| {
        let names = |side: Text| Language::all().map(|language| side.plain_in(language)).into();
        let by_heading = pasted.read().first_side_named(&labels.get().map(names)) == Some(1);
        chosen_swap.get().unwrap_or(by_heading)
    });
    let pool = Memo::new(move |_| {
        let pool = pasted.get().pool;
        if is_swapped.get() { pool.swapped() } else { pool }
    });

    let reading = move || {
        let [first, second] = labels.get();
        let [wins, losses] = pool.read().total();
        let headings = Text::dotted(pasted.read().headings.iter().map(|line| line.as_str().into()));
        let headings = (!headings.is_empty()).then(|| t!(msg::headings, headings));
        let read = t!(msg::read, pairs = pool.read().results().len(), first, wins, second, losses);
        Text::join([read, headings.unwrap_or_default()], " ")
    };
    let skipped = move || {
        let skipped = pasted.get().skipped;
        let name = |row: &Skipped| {
            t!(msg::skipped, line = row.line, text = &*row.text, reason = row_problem(row.error))
        };
        let more = skipped.len().saturating_sub(MAX_NAMED_ROWS);
        let more = (more > 0).then(|| t!(msg::more_skipped, count = more));
        let rows = skipped.iter().take(MAX_NAMED_ROWS).map(name).chain(more);
        rows.map(|row| view! { <p class="alert">{row}</p> }).collect_view()
    };
    let add = move || match desks.add(&pool.get_untracked()) {
        Ok(()) => done.run(()),
        Err(refusal) => problem.set(Some(refusal)),
    };
    view! {
        <div class="dialog-body pool-paste">
            <label>
                {t!(msg::paste_how)}
                <textarea rows="5" spellcheck="false" on:input=move |event| text.set(event_target_value(&event)) />
            </label>
            <label class="field">
                {t!(msg::games_each)}
                <input type="text" inputmode="numeric" on:input=move |event| games.set(event_target_value(&event)) />
            </label>
            <Toggle label=t!(msg::swap) on=is_swapped set=move |on: bool| chosen_swap.set(Some(on)) />
            <div role="status"><p>{reading}</p> {skipped}</div>
            <Alert problem />
            <Button primary=true label=t!(msg::add_all) press=add disabled=move || pool.read().results().is_empty() />
        </div>
    }
}
