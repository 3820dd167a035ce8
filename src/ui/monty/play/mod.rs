//! `monty/play`: rounds by hand, then hundreds, against a host and against his ignorant stand-in.

mod cases;
mod class;
mod crowd;
mod model;
mod preview;
mod scores;
mod story;

use std::sync::Arc;

use suckerbet::input::read_count;
use suckerbet::math::Rng;
use suckerbet::math::monty::{Door, Game, Host, Move, Prior, Stage};

use super::doors::DoorRow;
use super::hosts;
use super::rounds::{self, Record};
use super::setup::{Setup, SetupFields};
use crate::lesson::pool::pool_table;
use crate::text::messages::monty::play as msg;
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;
use model::{HostGame, Model};
use preview::Preview;
use story::{Step, Who};

const BULK_GAMES: u64 = 1000;

pub fn scene() -> AnyView {
    let setup = Setup::new();
    let seed = Seed::new();
    let opens_key = Param::subject("opens", "");
    setup.tie_to_doors([opens_key]);
    let opens = opens_key.read(move |text| {
        let most = setup.doors().unwrap_or(Door::MAX) as u64 - 2;
        match text.trim() {
            "" => Ok(most),
            _ => read_count(text, 1..=most).map_err(count_problem),
        }
    });
    let game = move |host: Host| {
        let game = Game::new(host, Prior::even(setup.doors()?).ok()?).ok()?;
        game.opening(opens.get().ok()? as usize).ok()
    };
    let own = HostGame::new(Record::released(story::cue), move || {
        Some((game(setup.host()?)?, seed.get()))
    });
    // With the same seed, the reader would know where his cars are.
    let stand_in = HostGame::new(Record::new("rematch"), move || {
        Some((game(Host::Ignorant)?, Rng::stream(seed.get(), u64::MAX).bits()))
    });
    let preview =
        Preview::new(setup, move |name| Some((game(setup.host_named(name)?)?, seed.get())));
    let studio = move |who| if who == Who::Host { own } else { stand_in };

    let visit = Visit::current();
    let desks = Desks::new(Param::progress("desks", ""));
    provide_context(class::Class { desks, game: own });
    let has_class = move || visit.mode() == Mode::Present || !desks.is_empty();
    let script = Script::released(
        move || story::steps(own.model().as_deref(), has_class()),
        story::released,
    );
    let story = script.told_by(move |step| story::tell(studio(step.who()), step, has_class()));
    let present = move || studio(script.step().who());
    let is_playing = Memo::new(move |_| matches!(script.step(), Step::Round(_)));
    let picture = move || {
        let step = script.step();
        let model = present().model()?;
        Some(match step {
            Step::Round(_) => return None,
            Step::Guess(_) => scores::offer(&model),
            Step::Many(_) | Step::Aside(_) => crowd::draw(&model, matches!(step, Step::Aside(_))),
            Step::Class => fetched(loader!(class, class::draw, extras)),
            Step::Why(Who::Host) if model.is_textbook() => cases::draw(),
            Step::Why(Who::Host) => scores::shares(&[&*model]),
            Step::Why(Who::StandIn) => scores::shares(&[&*own.model()?, &*model]),
            Step::Scores => results(own, preview, model, script),
        })
    };

    let inputs = move || {
        view! {
            <SetupFields setup pick=Door::FIRST />
            <Show when=move || setup.doors() != Some(3) || opens_key.is_set()>
                <CountField label=t!(msg::opens) param=opens_key reading=opens />
            </Show>
        }
    };
    let summary = move || {
        let opens = opens.get().ok().filter(|_| opens_key.is_set());
        let opens = opens.map(|count| t!(msg::opens_count, count)).unwrap_or_default();
        let is_stand_in = script.step().who() == Who::StandIn;
        let host = if is_stand_in { t!(msg::stand_in) } else { setup.summary(preview.host()) };
        Text::dotted([host, opens])
    };
    let table = move || match script.step() {
        Step::Class => (!desks.is_empty()).then(|| pool_table(&desks.pool.read(), class::labels())),
        _ => present().model().as_deref().map(scores::export),
    };
    view! {
        <Scene story class="monty-play" prose=t!(msg::prose) legend=t!(msg::legend) inputs summary
            problem=move || setup.problem().or(opens.get().err()).or_else(|| own.problem()).or_else(|| stand_in.problem())
            table>
            <Show when=move || is_playing.get() fallback=move || picture>
                <Round studio=Signal::derive(present) />
            </Show>
            <Alert problem=move || present().refusal() />
        </Scene>
    }
    .into_any()
}

#[component]
fn Round(studio: Signal<HostGame>) -> impl IntoView {
    let model = move || studio.get().model();
    let stage = move || model().map_or(Stage::Closed, |model| model.session.stage());
    view! {
        {move || model().map(|model| hosts::introduction(model.host()))}
        <DoorRow min_height=110.0 asks=move || stage() == Stage::Closed
            wall=move || model().map(|model| rounds::wall(&model.session)).unwrap_or_default()
            press=move |door: Door| studio.get().play(rounds::door_move(stage(), door)) />
    }
}

/// Every result, and the ways to play on against the link's own host.
fn results(studio: HostGame, preview: Preview, own: Arc<Model>, script: Script<Step>) -> AnyView {
    let faces = preview.faces(own.host());
    let by_hand = move || script.go_to(Step::Round(Who::Host));
    let scores = move || {
        let model = preview.model().unwrap_or_else(|| own.clone());
        let plot = Some(scores::plot(&model));
        view! {
            {scores::table(&model)}
            <div class="trend"><Chart min_height=110.0 plot /></div>
        }
    };
    view! {
        {faces}
        {scores}
        <div class="row" class:away=move || preview.host().is_some()>
            <Button label=t!(msg::bulk, games = BULK_GAMES) press=move || studio.play(Move::Bulk(BULK_GAMES)) />
            <Button label=t!(msg::by_hand) press=by_hand />
        </div>
    }
    .into_any()
}
