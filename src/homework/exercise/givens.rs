//! The values in a phrase, by their types. The tests word every problem, so none is ever missing.

use suckerbet::math::Fraction;
use suckerbet::math::penney::Word;
use suckerbet::math::practice::{Answer, Blank, Phrase, Value};

/// `value!(phrase, "doors", Count)` is the `Value::Count` under that key.
macro_rules! value {
    ($phrase:expr, $key:expr, $kind:ident) => {
        match $phrase.get($key) {
            Some(suckerbet::math::practice::Value::$kind(value)) => value,
            _ => unreachable!("a phrase has the values that its wording reads"),
        }
    };
}
pub(super) use value;

pub fn words(phrase: &Phrase) -> &[Word] {
    value!(phrase, "words", Words)
}

pub fn number<'a>(phrase: &'a Phrase, key: &str) -> &'a Fraction {
    value!(phrase, key, Number)
}

pub fn count(phrase: &Phrase, key: &str) -> usize {
    *value!(phrase, key, Count)
}

/// The first of the words that fill a blank.
pub fn right_word(blank: &Blank) -> &Word {
    match &blank.answers()[0] {
        Answer::Word(word) => word,
        _ => unreachable!("this kind asks for a word"),
    }
}

/// The chance of heads, unless the coin is fair.
pub fn bias(phrase: &Phrase) -> Option<&Fraction> {
    match phrase.get("p") {
        Some(Value::Number(heads)) if *heads != suckerbet::math::fraction(1, 2) => Some(heads),
        _ => None,
    }
}
