//! What a real coin's tosses have come to, and the ways to enter them.

use suckerbet::math::penney::{self, Die, HEADS, TAILS};

use super::{Stage, msg};
use crate::lesson::penney::play::real_coin::{self, MAX_TOSSES, RealCoin, TOSSES, read_tosses};
use crate::lesson::penney::play::{Play, Step};
use crate::text::coins::letters;
use crate::ui::part::{Loader, loader};
use crate::ui::prelude::*;

/// It comes with the sheet, where the real coin is switched on.
pub const MOVES: Loader = loader!(real_moves, moves, extras);

fn moves() -> AnyView {
    let Stage { live, real, .. } = expect_context();
    let press = move |act: fn(&RealCoin) -> Act| {
        live.run(real.get_untracked().as_ref().map(act).unwrap_or_default())
    };
    let count = move || real.read().as_ref().map_or(0, |real| real.all.len());
    let is_full = move || count() >= MAX_TOSSES;
    view! {
        <p class="hint">{move || real.read().as_ref().map(RealCoin::results)}</p>
        <Show when=move || real.read().as_ref().is_some_and(|real| real.replayed().is_none())>
            <div class="moves">
                <Button label=t!(msg::enter_heads) press=move || press(|real| real.enter(HEADS)) disabled=is_full />
                <Button label=t!(msg::enter_tails) press=move || press(|real| real.enter(TAILS)) disabled=is_full />
                <Button label=t!(msg::erase) press=move || press(RealCoin::erase) disabled=move || count() == 0 />
            </div>
            <Show when=is_full><p class="hint">{t!(msg::too_many_tosses, limit = MAX_TOSSES)}</p></Show>
        </Show>
    }
    .into_any()
}

#[component]
pub fn RealCoinFields(live: Live<Play>) -> impl IntoView {
    let key = Param::of(TOSSES);
    let switch = move |on: bool| {
        let act = real_coin::switch(on);
        live.run(if on && !untrack(|| live.is_at_end()) { act.go_to(Step::Match) } else { act });
    };
    let tosses = reading(read_tosses);
    let to_link =
        |text: String| penney::read_tosses(&text).ok().map(|it| Die::fair_coin().spell(&it));
    let to_field =
        |text: String| penney::read_tosses(&text).ok().map(|tosses| letters(&tosses).plain());
    let read_as = move || t!(msg::tosses_read, count = tosses.get().unwrap_or_default().len());
    view! {
        <Toggle label=t!(msg::real_coin) on=move || key.is_set() set=switch />
        <Show when=move || key.is_set()>
            <div on:input=move |_| live.run(real_coin::show_all())>
                <Field label=t!(msg::tosses) param=key problem=problem_of(tosses) read_as to_link to_field class="wide" />
            </div>
        </Show>
    }
}
