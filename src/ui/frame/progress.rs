//! Where the reader is: a bar for each scene of the section, filled up to the present step.

use leptos::prelude::*;

use super::narrator::Narrator;
use crate::text::messages::shell as msg;
use crate::text::t;
use crate::ui::widgets::css_share;

#[component]
pub fn Progress(narrator: Narrator) -> impl IntoView {
    let steps = narrator.steps();
    let section = untrack(|| narrator.route.section());
    let here = untrack(|| narrator.route.place_in(&section)).unwrap_or(0);
    let bar = move |index: usize| {
        let filled = move || match index.cmp(&here) {
            std::cmp::Ordering::Less => 1.0,
            std::cmp::Ordering::Equal => (steps.place() + 1) as f64 / steps.count() as f64,
            std::cmp::Ordering::Greater => 0.0,
        };
        view! { <span><span style=move || format!("width:{}", css_share(filled())) /></span> }
            .into_any()
    };
    let scenes = section.len();
    let label = move || {
        let step = steps.place() + 1;
        t!(msg::place, scene = here + 1, scenes, step, steps = steps.count()).plain()
    };
    view! { <div class="progress" role="img" aria-label=label>{(0..scenes).map(bar).collect_view()}</div> }
}
