//! The controls of a question that is still open.

use leptos::prelude::*;
use suckerbet::input::interpret_number;

use super::narrator::Narrator;
use crate::lesson::act::Act;
use crate::lesson::ask::{Answer, Estimate, Form};
use crate::text::messages::{card as msg, live};
use crate::text::{number_refusal, t};
use crate::ui::reactive::changing;
use crate::ui::widgets::{Alert, Slider};

/// Enough for any answer, and no threat to the length of the link.
const MAX_TYPED: u32 = 40;

/// Draws a form's controls, if it has any on the card.
pub type Controls = fn(Narrator, Form) -> Option<AnyView>;

#[component]
pub fn Asking(narrator: Narrator, form: Form) -> impl IntoView {
    (narrator.controls)(narrator, form).map(|controls| {
        view! { <div class="ask" data-role="ask" role="group" aria-label=t!(msg::your_answer)>{controls}</div> }
            .into_any()
    })
}

pub fn any(narrator: Narrator, form: Form) -> Option<AnyView> {
    match form {
        Form::Number { .. } => Some(number(narrator)),
        Form::Estimate(estimate) => Some(slider(narrator, estimate)),
        form => choices_only(narrator, form),
    }
}

pub fn choices_only(narrator: Narrator, form: Form) -> Option<AnyView> {
    let Form::Choices(answers) = form else { return None };
    Some(choices(narrator, answers))
}

fn choices(narrator: Narrator, answers: Vec<Answer>) -> AnyView {
    let choice = |(index, answer): (usize, Answer)| {
        let Answer { value, label, .. } = answer;
        let press = move |_| {
            let form = narrator.card.get_untracked().and_then(|card| card.ask).map(|ask| ask.form);
            let Some(Form::Choices(answers)) = form else { return };
            answers.get(index).into_iter().for_each(|answer| narrator.run(answer.chosen()));
        };
        let was_chosen = move || narrator.earlier_answer().as_ref() == Some(&value);
        view! {
            <button type="button" class="button" class:chosen=was_chosen data-role="answer" on:click=press>{label}</button>
        }
        .into_any()
    };
    answers.into_iter().enumerate().map(choice).collect_view().into_any()
}

fn number(narrator: Narrator) -> AnyView {
    let typed = RwSignal::new(untrack(|| narrator.earlier_answer()).unwrap_or_default());
    let problem = RwSignal::new(None);
    let check = move || match typed.get_untracked().trim() {
        "" => narrator.run(Act::new().forward()),
        text => match interpret_number(text) {
            Ok(_) => narrator.run(Act::new().answer(text)),
            Err(refusal) => problem.set(Some(number_refusal(refusal, |_| t!(msg::not_a_number)))),
        },
    };
    let label = if narrator.is_voting() { t!(live::send) } else { t!(msg::check) };
    view! {
        <input type="text" maxlength=MAX_TYPED autocomplete="off" spellcheck="false" enterkeyhint="done"
            aria-label=t!(msg::your_answer) placeholder=t!(msg::number_example)
            aria-invalid=move || problem.read().is_some().to_string() prop:value=move || typed.get()
            on:input=move |event| { typed.set(event_target_value(&event)); problem.set(None); }
            on:keydown=move |event| if event.key() == "Enter" { event.prevent_default(); check() } />
        <button type="button" class="button primary" data-role="answer" on:click=move |_| check()>{label}</button>
        <Alert problem />
    }
    .into_any()
}

fn slider(narrator: Narrator, estimate: Estimate) -> AnyView {
    let Estimate { min, max, .. } = estimate;
    let earlier = untrack(|| narrator.earlier_answer()).and_then(|answer| answer.parse().ok());
    let guess = RwSignal::new(earlier.unwrap_or(min.midpoint(max)));
    view! {
        <Slider label=t!(msg::your_answer) min max value=guess set=move |value: u64| guess.set(value) />
        <button type="button" class="button primary estimate" data-role="answer"
            on:click=move |_| narrator.run(Act::new().answer(guess.get_untracked()))>
            {changing(move || t!(msg::i_say, guess = estimate.label(guess.get())))}
        </button>
    }
    .into_any()
}
