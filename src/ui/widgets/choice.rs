use leptos::prelude::*;

use super::field::{Alert, unique_id};
use crate::text::Text;
use crate::ui::state::Param;

/// A row of buttons, one of which is pressed.
#[component]
pub fn Segments(
    label: Text,
    options: Vec<Text>,
    /// The place of the pressed option.
    #[prop(into)]
    chosen: Signal<Option<usize>>,
    #[prop(into)] choose: Callback<(usize,)>,
    /// Leaves the label to screen readers, where the options speak for themselves.
    #[prop(optional)]
    hide_label: bool,
) -> impl IntoView {
    let id = unique_id();
    let option = |(index, label): (usize, Text)| {
        let is_pressed = move || (chosen.get() == Some(index)).to_string();
        view! { <button type="button" aria-pressed=is_pressed on:click=move |_| choose.run((index,))>{label}</button> }
    };
    view! {
        <div class="choice" role="group" aria-labelledby=id.clone()>
            <span id=id.clone() class=if hide_label { "unseen" } else { "label" }>{label}</span>
            <div class="options">{options.into_iter().enumerate().map(option).collect_view()}</div>
        </div>
    }
}

/// [`Segments`] for the few values of a key.
#[component]
pub fn Choice(
    label: Text,
    #[prop(into)] param: Param,
    /// Each value as the link writes it, with its label.
    options: Vec<(&'static str, Text)>,
    /// What is wrong when a link holds some other value.
    #[prop(into, optional)]
    problem: Signal<Option<Text>>,
    #[prop(optional)] hide_label: bool,
) -> impl IntoView {
    let (values, options): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let chosen = move || {
        let text = param.text();
        values.read_value().iter().position(|value| text.trim().eq_ignore_ascii_case(value))
    };
    let choose = move |index: usize| param.set(values.get_value()[index]);
    view! {
        <Segments label options chosen choose hide_label />
        <Alert problem />
    }
}

/// A checkbox.
#[component]
pub fn Toggle(
    label: Text,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] set: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <input type="checkbox" prop:checked=move || on.get()
                on:change=move |event| set.run((event_target_checked(&event),)) />
            {label}
        </label>
    }
}
