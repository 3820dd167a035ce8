use leptos::prelude::*;

use super::use_frames;
use crate::motion::drag::{Drag, Pace};
use crate::text::Text;
use crate::ui::state::Visit;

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
    let drag = RwSignal::new(Drag::default());
    let visit = Visit::current();
    on_cleanup(move || visit.set_pace(Pace::Still));
    let follow = move |event: &dyn Fn(&mut Drag) -> Option<u64>| {
        let passed = event(&mut drag.write());
        visit.set_pace(drag.read_untracked().pace());
        passed.into_iter().for_each(|value| set.run((value,)));
    };
    let has_begun = Signal::derive(move || drag.read().has_begun());
    use_frames(has_begun, move |seconds| follow(&|drag| drag.frame(seconds)));
    view! {
        <div class="range">
            <input type="range" aria-label=move || label.read().plain() min=min max=move || max.get()
                prop:value=move || { max.track(); value.get().to_string() }
                on:input=move |event| follow(&|drag| drag.moved(event_target_value(&event).parse().unwrap_or(min)))
                on:change=move |_| follow(&Drag::let_go) />
        </div>
    }
}
