//! `penney/apart`: each player tosses a coin of their own, in step.

mod board;
mod figure;
mod story;

use std::sync::Arc;

use suckerbet::math::penney::{Apart, ApartOdds, Coin, Race, Split, Tapes, Word};
use suckerbet::math::{Fraction, to_float};

use super::coins::label_of;
use super::variants::{Names, Play, Round, split_table};
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::motion::clock::Pace;
use crate::text::messages::penney::apart as msg;
use crate::ui::jobs::{Latest, Outcome};
use crate::ui::prelude::*;

const SECONDS_PER_TOSS: f64 = 0.6;
const PATIENT_TOSSES: u64 = 10;
/// The batches on offer, and the tosses that one may be expected to take.
const BATCHES: [u64; 3] = [1000, 100, 10];
const BATCH_TOSSES: f64 = 100_000.0;
/// A hundred times the longest mean that is played, so that no game is ever seen to be cut short.
const MAX_TOSSES: u64 = 1_000_000;

/// The game, solved.
#[derive(Clone, PartialEq)]
struct Model {
    apart: Apart,
    words: [Word; 2],
    names: Names,
    coin: Coin,
    odds: Arc<ApartOdds>,
    split: Split,
    waits: [Fraction; 2],
    /// The words' chances on one coin, if they can race there.
    together: Option<Vec<Fraction>>,
}

impl Model {
    fn new(Outcome { job: apart, output: odds }: Outcome<Apart>) -> Option<Self> {
        let words = apart.alone().each_ref().map(|race| race.words()[0].clone());
        let die = apart.alone()[0].die();
        Some(Self {
            names: [0, 1].map(|player| label_of(&words[player], player)),
            coin: die.coin()?.clone(),
            split: odds.split(),
            waits: apart.alone().each_ref().map(|race| race.solve().length),
            together: Race::new(die.clone(), words.to_vec()).ok().map(|race| race.solve().chances),
            words,
            odds,
            apart,
        })
    }

    /// How many games a batch has; `None` if they take too long to play.
    fn batch(&self) -> Option<u64> {
        let shorter_wait = to_float((&self.waits[0]).min(&self.waits[1]));
        BATCHES.into_iter().find(|&games| games as f64 * shorter_wait <= BATCH_TOSSES)
    }

    /// A game after so many tosses, or at its end if that comes sooner.
    fn tapes(&self, seed: u64, index: u64, tosses: u64) -> Tapes {
        let mut tapes = Tapes::new(&self.apart, seed, index);
        while tapes.finish().is_none() && tapes.games()[0].length() < tosses {
            tapes.toss();
        }
        tapes
    }

    /// The position in which each word needs one more letter.
    fn brink(&self) -> [usize; 2] {
        self.words.each_ref().map(|word| word.letters() - 1)
    }
}

pub fn scene() -> AnyView {
    let pair = Pair::new("HTH,HHT");
    let bias = Bias::new();
    let too_long = Signal::derive(move || {
        let letters = pair.words()?.iter().map(Word::letters).max()?;
        (letters > Apart::MAX_LETTERS)
            .then(|| t!(msg::too_long, letters, limit = Apart::MAX_LETTERS))
    });
    let solved = Latest::new(move || Apart::new(&bias.coin()?, &pair.words()?).ok());
    let model = Memo::new(move |_| Model::new(solved.get()?));
    let script = Script::new(move || story::steps(model.read().as_ref()));
    let step = Memo::new(move |_| script.step());
    let showing = move || step.get().showing(model.read().as_ref().and_then(Model::batch));
    let round = move |seed, index| {
        let tapes = model.read().as_ref()?.tapes(seed, index, MAX_TOSSES);
        Some(Round { beats: tapes.games()[0].length(), finish: tapes.finish()? })
    };
    let pace = |_| Pace::steady(SECONDS_PER_TOSS).hurrying_after(PATIENT_TOSSES);
    let play = Play::new(showing, round, pace);
    let story = script.told_by(move |step| story::tell(model.read().as_ref()?, play, step));

    let pick = board::Pick::new();
    let figure = move || {
        (move || model.get().map(|model| figure::at(model, step.get(), play, pick))).into_any()
    };
    let inputs = move || {
        view! {
            <PairFields words=pair.param.key labels=["A".into(), "B".into()] problem=too_long />
            <BiasField />
        }
    };
    view! {
        <Scene story class="variant apart" prose=t!(msg::prose) legend=t!(msg::legend) inputs
            summary=move || Text::dotted([pair.summary(), bias.summary()])
            problem=move || pair.problem().or_else(|| too_long.get()).or_else(|| bias.problem())
            busy=move || solved.is_busy() || play.is_running()
            table=move || model.read().as_ref().map(|model| split_table(&model.split, &model.names))>
            {solved.show(figure)}
        </Scene>
    }
    .into_any()
}
