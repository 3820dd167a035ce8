//! `penney/count`: a point for every appearance of a word, in a fixed number of tosses.

mod figure;
mod story;

use std::sync::Arc;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{
    Coin, Count, CountOdds, Die, Face, Finish, Word, appearances, seeded_tosses,
};

use super::coins::label_of;
use super::variants::{Names, Play, Round, split_table};
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::motion::clock::Pace;
use crate::text::messages::penney::count as msg;
use crate::ui::jobs::{Latest, Outcome};
use crate::ui::prelude::*;

const GAME_SECONDS: f64 = 5.0;
/// Few tosses are spread out no more than this many would be.
const FEWEST_BEATS: u64 = 12;
/// A game of more tosses has too many courses to list.
const MAX_LISTED_TOSSES: usize = 4;

/// The game, solved.
#[derive(Clone, PartialEq)]
struct Model {
    words: [Word; 2],
    names: Names,
    coin: Coin,
    within: usize,
    odds: Arc<CountOdds>,
    /// By how many points each word wins, on average, when it does; `None` unless both can.
    margins: Option<[Fraction; 2]>,
}

impl Model {
    fn new(Outcome { job, output: odds }: Outcome<Count>) -> Option<Self> {
        let words = job.alone().each_ref().map(|race| race.words()[0].clone());
        let margins = odds.lead.mean_among(1..).zip(odds.lead.mean_among(..0));
        Some(Self {
            names: [0, 1].map(|player| label_of(&words[player], player)),
            words,
            coin: job.alone()[0].die().coin()?.clone(),
            within: job.within(),
            margins: margins.map(|(first, second)| [first, -second]),
            odds,
        })
    }

    fn tosses(&self, seed: u64, index: u64) -> Vec<Face> {
        seeded_tosses(&self.coin.clone().into(), seed, index).take(self.within).collect()
    }

    /// A word's chance at any one place.
    fn chance_of(&self, player: usize) -> Fraction {
        Die::from(self.coin.clone()).chance_of(self.words[player].faces())
    }

    fn score(&self, tosses: &[Face]) -> [usize; 2] {
        self.words.each_ref().map(|word| appearances(word, tosses).len())
    }

    /// The second word, and then the first twice, overlapping itself as far as it can.
    fn example(&self) -> Vec<Face> {
        let first = self.words[0].faces();
        let overlap = (0..first.len()).rev().find(|&letters| first.ends_with(&first[..letters]));
        [self.words[1].faces(), first, &first[overlap.unwrap_or(0)..]].concat()
    }

    /// The tosses of a shorter game in which a word can score twice, if it is small enough to list.
    fn short_game(&self) -> Option<usize> {
        let tosses = self.words[0].letters().max(self.words[1].letters()) + 1;
        (tosses <= MAX_LISTED_TOSSES.min(self.within)).then_some(tosses)
    }
}

pub fn scene() -> AnyView {
    let pair = Pair::new("HH,HT");
    let bias = Bias::new();
    let within_key = Param::new("within", "100");
    let within = within_key.count(1..=Count::MAX_TOSSES as u64);
    let clash = Signal::derive(move || {
        let [first, second] = pair.words()?;
        (first == second).then(|| t!(msg::equal, word = &first))
    });
    let job = move || Count::new(&bias.coin()?, &pair.words()?, within.get().ok()? as usize).ok();
    let solved = Latest::new(job);
    let model = Memo::new(move |_| Model::new(solved.get()?));
    let script = Script::new(move || story::steps(model.read().as_ref()));
    let step = Memo::new(move |_| script.step());
    let round = move |seed, index| {
        let model = model.read();
        let model = model.as_ref()?;
        let finish = Finish::by_score(model.score(&model.tosses(seed, index)));
        Some(Round { beats: model.within as u64, finish })
    };
    let pace = |beats: u64| Pace::spread(beats.max(FEWEST_BEATS), GAME_SECONDS);
    let play = Play::new(move || step.get().showing(), round, pace);
    let story = script.told_by(move |step| story::tell(model.read().as_ref()?, play, step));

    let figure = move || (move || figure::at(model, step.get(), play)).into_any();
    let inputs = move || {
        view! {
            <PairFields words=pair.param.key labels=["A".into(), "B".into()] problem=clash />
            <CountField label=t!(msg::tosses) param=within_key reading=within slider=1..=Count::MAX_TOSSES as u64 />
            <BiasField />
        }
    };
    let summary = move || {
        let tosses = within.get().map(|count| t!(msg::so_many_tosses, count)).unwrap_or_default();
        Text::dotted([pair.summary(), tosses, bias.summary()])
    };
    let problem = move || {
        pair.problem()
            .or_else(|| clash.get())
            .or_else(|| within.get().err())
            .or_else(|| bias.problem())
    };
    view! {
        <Scene story class="variant count-game" prose=t!(msg::prose) legend=t!(msg::legend) inputs summary problem
            busy=move || solved.is_busy() || play.is_running()
            table=move || model.read().as_ref().map(|model| split_table(&model.odds.split, &model.names))>
            {solved.show(figure)}
        </Scene>
    }
    .into_any()
}
