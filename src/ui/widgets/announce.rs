use leptos::prelude::*;

use crate::text::Text;
use crate::ui::browser::Timer;
use crate::ui::reactive::changing;

const QUIET_MILLISECONDS: f64 = 900.0;

/// Tells a screen reader what the figure has just shown the eye, once it has stood still for a
/// moment, so that fast play makes no flood.
#[component]
pub fn Announce(#[prop(into)] text: Signal<Text>) -> impl IntoView {
    let text = Memo::new(move |_| text.get());
    let spoken = RwSignal::new(String::new());
    let quiet = Timer::new();
    Effect::new(move |earlier: Option<()>| {
        let words = text.read().plain();
        if earlier.is_some() {
            // What was said before is no longer true.
            spoken.maybe_update(|spoken| !std::mem::take(spoken).is_empty());
            quiet.start(QUIET_MILLISECONDS, move || spoken.set(words));
        }
    });
    view! { <p class="unseen" role="status">{changing(move || spoken.get())}</p> }
}
