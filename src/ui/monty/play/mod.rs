//! The figure and the fields of `monty/play`.

mod cases;
mod class;
mod crowd;
mod scores;

use suckerbet::math::monty::{Door, Move, Stage};

use super::doors::DoorRow;
use super::hosts::introduction;
use super::rounds::FullLogAlert;
use super::setup::{SetupFields, host_choice};
use crate::lesson::monty::play::{BULK_GAMES, OPENS, Play, Step, Who, read_opens};
use crate::lesson::monty::rounds;
use crate::lesson::monty::setup::read_doors;
use crate::text::messages::monty::play as msg;
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<Play>::open();
    provide_context(live);
    let step = live.select(|_, step| Some(step));
    let figure = move || {
        Some(match step.get()? {
            Step::Round(_) | Step::Guess(_) => view! { <Studio live /> }.into_any(),
            Step::Class => fetched(loader!(class, class::draw, extras)),
            Step::Scores => view! { <Results live /> }.into_any(),
            step @ (Step::Many(_) | Step::Aside(_)) => {
                crowd::draw(live.story()?.shown(step), matches!(step, Step::Aside(_)))
            }
            Step::Why(who) => reason(&*live.story()?, who),
        })
    };
    let inputs = || {
        let has_choice = reading(|link| read_doors(link) != Ok(3) || link.is_set(OPENS));
        view! {
            <SetupFields tied_to_doors=&[OPENS] pick=Door::FIRST />
            <Show when=move || has_choice.get()>
                <CountField label=t!(msg::opens) param=OPENS reading=reading(read_opens) />
            </Show>
        }
    };
    let table = move || live.at().and_then(|(play, step)| play.table(step));
    view! {
        <Scene story=live class="monty-play" prose=t!(msg::prose) legend=t!(msg::legend) inputs table>
            {figure}
            <FullLogAlert />
        </Scene>
    }
    .into_any()
}

/// The host and his doors: in play, or standing still at an offer.
#[component]
fn Studio(live: Live<Play>) -> impl IntoView {
    let host = live.select(|play, step| Some(play.shown(step).host()));
    let wall = live.select(|play, step| match step {
        Step::Round(_) => Some(rounds::wall(&play.shown(step).session)),
        _ => Some(play.shown(step).offer()),
    });
    let asks = move || {
        live.at().is_some_and(|(play, step)| {
            matches!(step, Step::Round(_)) && play.shown(step).session.stage() == Stage::Closed
        })
    };
    view! {
        {move || host.get().map(introduction)}
        <DoorRow min_height=110.0 asks wall=move || wall.get().unwrap_or_default()
            press=move |door: Door| live.press(|play, step| play.press_door(step, door)) />
    }
}

fn reason(play: &Play, who: Who) -> AnyView {
    let [own, present] = [Who::Host, who].map(|who| &*play.game(who).model);
    match who {
        Who::Host if own.is_textbook() => cases::draw(),
        Who::Host => scores::shares(&[own]),
        Who::StandIn => scores::shares(&[own, present]),
    }
}

/// Every result, and the ways to play on against the link's own host.
#[component]
fn Results(live: Live<Play>) -> impl IntoView {
    let faces = live.select(|play, _| Some(play.faces()));
    let model = live.select(|play, _| Some(play.shown(Step::Scores).clone()));
    let is_shown = move |name| model.read().as_ref().is_some_and(|model| model.host() == name);
    let show = move |name| live.press(|play, _| play.show_host(name));
    let play_more = move || live.press(|play, _| play.game(Who::Host).play(Move::Bulk(BULK_GAMES)));
    view! {
        {move || faces.get().map(|faces| host_choice(faces, is_shown, show))}
        {move || model.get().as_deref().map(scores::table)}
        <div class="trend"><Chart min_height=110.0 plot=move || model.get().as_deref().map(scores::plot) /></div>
        <div class="row" class:away=move || live.story().is_some_and(|play| play.preview.is_some())>
            <Button label=t!(msg::bulk, games = BULK_GAMES) press=play_more />
            <Button label=t!(msg::by_hand) press=move || live.run(Act::new().go_to(Step::Round(Who::Host))) />
        </div>
    }
}
