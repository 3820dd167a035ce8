//! `penney/proof`: teams of gamblers bet on a run of tosses, and their fair bets give Conway's formula.

mod algebra;
mod casino;
mod run;
mod story;

use suckerbet::math::penney::Proof;

use super::coins::label_of;
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::text::messages::penney::{proof as msg, words};
use crate::ui::prelude::*;
use run::Runs;

/// The word with the longer wait wins this race.
const SLOW_WINNER: &str = "THTH,HTHH";

pub fn scene() -> AnyView {
    let visit = Visit::current();
    let pair = Pair::new(SLOW_WINNER);
    let bias = Bias::new();
    let (race, clash) = pair.race(bias);
    let proof = Memo::new(move |_| Proof::new(race.read().as_ref()?));
    let script = Script::released(story::steps, story::released);
    let step = Memo::new(move |_| script.step());
    let runs = Runs::new(race, proof, step);
    let show_slow_winner = Callback::new(move |()| {
        visit
            .undoably(|| [pair.param.within_step(), bias.param].into_iter().for_each(Param::clear));
    });
    let story = script.told_by(move |step| {
        Some(story::tell(proof.read().as_ref()?, runs, show_slow_winner, step))
    });

    let is_playing = Memo::new(move |_| step.get().teams() > 0);
    let ladder = move || proof.read().as_ref().and_then(|proof| casino::ladder(proof, step.get()));
    let algebra = move || proof.read().as_ref().and_then(|proof| algebra::at(proof, step.get()));
    let legend =
        move || if is_playing.get() { t!(msg::legend_casino) } else { t!(msg::legend_algebra) };
    let inputs = move || {
        view! {
            <PairFields words=pair.param.key labels=["A".into(), "B".into()] problem=clash />
            <BiasField />
            <Button label=t!(words::swap) press=move || pair.swap() />
        }
    };
    view! {
        <Scene story class="proof" prose=t!(msg::prose) legend inputs
            summary=move || Text::dotted([pair.summary(), bias.summary()])
            problem=move || pair.problem().or_else(|| bias.problem()).or_else(|| clash.get())
            busy=move || runs.playback.is_running() carries=move || pair.carried()>
            {ladder}
            <Show when=move || is_playing.get()>{casino::view(proof, runs)}</Show>
            {algebra}
        </Scene>
    }
    .into_any()
}

fn labels(proof: &Proof) -> [Text; 2] {
    [0, 1].map(|player| label_of(proof.teams[player].word(), player))
}
