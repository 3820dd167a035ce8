//! `penney/conway`: four overlaps drop into the formula, which reduces to odds and chances.

mod cards;
mod story;
mod working;

use suckerbet::math::penney::{Coin, Conway, Word};

use super::coins::{label_of, players_word};
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::text::messages::penney::{conway as msg, words};
use crate::ui::prelude::*;
use story::Step;

/// The formula, worked for the inputs.
#[derive(Clone, PartialEq)]
struct Model {
    words: [Word; 2],
    coin: Coin,
    conway: Conway,
}

impl Model {
    fn label(&self, player: usize) -> Text {
        label_of(&self.words[player], player)
    }

    /// Which word is A, and which B.
    fn naming(&self) -> Text {
        let [a, b] = [0, 1].map(|player| players_word(&self.words[player], player));
        let are_spelled = a == self.label(0) && b == self.label(1);
        if are_spelled { t!(msg::names, a, b) } else { t!(msg::names_of_long_words) }
    }
}

pub fn scene() -> AnyView {
    let pair = Pair::new("HTH,HHT");
    let bias = Bias::new();
    let (_, clash) = pair.race(bias);
    let model = Memo::new(move |_| {
        let words = pair.words()?;
        let coin = bias.coin()?;
        Some(Model { conway: Conway::new(&words[0], &words[1], &coin).ok()?, words, coin })
    });
    let script = Script::released(story::steps, story::released);
    let story = script.told_by(move |step| Some(story::tell(model.read().as_ref()?, step)));

    let figure = move || {
        let model = model.get()?;
        let step = script.step();
        Some(view! {
            <div class="correlations">{(0..4).map(|index| cards::card(&model, index, step)).collect_view()}</div>
            <div class="working">{working::at(&model, step)}</div>
        })
    };
    let prose = move || {
        let weights = model.read().as_ref().map(working::why_weights_differ).unwrap_or_default();
        Text::paragraphs([t!(msg::prose), weights])
    };
    let inputs = move || {
        view! {
            <PairFields pair labels=["A".into(), "B".into()] problem=clash />
            <BiasField bias />
            <Button label=t!(words::swap) press=move || pair.swap() />
        }
    };
    view! {
        <Scene story class="conway" prose legend=t!(msg::legend) inputs
            summary=move || Text::dotted([pair.summary(), bias.summary()])
            problem=move || pair.problem().or_else(|| bias.problem()).or_else(|| clash.get())
            table=move || model.read().as_ref().map(cards::table) carries=move || pair.carried()>
            {figure}
        </Scene>
    }
    .into_any()
}
