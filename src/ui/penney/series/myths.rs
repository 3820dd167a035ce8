//! Three beliefs that make the bet look fair, each with the figure that refutes it.

use suckerbet::math::penney::{Census, Face, HEADS, TAILS, Word, chance_to_follow};
use suckerbet::math::{Fraction, to_float};

use super::{MOST_TOSSES, Model, msg};
use crate::ui::penney::coins::{coin, coins};
use crate::ui::penney::words::MAX_TAPPED_LETTERS;
use crate::ui::prelude::*;

const CENSUS_TOSSES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Myth {
    /// That equal lengths give equal chances.
    Lengths,
    /// That a repeated letter helps. Its example is always TT against HT.
    Repeats,
    /// That overlapping windows are independent trials.
    Windows,
}

impl Myth {
    pub const ALL: [Self; 3] = [Self::Lengths, Self::Repeats, Self::Windows];

    /// Whether the reader's race can refute it.
    pub fn applies_to(self, model: &Model) -> bool {
        let is_drawable = letters(model) == model.race.words()[1].letters()
            && (2..=MAX_TAPPED_LETTERS).contains(&letters(model));
        match self {
            Self::Lengths => {
                let looks_fair = in_window(model, 0) == in_window(model, 1);
                is_drawable && looks_fair && model.chances[0] != model.chances[1]
            }
            Self::Repeats => true,
            Self::Windows => is_drawable,
        }
    }

    pub fn question(self, model: &Model) -> StepCard {
        let [a, b] = model.labels();
        let letters = letters(model);
        match self {
            Self::Lengths => {
                let lead = in_window(model, 0).cmp(&in_window(model, 1));
                say(t!(msg::ask_lengths, letters)).asking(which([a, b], lead))
            }
            Self::Repeats => {
                let words = repeat_and_change();
                let [first, second] = words.each_ref().map(|word| census(word).runs_with_word());
                let [a, b] = words.each_ref().map(Text::from);
                let words = t!(msg::ask_repeats, a, b, tosses = CENSUS_TOSSES);
                say(words).asking(which([a, b], first.cmp(&second)))
            }
            Self::Windows => {
                let weaker = 1 - model.stronger();
                let mistakes = vec![(in_window(model, weaker), t!(msg::not_fresh))];
                let last = &model.labels()[model.stronger()];
                let next = &model.labels()[weaker];
                say(t!(msg::ask_windows, last, next, letters))
                    .asking(Ask::number(follows(model, weaker), mistakes))
            }
        }
    }

    pub fn refutation(self, model: &Model) -> Text {
        match self {
            Self::Lengths => t!(msg::tell_lengths, word = &model.labels()[model.stronger()]),
            Self::Repeats => {
                let [a, b] = repeat_and_change();
                t!(msg::tell_repeats, a = &a, b = &b)
            }
            Self::Windows => t!(msg::tell_windows, chance = &follows(model, 1 - model.stronger())),
        }
    }

    pub fn legend(self) -> Text {
        match self {
            Self::Lengths | Self::Windows => t!(msg::legend_windows),
            Self::Repeats => t!(msg::legend_repeats, tosses = CENSUS_TOSSES),
        }
    }

    pub fn figure(self, model: &Model, is_revealed: bool) -> AnyView {
        let figure = match self {
            Self::Lengths => lengths(model, is_revealed),
            Self::Repeats => repeat_and_change().map(|word| runs(&word, is_revealed)).into_any(),
            Self::Windows => windows(model, is_revealed),
        };
        view! { <div class=if self == Self::Repeats { "census" } else { "myth" }>{figure}</div> }
            .into_any()
    }
}

fn which([a, b]: [Text; 2], lead: std::cmp::Ordering) -> Ask {
    Ask::choices([
        Answer::new(1, a, lead.is_gt()),
        Answer::new("even", t!(msg::even), lead.is_eq()),
        Answer::new(2, b, lead.is_lt()),
    ])
}

fn letters(model: &Model) -> usize {
    model.race.words()[0].letters()
}

fn in_window(model: &Model, player: usize) -> Fraction {
    model.race.die().chance_of(model.race.words()[player].faces())
}

/// A word's chance one toss after the stronger word.
fn follows(model: &Model, player: usize) -> Fraction {
    let words = model.race.words();
    chance_to_follow(&words[model.stronger()], &words[player], model.race.die())
}

fn repeat_and_change() -> [Word; 2] {
    [TAILS, HEADS].map(|first| Word::try_from(vec![first, TAILS]).expect("two letters make a word"))
}

fn census(word: &Word) -> Census {
    Census::new(word, CENSUS_TOSSES)
}

/// A bar for each word.
fn compare(model: &Model, caption: Text, bar: impl Fn(usize, Text) -> Bar) -> AnyView {
    let labels = model.labels().into_iter().enumerate();
    let bars: Vec<Bar> = labels.map(|(player, label)| bar(player, label)).collect();
    view! { <Bars bars caption /> }.into_any()
}

fn one_window(model: &Model, is_revealed: bool) -> AnyView {
    compare(model, t!(msg::in_window, letters = letters(model)), |player, label| {
        Bar::of_chance(label, Tone::Player(player), &in_window(model, player))
            .hidden_unless(is_revealed)
    })
}

fn lengths(model: &Model, is_revealed: bool) -> AnyView {
    let first = compare(model, t!(msg::comes_first, tosses = MOST_TOSSES), |player, label| {
        let won = &model.sums[MOST_TOSSES].won[player];
        Bar::new(label, Tone::Player(player), to_float(won), percent(won))
    });
    (first, one_window(model, is_revealed)).into_any()
}

fn runs(word: &Word, is_revealed: bool) -> AnyView {
    let census = census(word);
    let run = |(tosses, places): &(Vec<Face>, Vec<usize>)| {
        let is_lit = |place: usize| {
            is_revealed && places.iter().any(|&at| (at..at + word.letters()).contains(&place))
        };
        let toss =
            |(place, &face): (usize, &Face)| coin(face, if is_lit(place) { "" } else { "faded" });
        let class = if is_revealed && !places.is_empty() { "run found" } else { "run" };
        view! { <span class=class>{tosses.iter().enumerate().map(toss).collect_view()}</span> }
    };
    let runs = if is_revealed { census.runs_with_word().into() } else { Text::from("?") };
    view! {
        <div>
            <p>{t!(msg::appearances, word = word, count = census.appearances())}</p>
            <div class="runs" aria-hidden="true">{census.runs.iter().map(run).collect_view()}</div>
            <p>{t!(msg::runs_with_word, runs, all = census.runs.len())}</p>
        </div>
    }
    .into_any()
}

fn windows(model: &Model, is_revealed: bool) -> AnyView {
    let last = &model.race.words()[model.stronger()];
    let caption = t!(msg::right_after, word = &model.labels()[model.stronger()]);
    let after = compare(model, caption, |player, label| {
        Bar::of_chance(label, Tone::Player(player), &follows(model, player))
            .hidden_unless(is_revealed)
    });
    view! {
        <div class="windows" style=format!("--letters:{}", last.letters())>
            <span class="window earlier">{t!(msg::this_window)}</span>
            <span>{coins(last.faces())}<span class="coin slot">"?"</span></span>
            <span class="window later">{t!(msg::next_window)}</span>
        </div>
        {after}
    }
    .into_any()
}
