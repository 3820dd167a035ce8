use leptos::prelude::*;

use super::field::{Alert, unique_id};
use crate::ui::state::Param;
use crate::ui::text::Text;

/// One of a few values of a key, as a row of buttons.
#[component]
pub fn Choice(
    label: Text,
    param: Param,
    /// Each value as the link writes it, with its label.
    options: Vec<(&'static str, Text)>,
    /// What is wrong when a link holds some other value.
    #[prop(into, optional)]
    problem: Signal<Option<Text>>,
    /// Leaves the label to screen readers, where the options speak for themselves.
    #[prop(optional)]
    hide_label: bool,
    /// Runs after each change.
    #[prop(into, optional)]
    changed: Option<Callback<()>>,
) -> impl IntoView {
    let id = unique_id();
    let option = |(value, label): (&'static str, Text)| {
        let chosen = move || param.text().trim().eq_ignore_ascii_case(value).to_string();
        let choose = move |_| {
            param.set(value);
            changed.inspect(|changed| changed.run(()));
        };
        view! { <button type="button" aria-pressed=chosen on:click=choose inner_html=move || label.markup() /> }
    };
    view! {
        <div class="choice" role="group" aria-labelledby=id.clone()>
            <span id=id.clone() class=if hide_label { "unseen" } else { "label" }>{label}</span>
            <div class="options">{options.into_iter().map(option).collect_view()}</div>
            <Alert problem />
        </div>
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
