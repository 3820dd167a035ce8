//! Sheets of tosses with their streaks marked, and the buttons with which the reader invents one.

use suckerbet::math::penney::{Face, HEADS, Streak, TAILS};

use super::msg;
use crate::lesson::penney::wait::streaks::{HUNDRED, MOST_INVENTED, STREAK, name_of};
use crate::lesson::penney::wait::{Step, Wait, charts};
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

pub fn invented(live: Live<Wait>) -> AnyView {
    let grid = move || {
        let (story, step) = live.at()?;
        if step != Step::Caught {
            return Some(sheet(&story.streaks.invented, MOST_INVENTED, |_| ""));
        }
        let tosses = story.streaks.judged();
        let streak = Streak::longest(&tosses).map_or(0..0, |it| it.start..it.start + it.length);
        Some(sheet(&tosses, MOST_INVENTED, |place| {
            if streak.contains(&place) { "in-streak" } else { "faded" }
        }))
    };
    let plot = move || {
        let story = live.story()?;
        let own = Streak::longest(&story.streaks.judged())?.length;
        Some(charts::streaks(story.streaks.longest.output.as_ref()?, own))
    };
    view! {
        <div class="streaks invented">
            {grid}
            <Show when=move || live.step() == Some(Step::Caught) fallback=move || taps(live)>
                <Chart plot min_height=130.0 />
            </Show>
        </div>
        <Announce text=move || live.story().map(|story| letters(&story.streaks.invented)).unwrap_or_default() />
    }
    .into_any()
}

/// They stay once the sheet is full, so that no other button comes under a tapping finger.
fn taps(live: Live<Wait>) -> AnyView {
    let is_full = Memo::new(move |_| live.story().is_some_and(|story| story.streaks.is_full()));
    let button = |face: Face| {
        view! {
            <button type="button" class="button" data-role=move || (!is_full.get()).then_some("answer")
                aria-disabled=move || is_full.get().to_string() on:click=move |_| live.press(|story, _| story.streaks.tap(face))>
                <span aria-hidden="true">{coin(face, "")}</span>
                {name_of(face)}
            </button>
        }
    };
    view! { <div class="taps">{[HEADS, TAILS].map(button)}</div> }.into_any()
}

pub fn hundred(live: Live<Wait>) -> AnyView {
    let real =
        live.select(|story, step| (step == Step::Likely).then(|| story.streaks.real(HUNDRED)));
    let grid = move || {
        let tosses = real.get().unwrap_or_default();
        let is_in_streak = |place: usize| {
            let mut starts = place.saturating_sub(STREAK - 1)..=place;
            starts.any(|start| tosses[start..].starts_with(&[HEADS; STREAK]))
        };
        sheet(&tosses, HUNDRED, |place| if is_in_streak(place) { "in-streak" } else { "faded" })
    };
    let sought = || (0..STREAK).map(|_| coin(HEADS, "")).collect_view();
    let plot = move || Some(charts::seen_by(live.story()?.streaks.five.output.as_ref()?));
    view! {
        <div class="streaks hundred">
            {grid}
            <Show when=move || real.read().is_some() fallback=move || view! { <p class="coins sought">{sought()}</p> }>
                <Chart plot min_height=130.0 />
            </Show>
        </div>
    }
    .into_any()
}

/// Tosses in rows, with empty slots up to `places`.
fn sheet(tosses: &[Face], places: usize, class: impl Fn(usize) -> &'static str) -> AnyView {
    let place = |place: usize| match tosses.get(place) {
        Some(&face) => coin(face, class(place)),
        None => view! { <span class="coin slot" /> }.into_any(),
    };
    let label = Text::join([t!(msg::toss_count, count = tosses.len()), letters(tosses)], " ");
    view! { <div class="toss-sheet" role="img" aria-label=label>{(0..places).map(place).collect_view()}</div> }
        .into_any()
}
