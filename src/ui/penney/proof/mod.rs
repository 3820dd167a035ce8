//! `penney/proof`: teams of gamblers bet on a run of tosses, and their fair bets give Conway's formula.

mod algebra;
mod casino;
mod run;

use suckerbet::math::penney::{Proof, Race};

use super::bars::label_of;
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::lesson::messages::{common, penney::proof as msg};
use crate::ui::prelude::*;
use run::Runs;

/// The word with the longer wait wins this race.
const SLOW_WINNER: &str = "THTH,HTHH";

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Act {
    /// The first word's team alone, after this many tosses.
    Opening(u64),
    /// The same game, played to its end.
    Alone,
    Waits,
    /// Both teams, in a game of both words.
    Together,
    Equations,
    Equate,
    Formula,
}

const ACTS: [Act; 10] = {
    use Act::*;
    [
        Opening(0),
        Opening(1),
        Opening(2),
        Opening(3),
        Alone,
        Waits,
        Together,
        Equations,
        Equate,
        Formula,
    ]
};

/// What the parts of the figure read.
#[derive(Clone, Copy)]
struct Model {
    proof: Memo<Option<Proof>>,
    act: Memo<Act>,
    runs: Runs,
}

pub fn scene() -> AnyView {
    let (pair, bias) = (Pair::new(SLOW_WINNER), Bias::new());
    let (race, problem) = pair.race(bias);
    let proof = Memo::new(move |_| Proof::new(race.read().as_ref()?));
    let script = Script::new(|| ACTS.len() - 1);
    let act = Memo::new(move |_| ACTS[script.step()]);
    let runs = Runs::new(race, proof, act);
    let model = Model { proof, act, runs };

    let words = Memo::new(move |_| {
        narrate(model).unwrap_or_else(|| (t!(msg::ask_anyway), Text::default()))
    });
    let is_playing = Memo::new(move |_| act.get() <= Act::Alone || act.get() == Act::Together);
    let figure = move || if is_playing.get() { casino::view(model) } else { algebra::view(model) };
    let legend =
        move || if is_playing.get() { t!(msg::legend_casino) } else { t!(msg::legend_algebra) };
    let lesson =
        move || t!(msg::lesson, a = race.read().as_ref().map_or_else(|| "A".into(), first_word));
    let show_slow_winner = move || [pair.param, bias.param].into_iter().for_each(Param::clear);
    let hides_offer = move || {
        act.get() != Act::Formula || proof.read().as_ref().is_none_or(|p| p.slow_winner().is_some())
    };
    view! {
        <Scene script lesson question=move || words.get().0 legend busy=move || runs.is_busy()>
            <Inputs>
                <PairFields pair labels=["A".into(), "B".into()] problem />
            </Inputs>
            <Stage class="proof">
                <Show when=move || proof.read().is_some() fallback=Waiting>{figure}</Show>
            </Stage>
            <Caption text=move || words.get().1 />
            <div hidden=hides_offer><Button label=t!(msg::offer_slow_winner) press=show_slow_winner /></div>
            <Controls>
                <Stepper script next=move || next_step(act.get()) seconds=3.5 />
                <Settings><BiasField bias /></Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

fn first_word(race: &Race) -> Text {
    label_of(&race.words()[0], 0)
}

fn both_words(proof: &Proof) -> [Text; 2] {
    [0, 1].map(|player| label_of(proof.teams[player].word(), player))
}

/// The question and the caption.
fn narrate(model: Model) -> Option<(Text, Text)> {
    let proof = model.proof.get()?;
    let [a, b] = both_words(&proof);
    let report = || model.runs.shown().map(|run| casino::report(&proof, &run)).unwrap_or_default();
    Some(match model.act.get() {
        Act::Opening(0) => (t!(msg::ask_wait, a = &a), t!(msg::tell_rules, a)),
        Act::Opening(_) => (t!(msg::ask_holdings, a), report()),
        Act::Alone => (t!(msg::ask_fair), report()),
        Act::Waits => (t!(msg::ask_race, a, b), t!(msg::tell_waits)),
        Act::Together => (t!(msg::ask_payouts), report()),
        Act::Equations => (t!(msg::ask_equate), t!(msg::tell_equations)),
        Act::Equate => (t!(msg::ask_formula), t!(msg::tell_equate)),
        Act::Formula => {
            let slow =
                proof.slow_winner().map(|word| t!(msg::tell_slow_winner, word = &[a, b][word]));
            (t!(msg::ask_next), slow.unwrap_or_else(|| t!(msg::tell_formula)))
        }
    })
}

fn next_step(act: Act) -> Text {
    match ACTS.into_iter().find(|&later| later > act) {
        Some(Act::Opening(_)) => t!(msg::next_toss),
        Some(Act::Alone) => t!(msg::next_finish),
        _ => t!(common::next),
    }
}
