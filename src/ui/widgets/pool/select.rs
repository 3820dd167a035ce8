//! A drop-down list, for a choice that has no room for a row of buttons.

use leptos::prelude::*;

use crate::text::Text;

#[component]
pub fn Select(
    /// For screen readers.
    label: Text,
    options: Vec<Text>,
    /// The place of the chosen option.
    #[prop(into)]
    chosen: Signal<usize>,
    #[prop(into)] choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = |(index, name): (usize, Text)| {
        view! { <option value=index prop:selected=move || chosen.get() == index>{move || name.plain()}</option> }
    };
    let change =
        move |event| _ = event_target_value(&event).parse().map(|index| choose.run((index,)));
    view! {
        <select aria-label=label on:change=change>{options.into_iter().enumerate().map(option).collect_view()}</select>
    }
}
