//! The controls for the app's own coin.

use super::dealer::{Dealer, SECONDS_PER_TOSS};
use super::msg;
use super::plan::BATCH;
use crate::lesson::messages::common;
use crate::ui::prelude::*;

#[component]
pub fn DealerButtons(dealer: Dealer) -> impl IntoView {
    let main = move || -> (Text, fn(Dealer)) {
        if dealer.can_pause() {
            (t!(common::pause), Dealer::pause)
        } else if dealer.is_paused() {
            (t!(msg::resume), Dealer::resume)
        } else {
            (t!(msg::toss), Dealer::toss)
        }
    };
    let cannot_finish = move || !dealer.has_race() || dealer.refusal().is_some();
    view! {
        <Button primary=true label=move || main().0 press=move || main().1(dealer) disabled=move || !dealer.has_race() />
        <Button label=t!(msg::finish) press=move || dealer.finish_game() disabled=cannot_finish />
        <Button label=t!(msg::play_batch, count = BATCH) press=move || dealer.play_batch() disabled=cannot_finish />
    }
}

#[component]
pub fn SpeedField(dealer: Dealer) -> impl IntoView {
    view! {
        <div class="field">
            <span class="label">{t!(msg::speed)}</span>
            <Slider label=t!(msg::speed) min=1 max={SECONDS_PER_TOSS.len() as u64} value=dealer.speed
                set=move |speed: u64| dealer.speed_param.set(speed) />
        </div>
    }
}
