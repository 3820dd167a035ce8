//! The question: a sentence to tap, or four fields to type in.

use std::sync::Arc;

use super::controls::Control;
use super::examples::AllExamples;
use super::msg;
use crate::lesson::lab::sentence::Sentence;
use crate::lesson::lab::{GUESS, PARTS};
use crate::ui::prelude::*;

#[component]
pub fn Editor() -> impl IntoView {
    let visit = Visit::current();
    let texts = reading(|link| PARTS.map(|key| link.text(key).to_owned()));
    let sentence =
        Memo::new_with_compare(move |_| Arc::new(Sentence::of(&texts.read())), |_, _| true);
    let is_typing = RwSignal::new(false);
    let can_add_given = move || sentence.read().add_given.is_some() && !is_typing.get();
    let add_given = move |_| {
        sentence.get_untracked().add_given.clone().into_iter().for_each(|act| visit.run(act));
    };
    let switch = move || if is_typing.get() { t!(msg::tap_it) } else { t!(msg::type_it) };
    view! {
        <div class="sentence" role="group" aria-label=t!(msg::question)>
            <div class="clauses">{Vec::from_iter((0..PARTS.len()).map(|part| view! { <Clause sentence part is_typing /> }))}</div>
            <Show when=move || is_typing.get()><p class="hint">{t!(msg::syntax)}</p></Show>
            <div class="sentence-links">
                <Show when=can_add_given>
                    <button type="button" class="text-button" on:click=add_given>{t!(msg::add_given)}</button>
                </Show>
                <button type="button" class="text-button" on:click=move |_| is_typing.update(|it| *it = !*it)>{changing(switch)}</button>
                <AllExamples />
            </div>
            <div class="guess-switch"><GuessSwitch /></div>
        </div>
    }
}

#[component]
pub fn GuessSwitch() -> impl IntoView {
    let visit = Visit::current();
    let on = reading(|link| link.switch(GUESS));
    view! { <Toggle label=t!(msg::guess_first) on set=move |on: bool| visit.run(Act::new().switch(GUESS, on).start_again()) /> }
}

/// A part whose text does not parse can only be typed. It stays a field while it is being mended.
#[component]
fn Clause(sentence: Memo<Arc<Sentence>>, part: usize, is_typing: RwSignal<bool>) -> impl IntoView {
    let lead = Memo::new(move |_| sentence.read().clauses[part].lead.clone());
    let name = Memo::new(move |_| sentence.read().clauses[part].name.clone());
    let problem = Memo::new(move |_| sentence.read().clauses[part].problem.clone());
    let length = Memo::new(move |_| sentence.read().clauses[part].tokens.as_ref().map(Vec::len));
    let is_field = Memo::new(move |_| is_typing.get() || length.get().is_none());
    // What is wrong with a number or a name that has not reached the link.
    let slip = RwSignal::new(None::<Text>);
    Effect::new(move || {
        sentence.track();
        slip.set(None);
    });
    let token = move |place: usize| {
        Callback::new(move |()| sentence.read().clauses[part].tokens.as_ref()?.get(place).cloned())
    };
    let body = move || {
        match is_field.get() {
        true => view! {
            <div on:focusin=move |_| is_typing.set(true)>
                <Field label=name param=PARTS[part] problem class="wide"
                    read_as=move || sentence.read().clauses[part].words() />
            </div>
        }
        .into_any(),
        false => view! {
            <div class="clause" role="group" aria-label=move || name.read().plain() hidden=move || length.get() == Some(0)>
                <span class="lead">{changing(move || lead.get())}</span>
                <For each=move || 0..length.get().unwrap_or(0) key=|place| *place let:place>
                    <Control token=token(place) slip />
                </For>
                <Alert problem=move || slip.get().or_else(|| problem.get()) />
            </div>
        }
        .into_any(),
    }
    };
    view! { <div data-part=PARTS[part].name>{changing(body)}</div> }
}
