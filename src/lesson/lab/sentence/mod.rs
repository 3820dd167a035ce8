//! The question as a sentence of controls, each offering only what makes sense in its place.
//!
//! The link holds the question's text. A control changes one spot of the parsed part, and prints the
//! part back, so tapping and typing take one path.

mod condition;
mod draw;
mod quantity;

use std::ops::RangeInclusive;
use std::sync::Arc;

use suckerbet::input::{NumberError, interpret_number};
use suckerbet::math::lab::{self, Condition, Draw, Part};

use super::naming::Naming;
use super::problems::number_problem;
use super::related::fixed_draws;
use super::{ASK, GIVEN, UNTIL, mistake_problem};
use crate::lesson::prelude::*;
use crate::text::messages::lab_sentence as msg;

/// The largest whole number that a question may hold.
const MOST: i64 = 1_000_000_000;
/// With more letters, the rule of the game would take the figure's room on a phone or a projector.
const LONG_RULE: usize = 120;

#[derive(Clone)]
pub enum Token {
    Word(Text),
    /// Starts a new line of the same part, with its leading word.
    Break(Text),
    Menu(Menu),
    Entry(Entry),
}

#[derive(Clone, PartialEq)]
pub struct Menu {
    /// What it chooses, for a screen reader.
    pub name: Text,
    /// The present choice. Empty for a menu that only adds to the sentence.
    pub label: Text,
    pub options: Vec<(Text, Act)>,
}

/// A number or a name to type.
#[derive(Clone)]
pub struct Entry {
    pub name: Text,
    pub text: String,
    /// Whether a keypad of digits is enough.
    pub is_digits: bool,
    /// Whether each keystroke counts. Not where half a number would change the sentence's shape.
    pub is_eager: bool,
    pub read: Arc<ReadEntry>,
}

/// What typing this text does, or what is wrong with it.
type ReadEntry = dyn Fn(&str) -> Result<Act, Text> + Send + Sync;

/// One part of the question.
#[derive(Clone)]
pub struct Clause {
    /// What the part is called, whatever it holds.
    pub name: Text,
    pub lead: Text,
    /// `None` if its text does not parse, so that it can only be typed.
    pub tokens: Option<Vec<Token>>,
    pub problem: Option<Text>,
}

pub struct Sentence {
    /// `draw`, `until`, `given` and `ask`. With nothing given, that one has no tokens.
    pub clauses: [Clause; 4],
    /// Gives `given` a first condition.
    pub add_given: Option<Act>,
}

/// A place in the question: it says what putting another value there does to the link.
struct Slot<T>(Arc<dyn Fn(T) -> Act + Send + Sync>);

impl<T: 'static> Slot<T> {
    fn of_key(key: Key) -> Self
    where
        T: ToString,
    {
        Self(Arc::new(move |part| Act::new().set(key, part)))
    }

    fn put(&self, value: T) -> Act {
        (self.0)(value)
    }

    /// The slot of a piece, given how the whole is made round it.
    fn within<U>(&self, whole: impl Fn(U) -> T + Send + Sync + 'static) -> Slot<U> {
        let outer = self.0.clone();
        Slot(Arc::new(move |piece| outer(whole(piece))))
    }

    /// The slot of a piece of `whole`, given how to put it in.
    fn field<U>(&self, whole: &T, set: impl Fn(&mut T, U) + Send + Sync + 'static) -> Slot<U>
    where
        T: Clone + Send + Sync,
    {
        let whole = whole.clone();
        self.within(move |piece| changed(&whole, |copy| set(copy, piece)))
    }
}

fn changed<T: Clone>(value: &T, change: impl FnOnce(&mut T)) -> T {
    let mut copy = value.clone();
    change(&mut copy);
    copy
}

struct Writer<'a> {
    naming: &'a Naming,
    tokens: Vec<Token>,
}

impl Writer<'_> {
    fn word(&mut self, word: impl Into<Text>) {
        self.tokens.push(Token::Word(word.into()));
    }

    fn menu(&mut self, name: Text, label: Text, options: Vec<(Text, Act)>) {
        self.tokens.push(Token::Menu(Menu { name, label, options }));
    }

    fn adder(&mut self, options: Vec<(Text, Act)>) {
        self.menu(t!(msg::add), Text::default(), options);
    }

    fn whole(&mut self, name: Text, value: i64, limits: RangeInclusive<i64>, slot: Slot<i64>) {
        let is_digits = *limits.start() >= 0;
        let read = move |typed: &str| {
            let read = interpret_number(typed).map_err(|it| number_refusal(it, number_problem))?;
            let number = read.value.is_integer().then(|| i64::try_from(read.value.numer()).ok());
            match number.ok_or_else(|| count_problem(NumberError::NotWhole))? {
                Some(number) if limits.contains(&number) => Ok(slot.put(number)),
                _ => {
                    let [min, max] =
                        [limits.start(), limits.end()].map(|&end| super::naming::whole(end));
                    Err(t!(msg::out_of_range, min, max))
                }
            }
        };
        let (text, read) = (value.to_string(), Arc::new(read));
        self.tokens.push(Token::Entry(Entry { name, text, is_digits, is_eager: true, read }));
    }

    /// Makes the entry just written wait until the reader leaves it.
    fn patiently_if(&mut self, waits: bool) {
        if let Some(Token::Entry(entry)) = self.tokens.last_mut() {
            entry.is_eager &= !waits;
        }
    }
}

fn written(naming: &Naming, write: impl FnOnce(&mut Writer)) -> Vec<Token> {
    let mut writer = Writer { naming, tokens: Vec::new() };
    write(&mut writer);
    writer.tokens
}

fn words(tokens: &[Token]) -> Text {
    let word = |token: &Token| match token {
        Token::Word(word) | Token::Break(word) => word.clone(),
        Token::Menu(menu) => menu.label.clone(),
        Token::Entry(entry) => entry.text.replace('-', "−").into(),
    };
    let spaced = Text::join(tokens.iter().map(word), " ");
    let tidy = [(" ,", ","), ("( ", "("), (" )", ")"), (" × ", "×")];
    Text::localized(|language| {
        tidy.iter()
            .fold(spaced.plain_in(language), |text, (loose, tight)| text.replace(loose, tight))
    })
}

pub fn condition_words(condition: &Condition, naming: &Naming) -> Text {
    words(&written(naming, |writer| writer.condition(condition, &Slot::of_key(ASK), None)))
}

impl Clause {
    fn new<T>(
        lead: Text,
        text: &str,
        reading: lab::Reading<T>,
        write: impl FnOnce(&T) -> Vec<Token>,
    ) -> Self {
        let problem = reading.mistake.map(|mistake| mistake_problem(&mistake, text));
        Self { name: lead.clone(), lead, tokens: reading.value.as_ref().map(write), problem }
    }

    fn empty(lead: Text, tokens: Option<Vec<Token>>) -> Self {
        Self { name: lead.clone(), lead, tokens, problem: None }
    }

    /// What was understood, without the leading word.
    pub fn words(&self) -> Text {
        self.tokens.as_deref().map(words).unwrap_or_default()
    }
}

impl Sentence {
    pub fn of(texts: &[String; 4]) -> Self {
        let [draw_text, until, given, ask] = texts;
        let reading = Draw::read(draw_text);
        let leads = [t!(msg::until), t!(msg::given), t!(msg::find)];
        let Some(draw) = reading.value.clone() else {
            let first = Clause::new(t!(msg::draw), draw_text, reading, |_| Vec::new());
            let [until, given, ask] = leads.map(|lead| Clause::empty(lead, None));
            return Self { clauses: [first, until, given, ask], add_given: None };
        };
        let naming = Naming::of(&draw);
        let first = Clause::new(draw::verb(&naming), draw_text, reading, |draw| {
            written(&naming, |writer| writer.draw(draw, texts))
        });
        let condition = |lead, text, part, key, remove: Option<Act>| {
            Clause::new(lead, text, Condition::read(text, part, &draw), |condition| {
                written(&naming, |writer| {
                    writer.whole_condition(condition, &Slot::of_key(key), remove)
                })
            })
        };
        let [until_lead, given_lead, ask_lead] = leads;
        let is_given = !given.trim().is_empty();
        let mut rule = condition(until_lead, until, Part::Until, UNTIL, None);
        if let Some(draws) =
            Condition::read(until, Part::Until, &draw).value.as_ref().and_then(fixed_draws)
        {
            rule.lead = t!(msg::exactly);
            rule.tokens =
                Some(written(&naming, |writer| writer.times(draws, &Slot::of_key(UNTIL))));
        }
        let clauses = [
            first,
            rule,
            match is_given {
                true => {
                    condition(given_lead, given, Part::Given, GIVEN, Some(Act::new().clear(GIVEN)))
                }
                false => Clause::empty(given_lead, Some(Vec::new())),
            },
            Clause::new(ask_lead, ask, lab::Ask::read(ask, &draw), |ask| {
                written(&naming, |writer| writer.ask(ask, &Slot::of_key(ASK)))
            }),
        ];
        let add_given = (!is_given).then(|| Act::new().set(GIVEN, condition::first_guess(&naming)));
        Self { clauses, add_given }
    }

    /// The whole question in plain words.
    pub fn words(&self) -> Text {
        let clause = |clause: &Clause| match clause.words() {
            words if words.is_empty() => words,
            words => Text::join([clause.lead.clone(), words], " "),
        };
        let [draw, until, given, ask] = self.clauses.each_ref().map(clause);
        let stopped =
            |part: Text| if part.is_empty() { part } else { Text::join([part, ".".into()], "") };
        let (rule, given) = (stopped(t!(msg::rule, draw, until)), stopped(given));
        let letters = |text: &Text| text.plain_in(Language::default()).chars().count();
        let is_long = letters(&rule) + letters(&given) > LONG_RULE;
        Text::join([if is_long { rule.classed("lengthy") } else { rule }, given, stopped(ask)], " ")
    }
}

/// The text with one whole word in place of another.
pub fn replace_word(text: &str, old: &str, new: &str) -> String {
    let is_gap = |sign: char| sign.is_ascii() && !sign.is_ascii_alphanumeric() && sign != '_';
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(is_gap);
        [if word == old { new } else { word }, &piece[word.len()..]].concat()
    };
    text.split_inclusive(is_gap).map(piece).collect()
}
