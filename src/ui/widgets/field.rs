//! Typed input. A field writes to the link as each key is pressed, and shows how it was read.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;
use suckerbet::input::read_count;
use suckerbet::math::{Probability, fraction, to_float};

use super::Slider;
use crate::text::messages::{common, problems};
use crate::text::{Text, chance, t};
use crate::ui::reactive::optional;
use crate::ui::state::{Param, Reading, problem_of};

/// Keeps one field from pushing the link past its own limit.
const MAX_CHARACTERS: usize = 1000;

pub(super) fn unique_id() -> String {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    format!("id-{}", NEXT.fetch_add(1, Ordering::Relaxed))
}

/// Says what is wrong with the input.
#[component]
pub fn Alert(#[prop(into)] problem: Signal<Option<Text>>) -> impl IntoView {
    let problem = Memo::new(move |_| problem.get());
    optional(move || {
        problem
            .get()
            .map(|problem| view! { <p class="alert" role="alert" inner_html=problem.markup() /> })
    })
}

#[component]
pub fn Field(
    #[prop(into)] label: Signal<Text>,
    #[prop(into)] param: Param,
    #[prop(into)] problem: Signal<Option<Text>>,
    /// How the input was read, shown while it has no problem.
    #[prop(into, optional)]
    read_as: Signal<Text>,
    /// How the link writes what was typed, or `None` if it cannot be read.
    #[prop(into, optional)]
    to_link: Option<Callback<(String,), Option<String>>>,
    /// How the field writes what the link holds, or `None` to show it as it is.
    #[prop(into, optional)]
    to_field: Option<Callback<(String,), Option<String>>>,
    /// More classes: `wide` for a long input, or a tone for the label.
    #[prop(optional)]
    class: &'static str,
    /// Stands beside the input, as a slider does.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let convert = |with: Option<Callback<(String,), Option<String>>>, text: String| {
        with.and_then(|with| with.run((text.clone(),))).unwrap_or(text)
    };
    // What was typed, and what the link made of it. It stays until something else changes the key.
    let draft = RwSignal::new(None::<(String, String)>);
    let typed =
        move || draft.get().filter(|(_, stored)| *stored == param.text()).map(|(typed, _)| typed);
    let is_too_long = |text: &str| text.chars().count() > MAX_CHARACTERS;
    let edit = move |event| {
        let text = event_target_value(&event);
        param.set(if is_too_long(&text) { "…".into() } else { convert(to_link, text.clone()) });
        draft.set(Some((text, param.text())));
    };
    let problem = Memo::new(move |_| match typed() {
        Some(text) if is_too_long(&text) => {
            Some(t!(problems::field_too_long, limit = MAX_CHARACTERS))
        }
        _ => problem.get(),
    });
    let id = unique_id();
    let note = unique_id();
    view! {
        <div class=format!("field {class}")>
            <label for=id.clone() inner_html=move || label.read().markup() />
            <input id=id.clone() type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-describedby=note.clone() aria-invalid=move || problem.read().is_some().to_string()
                prop:value=move || typed().unwrap_or_else(|| convert(to_field, param.text())) on:input=edit />
            {children.map(|children| children())}
            <div class="note" id=note.clone()>
                <span class="read-as" hidden=move || problem.read().is_some() inner_html=move || read_as.read().markup() />
                <Alert problem />
            </div>
        </div>
    }
}

/// A probability, typed or set in whole percent with a slider.
#[component]
pub fn ChanceField(
    label: Text,
    #[prop(into)] param: Param,
    #[prop(into)] problem: Signal<Option<Text>>,
    /// Keeps the slider off 0 and 1, as a coin needs.
    #[prop(optional)]
    strictly_inside: bool,
) -> impl IntoView {
    let value = Memo::new(move |_| param.text().parse::<Probability>().ok());
    let percentage =
        move || value.get().map_or(50, |value| (to_float(value.value()) * 100.0).round() as u64);
    let slide = move |percentage: u64| param.set(fraction(percentage, 100));
    let read_as = move || value.get().map(|value| chance(value.value())).unwrap_or_default();
    let to_link = |text: String| text.parse::<Probability>().ok().map(|value| value.to_string());
    let margin = u64::from(strictly_inside);
    let slider_label = t!(common::slider, label = &label);
    view! {
        <Field label param problem read_as to_link class="with-slider">
            <Slider label=slider_label min=margin max=100 - margin value=percentage set=slide />
        </Field>
    }
}

/// A whole number, with a slider if its range is given.
#[component]
pub fn CountField(
    label: Text,
    #[prop(into)] param: Param,
    reading: Reading<u64>,
    #[prop(optional)] slider: Option<std::ops::RangeInclusive<u64>>,
) -> impl IntoView {
    let slide = move |count: u64| param.set(count);
    let has_slider = slider.is_some();
    let class = if has_slider { "with-slider" } else { "" };
    let slider = slider.map(|range| {
        let (min, max) = range.into_inner();
        let value = move || reading.get().unwrap_or(min);
        view! { <Slider label=t!(common::slider, label = &label) min max value set=slide /> }
    });
    view! {
        <Field label param problem=problem_of(reading) class
            read_as=move || reading.get().ok().filter(|_| !has_slider).map(Text::from).unwrap_or_default()
            to_link=|text: String| read_count(&text, 0..=u64::MAX).ok().map(|count| count.to_string())>
            {slider}
        </Field>
    }
}
