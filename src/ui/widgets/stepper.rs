use leptos::prelude::*;

use super::{Button, use_beat};
use crate::ui::messages::common as msg;
use crate::ui::state::Script;
use crate::ui::text::{Text, t};

/// The buttons that walk a script: back, next, and all the way by itself.
#[component]
pub fn Stepper(
    script: Script,
    /// Names the next step.
    #[prop(into, default = t!(msg::next).into())]
    next: Signal<Text>,
    /// How long each step lasts when the script plays by itself.
    #[prop(into, default = 1.6.into())]
    seconds: Signal<f64>,
) -> impl IntoView {
    let playing = RwSignal::new(false);
    let advance = move || {
        script.forward();
        playing.set(!script.is_done());
    };
    use_beat(playing.into(), seconds, advance);
    let by_hand = move |step: fn(Script)| {
        playing.set(false);
        step(script);
    };
    let play = move || match (playing.get(), script.is_done()) {
        (true, _) => playing.set(false),
        (false, false) => advance(),
        (false, true) => {
            script.restart();
            playing.set(true);
        }
    };
    let is_empty = move || script.last() == 0;
    view! {
        <Button label=t!(msg::back) press=move || by_hand(Script::back) disabled=move || script.step() == 0 />
        <Button primary=true disabled=is_empty
            label=move || if is_empty() { t!(msg::next) } else if script.is_done() { t!(msg::again) } else { next.get() }
            press=move || by_hand(if script.is_done() { Script::restart } else { Script::forward }) />
        <Button label=move || if playing.get() { t!(msg::pause) } else { t!(msg::play_all) } press=play disabled=is_empty />
        <span class="step-count">{move || t!(msg::position, here = script.step(), total = script.last())}</span>
    }
}
