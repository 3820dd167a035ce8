//! `penney/series`: the tree of tosses, and the sums of each word's winning series.

mod myths;
mod story;
mod sums;
mod tree;

use std::sync::Arc;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Geometric, PartialSums, Race, SumSeries, Tree};

use super::coins::label_of;
use super::lone_word::lone_word;
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::layout::toss_tree::drawable_tree;
use crate::text::messages::penney::{series as msg, words};
use crate::ui::jobs::{Latest, Outcome};
use crate::ui::prelude::*;
use story::Step;

const MOST_TOSSES: usize = *SumSeries::WITHIN.end();
/// The slider stops where the eye can still follow the sums. More tosses can be typed.
const SLIDER_TOSSES: u64 = 60;

/// The series of one race.
#[derive(Clone, PartialEq)]
struct Model {
    race: Race,
    tree: Tree,
    /// After each number of tosses up to the most, so that the slider only has to look them up.
    sums: Arc<Vec<PartialSums>>,
    pattern: Option<Geometric>,
    chances: Vec<Fraction>,
}

impl Model {
    fn new(Outcome { job, output }: Outcome<SumSeries>) -> Self {
        let race = job.race;
        Self {
            tree: drawable_tree(&race),
            sums: output,
            pattern: Geometric::find(&race),
            chances: race.solve().chances,
            race,
        }
    }

    fn labels(&self) -> [Text; 2] {
        [0, 1].map(|player| label_of(&self.race.words()[player], player))
    }

    fn stronger(&self) -> usize {
        usize::from(self.chances[1] >= self.chances[0])
    }

    /// Whether every game ends within some number of tosses.
    fn is_finite(&self) -> bool {
        num_traits::Zero::is_zero(&self.sums[MOST_TOSSES].undecided)
    }

    /// Whether adding the series gives the chances exactly.
    fn is_summable(&self) -> bool {
        self.pattern.is_some() || self.is_finite()
    }
}

pub fn scene() -> AnyView {
    let pair = Pair::new("TT,HT");
    let bias = Bias::new();
    let (race, clash) = pair.race(bias);
    let lone = lone_word(pair, bias);
    let within_key = Param::new("within", "10");
    let reading = within_key.count(0..=MOST_TOSSES as u64);
    let within = Memo::new(move |_| reading.get().ok().map(|within| within as usize));
    let summed = Latest::new(move || Some(SumSeries { race: race.get()?, within: MOST_TOSSES }));
    let model = Memo::new(move |_| summed.get().map(Model::new));
    let script = Script::released(
        move || story::steps(model.read().as_ref()),
        move |number| story::released(model.read().as_ref(), within.get(), number),
    );
    let story =
        script.told_by(move |step| story::tell(model.read().as_ref()?, within.get()?, step));

    let stage = summed.show(move || figure(model, script, within, within_key));
    let inputs = move || {
        view! {
            <PairFields words=pair.param.key labels=["A".into(), "B".into()] problem=move || lone.get().or_else(|| clash.get()) />
            <BiasField />
            <CountField label=t!(msg::within) param=within_key reading slider=0..=MOST_TOSSES as u64 />
            <Button label=t!(words::swap) press=move || pair.swap() />
        }
    };
    let summary = move || {
        let tosses =
            within.get().filter(|_| within_key.is_set()).map(|count| t!(msg::toss_count, count));
        Text::dotted([pair.summary(), bias.summary(), tosses.unwrap_or_default()])
    };
    let problem = move || {
        let words = lone.get().or_else(|| pair.problem()).or_else(|| clash.get());
        words.or_else(|| bias.problem()).or_else(|| reading.get().err())
    };
    view! {
        <Scene story class="series" prose=t!(msg::prose) legend=move || script.step().legend() inputs summary problem
            busy=move || summed.is_busy() carries=move || pair.carried()
            table=move || Some(sums::table(model.read().as_ref()?, within.get()?))>
            {stage}
        </Scene>
    }
    .into_any()
}

/// Each part stays in place for as long as its steps last, so that it grows or slides.
fn figure(
    model: Memo<Option<Model>>,
    script: Script<Step>,
    within: Memo<Option<usize>>,
    within_key: Param,
) -> AnyView {
    let step = Memo::new(move |_| script.step());
    let grown =
        Memo::new(move |_| if let Step::Grow(tosses) = step.get() { Some(tosses) } else { None });
    let has_chart = move || matches!(step.get(), Step::Sums | Step::Limit | Step::Chances);
    let is_myth = move || matches!(step.get(), Step::Ask(_) | Step::Refute(_));
    let working = move || {
        let model = model.get()?;
        Some(match step.get() {
            Step::Grow(_) => return None,
            Step::Sums => sums::lists(&model),
            Step::Limit => sums::limits(&model, within.get()?),
            Step::Ask(myth) => myth.figure(&model, false),
            Step::Refute(myth) => myth.figure(&model, true),
            Step::Chances => sums::way_to_exact(&model)?,
        })
    };
    let plot = move || Some(sums::plot(model.read().as_ref()?, within.get()?, step.get()));
    let tally = move || {
        let tosses = grown.get().or(within.get().filter(|_| has_chart()))?;
        Some(sums::tally(model.read().as_ref()?, tosses, within.get() == Some(tosses)))
    };
    let has_slider = move || match step.get() {
        Step::Limit => model.read().as_ref().is_some_and(|model| !model.is_summable()),
        step => step == Step::Chances,
    };
    let count = move || within.get().unwrap_or(0) as u64;
    view! {
        <Show when=move || grown.get().is_some()>{tree::diagram(model, grown)}</Show>
        <Show when=has_chart><Chart plot min_height=130.0 /></Show>
        <div class:unseen=move || step.get() == Step::Limit hidden=is_myth>{tally}</div>
        {working}
        <Show when=has_slider>
            <div class="toss-slider">
                <Slider label=t!(msg::within) min=0 max=SLIDER_TOSSES value=count set=move |count: u64| within_key.set(count) />
                {move || t!(msg::toss_count, count = count())}
            </div>
        </Show>
    }
    .into_any()
}
