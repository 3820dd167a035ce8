//! Three beliefs that make the bet look fair, and what refutes each.

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Census, HEADS, TAILS, Word, chance_to_follow};

use super::{Model, msg};
use crate::lesson::penney::words::MAX_TAPPED_LETTERS;
use crate::lesson::prelude::*;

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
}

fn which([a, b]: [Text; 2], lead: std::cmp::Ordering) -> Ask {
    Ask::choices([
        Answer::new(1, a, lead.is_gt()),
        Answer::new("even", t!(msg::even), lead.is_eq()),
        Answer::new(2, b, lead.is_lt()),
    ])
}

pub fn letters(model: &Model) -> usize {
    model.race.words()[0].letters()
}

pub fn in_window(model: &Model, player: usize) -> Fraction {
    model.race.die().chance_of(model.race.words()[player].faces())
}

/// A word's chance one toss after the stronger word.
pub fn follows(model: &Model, player: usize) -> Fraction {
    let words = model.race.words();
    chance_to_follow(&words[model.stronger()], &words[player], model.race.die())
}

pub fn repeat_and_change() -> [Word; 2] {
    [TAILS, HEADS].map(|first| Word::try_from(vec![first, TAILS]).expect("two letters make a word"))
}

pub fn census(word: &Word) -> Census {
    Census::new(word, CENSUS_TOSSES)
}
