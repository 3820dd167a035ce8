//! A chance on a slider beside a figure. It has no field, so it cannot make the figure give way to
//! a message; typing is for the sheet.

use suckerbet::math::{Probability, fraction, to_float};

use crate::ui::prelude::*;

/// The nearest whole percent to the chance in this text, or 0.
pub fn percentage(text: &str) -> u64 {
    text.parse::<Probability>().map_or(0, |it| (to_float(it.value()) * 100.0).round() as u64)
}

#[component]
pub fn Dial(label: Text, #[prop(into)] param: Param) -> impl IntoView {
    let reading = move || param.text().parse::<Probability>().ok().map(|it| percent(it.value()));
    view! {
        <div class="chance-dial">
            {label.clone()}
            <Slider label min=0 max=100 value=move || percentage(&param.text())
                set=move |value: u64| param.set(fraction(value, 100)) />
            <b>{reading}</b>
        </div>
    }
}
