use leptos::prelude::*;

use super::use_frames;
use crate::lesson::drag::Drag;
use crate::lesson::text::Text;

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
    let drag = StoredValue::new(Drag::default());
    let is_dragged = RwSignal::new(false);
    let is_ahead = RwSignal::new(false);
    let follow = move |event: &dyn Fn(&mut Drag) -> Option<u64>| {
        let passed = event(&mut drag.write_value());
        let now = drag.get_value();
        for (signal, is_so) in [(is_dragged, !now.is_settled()), (is_ahead, now.is_holding_back())]
        {
            signal.maybe_update(|was_so| std::mem::replace(was_so, is_so) != is_so);
        }
        passed.into_iter().for_each(|value| set.run((value,)));
    };
    use_frames(is_dragged.into(), move |seconds| follow(&|drag| drag.frame(seconds)));
    view! {
        <input type="range" class:outrunning=move || is_ahead.get() aria-label=move || label.read().plain() min=min max=move || max.get()
            prop:value=move || { max.track(); value.get().to_string() }
            on:input=move |event| follow(&|drag| drag.moved(event_target_value(&event).parse().unwrap_or(min)))
            on:change=move |_| follow(&Drag::let_go) />
    }
}
