//! The steps of the scene, and the buttons that start and stop a run.

use super::narration::{amount, games_to_play};
use super::run::{Phase, Run};
use crate::lesson::messages::{common, penney::simulate as msg};
use crate::ui::prelude::*;

/// Where a clicker stops on the way to the last game.
const STOPS: [u64; 5] = [0, 10, 1000, 1_000_000, 1_000_000_000];

/// How many games each step plays up to.
pub fn stops(games: u64) -> Vec<u64> {
    STOPS.into_iter().filter(|&stop| stop < games).chain([games]).collect()
}

#[component]
pub fn RunButtons(
    run: Run,
    script: Script,
    seed: Seed,
    /// Holds the number of games at which the run was stopped.
    stopped: Param,
    /// How many games were asked for; 0 if they cannot be played.
    games: Memo<u64>,
) -> impl IntoView {
    let is_under_way = move || run.phase.get() != Phase::Resting;
    let is_over = move || games.get() > 0 && (script.is_done() || stopped.is_set());
    let next_stop = move || {
        stops(games.get()).get(script.step() + 1).copied().filter(|&stop| stop < games.get())
    };
    let reset = move || {
        script.restart();
        seed.renew();
        run.rewind();
    };

    let main_label = move || match run.phase.get() {
        Phase::Running => t!(common::pause),
        Phase::Paused | Phase::Failed(_) => t!(msg::resume),
        Phase::Resting if games.get() == 0 => t!(msg::play),
        Phase::Resting if is_over() => t!(msg::play_again),
        Phase::Resting => t!(msg::play_all, games = games_to_play(games.get())),
    };
    let main = move || match run.phase.get() {
        Phase::Running => run.pause(),
        Phase::Paused | Phase::Failed(_) => run.resume(),
        Phase::Resting => {
            if is_over() {
                reset();
            }
            script.go_to(usize::MAX);
        }
    };
    let other_label = move || match next_stop() {
        _ if is_under_way() => t!(msg::stop),
        Some(stop) if !is_over() => t!(msg::play_up_to, games = amount(stop)),
        _ => t!(common::reset),
    };
    let other = move || match next_stop() {
        _ if is_under_way() => {
            stopped.set(run.games());
            run.resume();
        }
        Some(_) if !is_over() => script.forward(),
        _ => reset(),
    };
    view! {
        <Button primary=true label=main_label press=main disabled=move || games.get() == 0 />
        <Button label=other_label press=other disabled=move || games.get() == 0 />
    }
}
