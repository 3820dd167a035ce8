//! What must be asked about a pasted sheet, and then what it comes to.

use leptos::prelude::*;

use super::msg;
use super::select::Select;
use crate::lesson::pool::cell::Cell;
use crate::lesson::pool::import::{Import, Meaning, Role};
use crate::lesson::pool::reading::{Question, Reading};
use crate::lesson::pool::wording::{empty_rows, report, shortened};
use crate::text::{Text, count_problem, t};
use crate::ui::widgets::{Alert, Button};

const MEANINGS: [Option<Meaning>; 4] =
    [None, Some(Meaning::Is(0)), Some(Meaning::Is(1)), Some(Meaning::Neither)];

#[component]
pub fn Questions(
    import: RwSignal<Import>,
    reading: Memo<Reading>,
    labels: Signal<[Text; 2]>,
) -> impl IntoView {
    let question = Memo::new(move |_| reading.read().question.clone());
    let entries = Memo::new(move |_| reading.read().entries.clone());
    let words = move || match question.get() {
        Some(question) => question.text(&import.read().sheet, &labels.get()),
        None => report(&import.get(), &reading.get(), &labels.get()),
    };
    let answers = move || {
        let Some(Question::Rows(doubt, rows)) = question.get() else { return None };
        let answer = |label: Text, is_kept: bool| {
            let rows = rows.clone();
            let press =
                move || import.update(|it| rows.iter().for_each(|&row| it.keep(row, is_kept)));
            view! { <Button label press /> }
        };
        Some((
            answer(t!(msg::neither), false),
            doubt.can_be_overruled().then(|| answer(t!(msg::count_it), true)),
        ))
    };
    let meanings = move || {
        let column = |entries: &[(Role, Cell)]| meanings_of(import, labels.get(), entries);
        entries.get().chunk_by(|a, b| a.0 == b.0).map(column).collect_view()
    };
    let bad_games = move || {
        let is_typed = reading.read().needs_games && !import.read().games.trim().is_empty();
        import.read().games_each().err().filter(|_| is_typed).map(count_problem)
    };
    view! {
        <div class="row" class:pool-question=move || question.read().is_some()>
            <p role="status">{words}</p>
            {answers}
            <label hidden=move || !reading.read().needs_games>
                {t!(msg::games_each)}
                <input type="text" inputmode="numeric" autocomplete="off" data-role="games"
                    prop:value=move || import.read().games.clone()
                    on:input=move |event| import.write().games = event_target_value(&event) />
            </label>
        </div>
        {meanings}
        <Alert problem=bad_games />
        <Alert problem=move || Some(empty_rows(&import.get(), &reading.get())).filter(|it| !it.is_empty()) />
    }
}

/// What each different entry in one of a log's columns stands for.
fn meanings_of(import: RwSignal<Import>, sides: [Text; 2], entries: &[(Role, Cell)]) -> AnyView {
    let role = entries[0].0;
    let column = role.name(&sides);
    let [first, second] = if role == Role::Outcome { [t!(msg::won), t!(msg::lost)] } else { sides };
    let options = vec!["?".into(), first, second, t!(msg::neither)];
    let choice = |(_, entry): &(Role, Cell)| {
        let label = t!(msg::means, entry = shortened(&entry.text));
        let entry = StoredValue::new(entry.clone());
        let chosen = move || {
            let meaning = import.read().meaning(role, &entry.read_value());
            MEANINGS.iter().position(|&it| it == meaning).unwrap_or(0)
        };
        let choose = move |index: usize| {
            import.write().set_meaning(role, &entry.read_value(), MEANINGS[index])
        };
        view! { <label>{label.clone()} <Select label options=options.clone() chosen choose /></label> }
    };
    view! { <div class="row"><b>{column}</b> {entries.iter().map(choice).collect_view()}</div> }
        .into_any()
}
