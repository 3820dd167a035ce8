//! What each step shows.

use suckerbet::math::to_float;

use super::board::{board, equation};
use super::{SECONDS_PER_TOSS, msg};
use crate::lesson::penney::apart::{Apart, Model, Step};
use crate::lesson::penney::variants::Played;
use crate::ui::penney::coins::coins;
use crate::ui::penney::tape::Tape;
use crate::ui::penney::variants::{Play, Rules, other_rules, split_bar};
use crate::ui::prelude::*;

pub fn at(model: Solved<Model>, step: Step, play: Play, live: Live<Apart>) -> AnyView {
    let brink = model.brink();
    match step {
        Step::Guess => players(&model),
        Step::One => tapes(model, play),
        Step::Many => play.batch(model.names.clone()),
        Step::Positions => working(board(&model, [0, 0].into(), None), ().into_any()),
        Step::Brink => working(board(&model, brink.into(), None), ().into_any()),
        Step::Ways => working(board(&model, brink.into(), None), equation(&model, brink, false)),
        Step::Solved => {
            let position =
                Memo::new(move |_| live.story().map(|story| story.picked).unwrap_or_default());
            let board = board(&model, position.into(), Some(live));
            working(board, (move || equation(&model, position.get(), true)).into_any())
        }
        Step::Winner => {
            (together(&model), titled(t!(msg::two_coins), split_bar(&model.split, &model.names)))
                .into_any()
        }
        Step::Waits => waits(&model),
        Step::Yours => view! {
            <div class="findings">{split_bar(&model.split, &model.names)} {waits(&model)}</div>
            {other_rules(Rules::Apart, &model.words, &model.coin)}
        }
        .into_any(),
    }
}

/// The board keeps its place, whether or not an equation stands by it.
fn working(board: AnyView, equation: AnyView) -> AnyView {
    view! { <div class="board-and-ways">{board} {equation}</div> }.into_any()
}

fn titled(title: Text, figure: AnyView) -> AnyView {
    view! { <div><p class="hint">{title}</p>{figure}</div> }.into_any()
}

/// Each word, with its own coin still to be tossed.
fn players(model: &Model) -> AnyView {
    let letters = model.words[0].letters().max(model.words[1].letters());
    let player = |player: usize| {
        view! {
            <div class=format!("own-coin {}", Tone::Player(player).class()) style=format!("--letters:{letters}")>
                {coins(model.words[player].faces())}
                <span class="hint">{t!(msg::own_coin)} <span class="coin slot">"?"</span></span>
            </div>
        }
    };
    (player(0), player(1)).into_any()
}

fn tapes(model: Solved<Model>, play: Play) -> AnyView {
    let races = model.apart.alone().clone();
    let names = model.names.clone();
    let tapes = Memo::new(move |_| {
        let Played { seed, index } = play.played.get();
        model.tapes(seed, index, play.shown.get())
    });
    let tape = |player: usize| {
        let race = races[player].clone();
        let table =
            Signal::derive(move || Some((race.clone(), tapes.read().games()[player].clone())));
        view! {
            <div class=format!("own-tape {}", Tone::Player(player).class())>
                <p>{names[player].clone()}</p>
                <Tape table paired=true owner=player flight_seconds=SECONDS_PER_TOSS * 0.6 />
            </div>
        }
    };
    (tape(0), tape(1)).into_any()
}

/// The same words on one coin, for comparison.
fn together(model: &Model) -> Option<AnyView> {
    let chances = model.together.as_ref()?;
    let share = |player: usize| Share {
        tone: Tone::Player(player),
        length: to_float(&chances[player]),
        label: percent(&chances[player]),
    };
    let bar = view! { <div class="one-coin"><ShareBar shares=vec![share(0), share(1)] /></div> };
    Some(titled(t!(msg::one_coin), bar.into_any()))
}

fn waits(model: &Model) -> AnyView {
    let longest = (&model.waits[0]).max(&model.waits[1]);
    let bar = |player: usize| {
        let wait = &model.waits[player];
        Bar::new(
            model.names[player].clone(),
            Tone::Player(player),
            to_float(&(wait / longest)),
            about(wait, 4),
        )
    };
    view! { <Bars bars=vec![bar(0), bar(1)] caption=t!(msg::mean_wait) /> }.into_any()
}
