//! The seesaw, with a block for each win, as tall as the lead that it gives.

use suckerbet::math::{fraction, to_float};

use super::gambler::amount;
use super::msg;
use crate::lesson::penney::proof::seesaw::{Load, SHARE, WHOLE};
use crate::lesson::penney::proof::{Proof, Step};
use crate::ui::prelude::*;

/// More wins than this are one solid pile.
const MOST_BLOCKS: u64 = 30;

/// What the seesaw shows at a step.
#[derive(Clone, PartialEq)]
struct Picture {
    wins: [u64; 2],
    load: Load,
    captions: [Text; 2],
    reading: Text,
    is_level: bool,
}

fn picture(proof: &Proof, step: Step, played: [u64; 2]) -> Picture {
    let seesaw = if step == Step::Seesaw { proof.seesaw.clone() } else { proof.seesaw.levelled() };
    let wins = if step == Step::Games { played } else { seesaw.wins };
    let is_level = step != Step::Games && seesaw.is_level();
    let labels = proof.labels();
    let caption = |side: usize| {
        let lead = amount(&proof.lead(side, step));
        let pile = t!(msg::pile_of, count = wins[side], word = &labels[side]);
        Text::join([pile.classed("line"), t!(msg::each, lead).classed("line hint")], " ")
    };
    let reading = match step {
        Step::Games if wins == [0, 0] => Text::default(),
        Step::Games => {
            let lead = to_float(&proof.amount(&proof.casino.lead_per_game(wins), step));
            t!(
                msg::per_game,
                lead = rounded(lead.abs(), 2).toned(Tone::Player(usize::from(lead < 0.0)))
            )
        }
        _ if is_level => t!(msg::level_at, odds = odds(&proof.casino.odds.recip())),
        _ if wins == [0, 0] => Text::default(),
        _ => t!(msg::not_level),
    };
    let mut load = Load::new(&proof.casino, wins);
    if is_level {
        // The nearest share out of a hundred stands for the exact one.
        load.tilt = 0.0;
    }
    Picture { wins, load, captions: [0, 1].map(caption), reading, is_level }
}

#[component]
pub fn Seesaw(live: Live<Proof>, #[prop(into)] wins: Signal<[u64; 2]>) -> impl IntoView {
    let picture = live.select(move |proof, step| Some(picture(proof, step, wins.get())));
    let part =
        move |part: fn(&Picture) -> Text| picture.read().as_ref().map(part).unwrap_or_default();
    let pile = move |side: usize| {
        let blocks =
            Memo::new(move |_| match picture.read().as_ref().map_or(0, |it| it.wins[side]) {
                few @ ..=MOST_BLOCKS => few,
                _ => 1,
            });
        let height =
            move || css_share(picture.read().as_ref().map_or(0.0, |it| it.load.heights[side]));
        view! {
            <div class=format!("pan {}", Tone::Player(side).class())>
                <div class="blocks" style:height=height>
                    <For each=move || 0..blocks.get() key=|block| *block children=|_| view! { <i /> } />
                </div>
            </div>
        }
    };
    let is_piled =
        live.select(|proof, step| (step == Step::Seesaw).then_some(proof.seesaw.is_piled));
    let side = move |side: usize| {
        let word =
            move || live.story().map(|proof| proof.labels()[side].clone()).unwrap_or_default();
        let change = move |by: i64| live.press(|proof, _| proof.seesaw.pile(side, by));
        view! {
            <div class=format!("side {}", Tone::Player(side).class())>
                <p>{move || picture.read().as_ref().map(|it| it.captions[side].clone())}</p>
                <Show when=move || is_piled.get() == Some(true)>
                    <div class="stepper">
                        <button type="button" class="button" aria-label=move || t!(msg::take_win, word = word()).plain() on:click=move |_| change(-1)>"−"</button>
                        <button type="button" class="button add" aria-label=move || t!(msg::add_win, word = word()).plain() on:click=move |_| change(1)>{t!(msg::one_more)}</button>
                    </div>
                </Show>
            </div>
        }
    };
    let share = move || live.story().map_or(0, |proof| proof.seesaw.wins[0]);
    let tilt = move || {
        format!("--tilt:{}", css_number(picture.read().as_ref().map_or(0.0, |it| it.load.tilt)))
    };
    view! {
        <div class="seesaw" class:level=move || picture.read().as_ref().is_some_and(|it| it.is_level) style=tilt>
            <div class="plank" aria-hidden="true">{pile(0)} {pile(1)}</div>
            <p class="reading" role="status">{move || part(|it| it.reading.clone())}</p>
            <span class="pivot" />
            {side(0)} {side(1)}
            <Show when=move || is_piled.get() == Some(false)>
                <Slider label=move || t!(msg::share_of_wins, share = percent(&fraction(share(), WHOLE))) min=0 max=WHOLE value=share
                    set=move |share: u64| live.run(Act::new().set(SHARE, share)) />
            </Show>
        </div>
    }
}
