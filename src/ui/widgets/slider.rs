use leptos::prelude::*;

use crate::text::Text;
use crate::ui::browser::Timer;
use crate::ui::state::Visit;

/// A thumb that has not moved for so many milliseconds is at rest.
const REST: f64 = 200.0;

/// Browsers report a drag once a frame, and each value is drawn in that frame.
#[component]
pub fn Slider(
    /// For screen readers. What stands beside the slider names it for the eye.
    #[prop(into)]
    label: Signal<Text>,
    min: u64,
    #[prop(into)] max: Signal<u64>,
    #[prop(into)] value: Signal<u64>,
    #[prop(into)] set: Callback<(u64,)>,
) -> impl IntoView {
    let visit = Visit::current();
    // A click or a key press is a single move, and no drag.
    let has_just_moved = StoredValue::new(false);
    let resting = Timer::new();
    let rest = move || {
        has_just_moved.try_set_value(false);
        visit.set_dragging(false);
    };
    let moved = move |event| {
        visit.set_dragging(has_just_moved.get_value());
        has_just_moved.set_value(true);
        resting.start(REST, rest);
        set.run((event_target_value(&event).parse().unwrap_or(min),));
    };
    on_cleanup(rest);
    view! {
        <div class="range">
            <input type="range" aria-label=move || label.read().plain() min=min max=move || max.get()
                prop:value=move || { max.track(); value.get().to_string() }
                on:input=moved on:change=move |_| rest() />
        </div>
    }
}
