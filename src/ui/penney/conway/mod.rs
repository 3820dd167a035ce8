//! `penney/conway`: four correlations drop into the formula, which reduces to odds and chances.

mod cards;
mod working;

use suckerbet::math::penney::{Coin, Conway, Word};
use suckerbet::math::to_float;

use super::coins::players_word;
use super::words::{Bias, BiasField, Pair, PairFields, link_to};
use crate::ui::messages::penney::conway as msg;
use crate::ui::prelude::*;

/// Steps 1 to 4 each bring one correlation. These follow.
const SUBTRACTED: usize = 5;
const DIVIDED: usize = 6;
const SHARED_OUT: usize = 7;

/// The formula for two words, at one step of the script.
#[derive(Clone, PartialEq)]
struct Derivation {
    words: [Word; 2],
    coin: Coin,
    conway: Conway,
    step: usize,
}

pub fn scene() -> AnyView {
    let (pair, bias) = (Pair::new("HTH,HHT"), Bias::new());
    let (race, problem) = pair.race(bias);
    let script = Script::new(move || if race.read().is_some() { SHARED_OUT } else { 0 });
    let solved = Memo::new(move |_| {
        let (words, coin) = (pair.words()?, bias.coin()?);
        let conway = Conway::new(&words[0], &words[1], &coin).ok()?;
        Some(Derivation { words, coin, conway, step: 0 })
    });
    let derivation =
        Memo::new(move |_| solved.get().map(|solved| Derivation { step: script.step(), ..solved }));
    let tell = move |say: fn(&Derivation) -> Text| {
        move || derivation.read().as_ref().map(say).unwrap_or_default()
    };
    let question =
        move || derivation.read().as_ref().map_or_else(|| t!(msg::question_any), working::question);
    let next = move || match script.step() + 1 {
        SUBTRACTED => t!(msg::subtract),
        DIVIDED => t!(msg::divide),
        SHARED_OUT => t!(msg::to_chances),
        _ => t!(msg::next_number),
    };
    let figure = move || derivation.read().as_ref().map_or_else(|| Waiting().into_any(), figure);
    let table = move || derivation.read().as_ref().map(cards::table);

    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend) table>
            <Inputs>
                <PairFields pair labels=[Text::from("A"), Text::from("B")] problem />
            </Inputs>
            <Stage class="conway">{figure}</Stage>
            <Caption text=tell(working::caption) />
            <Controls>
                <Stepper script next seconds=2.4 />
                <Settings>
                    <BiasField bias />
                    <Button label=t!(msg::swap) press=move || pair.swap() />
                    {move || solved.get().map(|solved| {
                        view! { <SceneLink to=link_to("penney/play", &solved.words, &solved.coin) label=t!(msg::play) class="button" /> }
                    })}
                </Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

fn figure(derivation: &Derivation) -> AnyView {
    let change = working::what_changed(derivation);
    view! {
        {(!change.is_empty()).then(|| view! { <p class="change">{change}</p> })}
        <div class="correlations">{(0..4).map(|index| cards::card(derivation, index)).collect_view()}</div>
        <p class="formula working">{working::formula(derivation)}</p>
        <div class="chances">{(derivation.step == SHARED_OUT).then(|| chances(derivation))}</div>
    }
    .into_any()
}

fn chances(derivation: &Derivation) -> AnyView {
    let chance_of = |player: usize| &derivation.conway.chances[player];
    let part = |player: usize| {
        view! { <span class=Tone::Player(player).class() style=format!("width:{}%", 100.0 * to_float(chance_of(player))) /> }
    };
    let label = |player: usize| {
        let value =
            chance(chance_of(player)).named(&format!("win:{}", player + 1), chance_of(player));
        t!(
            msg::wins,
            word = players_word(&derivation.words[player], player),
            chance = value.toned(Tone::Player(player))
        )
    };
    view! {
        <div class="share-bar">{part(0)} {part(1)}</div>
        <p class="exact-chances">{label(0)} {label(1)}</p>
    }
    .into_any()
}
