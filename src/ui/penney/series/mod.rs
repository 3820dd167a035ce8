//! `penney/series`: the tree of tosses, and the sums of each word's winning series.

mod myths;
mod sums;
mod tally;
mod tree;

use suckerbet::math::penney::{Geometric, PartialSums, Race, SumSeries, Tree};

use super::answer::Answer;
use super::bars::label_of;
use super::coins::letters;
use super::words::{Bias, BiasField, Pair, PairFields};
use crate::lesson::messages::penney::series as msg;
use crate::ui::prelude::*;
use myths::Myth;

const TREE_DEPTH: usize = 5;
const LISTED_GAINS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Act {
    /// The tree, down to this toss.
    Grow(usize),
    Sums,
    Limit,
    Ask(Myth),
    Refute(Myth),
    Recap,
}

fn acts(levels: usize) -> Vec<Act> {
    let myths = Myth::ALL.into_iter().flat_map(|myth| [Act::Ask(myth), Act::Refute(myth)]);
    (1..=levels)
        .map(Act::Grow)
        .chain([Act::Sums, Act::Limit])
        .chain(myths)
        .chain([Act::Recap])
        .collect()
}

/// What the parts of the figure read.
#[derive(Clone, Copy)]
struct Model {
    answer: Answer<SumSeries>,
    /// The race that the answer belongs to.
    race: Memo<Option<Race>>,
    tree: Memo<Option<Tree>>,
    pattern: Memo<Option<Geometric>>,
    act: Memo<Act>,
    within: Reading<u64>,
}

impl Model {
    /// How many tosses the figure counts.
    fn tosses(self) -> Option<usize> {
        match self.act.get() {
            Act::Grow(tosses) => Some(tosses),
            _ => self.within.get().ok().map(|within| within as usize),
        }
    }

    fn sums(self) -> Option<PartialSums> {
        self.answer.get()?.output.get(self.tosses()?).cloned()
    }
}

pub fn scene() -> AnyView {
    let (pair, bias, within_key) = (Pair::new("TT,HT"), Bias::new(), Param::new("within", "10"));
    let (typed, problem) = pair.race(bias);
    let most = *SumSeries::WITHIN.end();
    let within = within_key.count(0..=most as u64);
    // All the sums at once, so that the slider for `within` only has to look them up.
    let answer = Answer::new(move || Some(SumSeries { race: typed.get()?, within: most }));
    let race = Memo::new(move |_| Some(answer.get()?.job.race));
    let tree = Memo::new(move |_| Some(Tree::new(&race.get()?, TREE_DEPTH, usize::MAX)));
    let pattern = Memo::new(move |_| Geometric::find(&race.get()?));
    let acts =
        Memo::new(move |_| acts(tree.read().as_ref().map_or(TREE_DEPTH, |tree| tree.levels.len())));
    let script = Script::new(move || acts.read().len() - 1);
    let act = Memo::new(move |_| acts.read()[script.step()]);
    let model = Model { answer, race, tree, pattern, act, within };

    let counts_tosses =
        move || matches!(act.get(), Act::Sums | Act::Limit | Act::Recap) || within.read().is_err();
    let words = Memo::new(move |_| {
        narrate(model).unwrap_or_else(|| (t!(msg::ask_anyway), Text::default()))
    });
    view! {
        <Scene script lesson=move || lesson(model) question=move || words.get().0 legend=move || legend(act.get())
            busy=move || answer.is_busy() table=move || table(model)>
            <Inputs>
                <PairFields pair labels=["A".into(), "B".into()] problem />
            </Inputs>
            <Stage class="series">{answer.show(move || figure(model))}</Stage>
            <div hidden=move || !counts_tosses()>
                <CountField label=t!(msg::within) param=within_key reading=within slider=0..=most as u64 />
            </div>
            <Caption text=move || words.get().1 />
            <Controls>
                <Stepper script next=move || next_label(act.get(), acts.read().get(script.step() + 1).copied()) seconds=2.5 />
                <Settings><BiasField bias /></Settings>
            </Controls>
        </Scene>
    }
    .into_any()
}

fn figure(model: Model) -> AnyView {
    // Every level of the tree is one picture, which grows in place.
    let picture = Memo::new(move |_| match model.act.get() {
        Act::Grow(_) => Act::Grow(0),
        Act::Refute(myth) => Act::Ask(myth),
        act => act,
    });
    let parts = move || match picture.get() {
        Act::Grow(_) => vec![tree::diagram(model), tally::bar(model)],
        Act::Sums => vec![sums::lists(model), sums::chart(model), tally::bar(model)],
        Act::Limit => vec![sums::derivation(model), sums::chart(model), tally::bar(model)],
        Act::Ask(myth) | Act::Refute(myth) => vec![myth.figure(model)],
        Act::Recap => {
            let both = view! { <div class="side-by-side">{tree::diagram(model)}{sums::chart(model)}</div> };
            vec![both.into_any(), tally::bar(model)]
        }
    };
    parts.into_any()
}

fn both_words(race: &Race) -> [Text; 2] {
    [0, 1].map(|player| label_of(&race.words()[player], player))
}

fn lesson(model: Model) -> Text {
    let [a, b] = model.race.read().as_ref().map_or_else(|| ["A".into(), "B".into()], both_words);
    t!(msg::lesson, a, b)
}

/// The question and the caption.
fn narrate(model: Model) -> Option<(Text, Text)> {
    let race = model.race.get()?;
    let [a, b] = both_words(&race);
    Some(match model.act.get() {
        Act::Grow(tosses) => {
            let sums = model.sums()?;
            let has_winners = sums.won.iter().any(num_traits::Signed::is_positive);
            let question =
                if has_winners { t!(msg::ask_open, a, b) } else { t!(msg::ask_grow, a, b) };
            (question, gains(&race, model.tree.read().as_ref()?, &sums, tosses))
        }
        Act::Sums => (t!(msg::ask_sums), t!(msg::tell_sums)),
        Act::Limit => {
            let pattern = model.pattern.get();
            let caption = pattern
                .map(|found| t!(msg::tell_pattern, toss = found.start + 1, ratio = &found.ratio));
            (t!(msg::ask_limit), caption.unwrap_or_else(|| t!(msg::tell_bounds)))
        }
        Act::Ask(myth) => (myth.question(&race), t!(msg::decide)),
        Act::Refute(myth) => (myth.question(&race), myth.refutation(&race)),
        Act::Recap => (t!(msg::ask_next), sums::outcome(&race)),
    })
}

/// Which series the latest level of the tree has ended.
fn gains(race: &Race, tree: &Tree, sums: &PartialSums, toss: usize) -> Text {
    let level = tree.levels.get(toss - 1).into_iter().flatten();
    let sentences = both_words(race).into_iter().enumerate().filter_map(|(player, word)| {
        let won: Vec<_> = level.clone().filter(|branch| branch.winner == Some(player)).collect();
        let series = match won.len() {
            0 => return None,
            1..=LISTED_GAINS => {
                Text::list(won.iter().map(|branch| letters(&branch.tosses).classed("word")))
            }
            count => t!(msg::many_series, count),
        };
        Some(t!(msg::gain, word, series, gain = &sums.gained[player]))
    });
    let news = Text::join(sentences, " ");
    if news.is_empty() { t!(msg::no_gain, toss) } else { t!(msg::at_toss, toss, news) }
}

fn legend(act: Act) -> Text {
    match act {
        Act::Grow(_) => t!(msg::legend_tree),
        Act::Ask(myth) | Act::Refute(myth) => myth.legend(),
        Act::Sums | Act::Limit | Act::Recap => t!(msg::legend_chart),
    }
}

fn next_label(act: Act, next: Option<Act>) -> Text {
    match (act, next) {
        (_, Some(Act::Grow(_))) => t!(msg::next_toss),
        (_, Some(Act::Sums)) => t!(msg::next_sums),
        (_, Some(Act::Limit)) => t!(msg::next_limit),
        (Act::Ask(_), _) => t!(msg::next_check),
        _ => t!(crate::lesson::messages::common::next),
    }
}

fn table(model: Model) -> Option<Table> {
    let answer = model.answer.get()?;
    let [a, b] = both_words(&answer.job.race);
    let row = |(tosses, sums): (u64, &PartialSums)| {
        let chances = sums.won.iter().chain([&sums.undecided]).cloned().map(Cell::Exact);
        [Cell::Count(tosses)].into_iter().chain(chances).collect()
    };
    let rows = (0..=model.within.get().ok()?).zip(answer.output.iter()).map(row).collect();
    Some(Table { columns: vec![t!(msg::tosses), a, b, t!(msg::undecided)], rows })
}
