//! An exercise in words: the same on screen, on paper and in a quiz.
//!
//! A kind of exercise is a [`Topic`] in the core, and a [`Wording`] in [`WORDINGS`].

mod answers;
mod bridge;
mod counterexample;
mod cycle;
mod exam;
mod givens;
mod monty;
mod penney;
mod purses;
mod story;
#[cfg(test)]
mod tests;
mod wait;

pub use answers::{answer, right_answers, sign, unreadable};
use suckerbet::input::Link;
use suckerbet::math::bridge::{Holding, Vacant};
use suckerbet::math::monty::{Doors, Mix};
use suckerbet::math::penney::Word;
use suckerbet::math::practice::{Blank, Level, Phrase, Problem, Set, Topic, Value};

use crate::lesson::lab::examples::with_faces_in;
use crate::text::messages::{hints, practice as msg};
use crate::text::{Language, Text, Tone, t};

const WORDINGS: [&Wording; 16] = [
    &penney::CORRELATION,
    &penney::ODDS,
    &penney::BEAT,
    &penney::STATES,
    &wait::WAIT,
    &penney::UNBEATABLE,
    &penney::TABLE,
    &cycle::CYCLE,
    &purses::PURSES,
    &counterexample::COUNTEREXAMPLE,
    &monty::HOST,
    &monty::UNKNOWN,
    &story::STORY,
    &bridge::SPLIT,
    &bridge::CHOICE,
    &exam::EXAM,
];

/// All that the page says and shows for one kind of exercise.
struct Wording {
    /// The name of its [`Topic`].
    topic: &'static str,
    name: fn() -> Text,
    question: fn() -> Text,
    method: fn() -> Text,
    /// What the right answers prove, if anything.
    conclusion: fn() -> Text,
    statement: fn(&Problem) -> Text,
    label: fn(&Phrase) -> Text,
    /// `None` for a hint that is not this kind's own.
    hint: fn(&Phrase) -> Option<Text>,
    picture: fn(&Phrase) -> Picture,
    /// The scene that works out one blank.
    solution: fn(&Problem, &Blank) -> Link,
}

/// What an exercise gives, for drawing. Its statement stands alone without this.
#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    None,
    /// Words under their names. A name with no word stands for the one to be found.
    Words(&'static [&'static str], Vec<Word>),
    /// Words round a circle, each beating the one before. `None` is one to be found.
    Cycle(Vec<Option<Word>>),
    /// The blanks are the cells off the diagonal of a table of these words, row by row.
    Table(Vec<Word>),
    /// So many doors, of which the first is picked and these are open.
    Doors(usize, Doors),
    Hosts(Mix),
    Cards(Holding, Option<Vacant>),
}

fn wording(topic: &dyn Topic) -> &'static Wording {
    let found = WORDINGS.into_iter().find(|wording| wording.topic == topic.name());
    found.expect("every kind has its wording")
}

pub fn kind_name(topic: &dyn Topic) -> Text {
    (wording(topic).name)()
}

/// What to think about first.
pub fn question(topic: &dyn Topic) -> Text {
    (wording(topic).question)()
}

/// How exercises of a kind are solved.
pub fn method(topic: &dyn Topic) -> Text {
    (wording(topic).method)()
}

/// What a solved exercise has proved. Empty for most kinds.
pub fn conclusion(topic: &dyn Topic) -> Text {
    (wording(topic).conclusion)()
}

/// What to tell someone who made this mistake. One that is not typical gets the method.
pub fn hint(topic: &dyn Topic, hint: &Phrase) -> Text {
    let shared = || match hint.name() {
        "rounding" => t!(hints::rounding),
        "fair_coin" => t!(hints::fair_coin),
        "not_divided" => t!(hints::not_divided),
        "odds_and_chance" => t!(hints::odds_and_chance),
        "given_word" => t!(hints::given_word),
        _ => method(topic),
    };
    (wording(topic).hint)(hint).unwrap_or_else(shared)
}

/// "3. Beat this word", for the exercise at a place counted from 0.
pub fn heading(place: usize, problem: &Problem) -> Text {
    Text::join([(place + 1).into(), kind_name(problem.topic())], ". ")
}

/// What is given and what to find. A part that needs a line of its own has the class `line`.
pub fn statement(problem: &Problem) -> Text {
    (wording(problem.topic()).statement)(problem)
}

/// What one blank asks for.
pub fn label(problem: &Problem, blank: &Blank) -> Text {
    (wording(problem.topic()).label)(blank.ask())
}

pub fn picture(problem: &Problem) -> Picture {
    (wording(problem.topic()).picture)(problem.givens())
}

/// The scene that works out this blank, on the exercise's own numbers, at its last step unless
/// the kind names another.
pub fn solution(problem: &Problem, blank: &Blank, language: Language) -> Link {
    let mut link = (wording(problem.topic()).solution)(problem, blank);
    // The lab shows a face by the name that its link gives it.
    for (key, value) in blank.ask().values() {
        if let Value::Lab(part) = value {
            link = link.with(key, with_faces_in(language, part));
        }
    }
    if link.get("step").is_some() { link } else { link.with("step", "last") }
}

/// A, B, C or D, in that player's colour.
pub fn players_name(player: usize) -> Text {
    Text::from(["A", "B", "C", "D"][player]).toned(Tone::Player(player))
}

pub fn level_name(level: Level) -> Text {
    match level {
        Level::Easy => t!(msg::easy),
        Level::Medium => t!(msg::medium),
        Level::Hard => t!(msg::hard),
    }
}

/// "Easy · set 1 · variant 7", so that a paper can be matched with its key.
pub fn describe(set: &Set, variant: u32) -> Text {
    let level = level_name(set.level());
    let variant = match variant {
        Set::CLASS_VARIANT => t!(msg::class_variant),
        _ => t!(msg::which_variant, variant = variant.to_string()),
    };
    t!(msg::which_set, level, seed = set.seed().to_string(), variant)
}
