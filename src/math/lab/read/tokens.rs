//! Text as words, numbers and signs.

use std::ops::{Range, RangeInclusive};

use super::{Flaw, MAX_NUMBER};
use crate::input::{capital, interpret_count, is_colon, is_comma, is_dash, is_space};
use crate::math::lab::{Face, Fault, Relation};

/// More than a link can hold.
const MAX_TOKENS: usize = 10_000;

/// Brackets and `not`s inside each other; the parser recurses once for each.
pub const MAX_DEPTH: usize = 40;

/// Other ways to write a keyword.
const SYNONYMS: [(&str, &str); 8] = [
    ("И", "AND"),
    ("ИЛИ", "OR"),
    ("НЕ", "NOT"),
    ("ЗАТЕМ", "THEN"),
    ("МОНЕТА", "COIN"),
    ("УРНА", "URN"),
    ("TOTAL", "SUM"),
    ("СУММА", "SUM"),
];

const RELATIONS: [(&str, Relation); 16] = [
    ("<=", Relation::AtMost),
    ("=<", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("=>", Relation::AtLeast),
    ("!=", Relation::Unequal),
    ("<>", Relation::Unequal),
    ("==", Relation::Equal),
    ("≤", Relation::AtMost),
    ("⩽", Relation::AtMost),
    ("≥", Relation::AtLeast),
    ("⩾", Relation::AtLeast),
    ("≠", Relation::Unequal),
    ("＝", Relation::Equal),
    ("=", Relation::Equal),
    ("<", Relation::Less),
    (">", Relation::More),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// A run of letters and digits, in capitals, and in English if it is a keyword.
    Word(String),
    Relation(Relation),
    /// Any other sign, as its ASCII twin.
    Sign(char),
    End,
}

/// A place in a text's tokens.
pub struct Cursor<'a> {
    pub text: &'a str,
    tokens: Vec<(Token, Range<usize>)>,
    place: usize,
}

pub fn capitals(text: &str) -> String {
    text.chars().map(capital).collect()
}

fn sign(c: char) -> Option<char> {
    match c {
        '×' | '·' | '⋅' | '∗' => Some('*'),
        '（' => Some('('),
        '）' => Some(')'),
        '{' => Some('['),
        '}' => Some(']'),
        '_' => None,
        _ if is_dash(c) => Some('-'),
        _ if is_comma(c) => Some(','),
        _ if is_colon(c) => Some(':'),
        _ => (c.is_ascii() && !c.is_ascii_alphanumeric()).then_some(c),
    }
}

fn relation(text: &str) -> Option<(&'static str, Relation)> {
    RELATIONS.into_iter().find(|(sign, _)| text.starts_with(sign))
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Result<Self, Flaw> {
        let mut tokens = Vec::new();
        let mut rest = text.trim_start_matches(is_space);
        while let Some(first) = rest.chars().next() {
            let (token, length) = if let Some((sign, relation)) = relation(rest) {
                (Token::Relation(relation), sign.len())
            } else if let Some(sign) = sign(first) {
                (Token::Sign(sign), first.len_utf8())
            } else {
                let ends = |&(at, c): &(usize, char)| {
                    is_space(c) || sign(c).is_some() || relation(&rest[at..]).is_some()
                };
                let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
                let word = capitals(&rest[..length]);
                let keyword = SYNONYMS.iter().find(|(synonym, _)| *synonym == word);
                (Token::Word(keyword.map_or(word, |(_, keyword)| keyword.to_string())), length)
            };
            let start = text.len() - rest.len();
            tokens.push((token, start..start + length));
            if tokens.len() > MAX_TOKENS {
                return Err((0..text.len(), Fault::TooLarge));
            }
            rest = rest[length..].trim_start_matches(is_space);
        }
        tokens.push((Token::End, text.len()..text.len()));
        Ok(Self { text, tokens, place: 0 })
    }

    pub fn peek(&self) -> &Token {
        &self.tokens[self.place].0
    }

    /// The bytes of the next token.
    pub fn span(&self) -> Range<usize> {
        self.tokens[self.place].1.clone()
    }

    /// The bytes from `start` to the end of the last token taken.
    pub fn since(&self, start: usize) -> Range<usize> {
        let end = self.place.checked_sub(1).map_or(start, |last| self.tokens[last].1.end);
        start..end.max(start)
    }

    pub fn skip(&mut self) {
        self.place = (self.place + 1).min(self.tokens.len() - 1);
    }

    pub fn at_word(&self, word: &str) -> bool {
        matches!(self.peek(), Token::Word(next) if next == word)
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        self.at_word(word).then(|| self.skip()).is_some()
    }

    pub fn take(&mut self, sign: char) -> bool {
        (*self.peek() == Token::Sign(sign)).then(|| self.skip()).is_some()
    }

    /// Why the next token cannot come here.
    pub fn stray(&self) -> Flaw {
        let fault = match self.peek() {
            Token::End => Fault::Unfinished,
            _ => Fault::Unexpected,
        };
        (self.span(), fault)
    }

    /// Takes this opening bracket, and gives its place for [`Self::close`].
    pub fn open(&mut self, bracket: char) -> Result<Range<usize>, Flaw> {
        let span = self.span();
        if self.take(bracket) { Ok(span) } else { Err(self.stray()) }
    }

    pub fn close(&mut self, bracket: char, opened: Range<usize>) -> Result<(), Flaw> {
        match self.peek() {
            Token::End => Err((opened, Fault::LoneBracket)),
            _ => self.take(bracket).then_some(()).ok_or_else(|| self.stray()),
        }
    }

    pub fn finish(&self) -> Result<(), Flaw> {
        match self.peek() {
            Token::End => Ok(()),
            Token::Sign(')' | ']') => Err((self.span(), Fault::LoneBracket)),
            _ => Err(self.stray()),
        }
    }

    /// Takes all up to a token that `stops`, or a closing bracket that was not opened on the way.
    /// The readers of numbers make sense of it.
    pub fn take_until(&mut self, stops: impl Fn(&Self) -> bool) -> Range<usize> {
        let start = self.span().start;
        let mut depth = 0;
        loop {
            match self.peek() {
                Token::End => break,
                Token::Sign(')' | ']') if depth == 0 => break,
                _ if depth == 0 && stops(self) => break,
                Token::Sign('(' | '[') => depth += 1,
                Token::Sign(')' | ']') => depth -= 1,
                _ => {}
            }
            self.skip();
        }
        self.since(start)
    }

    pub fn count(&self, span: Range<usize>, limits: RangeInclusive<u64>) -> Result<u32, Flaw> {
        let read = interpret_count(&self.text[span.clone()], limits);
        read.map(|read| read.value as u32).map_err(|refusal| (span, Fault::Number(refusal)))
    }

    pub fn at_number(&self) -> bool {
        matches!(self.peek(), Token::Word(word) if word.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// Takes a whole number without a sign. The decimals of `3.5` are taken too, and refused.
    pub fn number(&mut self) -> Result<i64, Flaw> {
        let start = self.span().start;
        self.skip();
        while self.take('.') {
            self.skip();
        }
        Ok(self.count(self.since(start), 0..=MAX_NUMBER as u64)?.into())
    }

    /// Takes a whole number, or a name as it is typed.
    pub fn face(&mut self) -> Result<Face, Flaw> {
        let sign = if self.take('-') { Some(-1) } else { self.take('+').then_some(1) };
        let span = self.span();
        match self.peek() {
            _ if self.at_number() => match self.number() {
                Ok(number) => Ok(Face::Number(sign.unwrap_or(1) * number)),
                Err((span, Fault::Number(refusal))) if !is_range(&refusal.error) => {
                    Err((span, Fault::NotAFace))
                }
                Err(flaw) => Err(flaw),
            },
            Token::Word(_) if sign.is_none() => {
                self.skip();
                Ok(Face::Name(self.text[span].into()))
            }
            Token::End => Err(self.stray()),
            _ => Err((span, Fault::NotAFace)),
        }
    }
}

fn is_range(error: &crate::input::NumberError) -> bool {
    matches!(error, crate::input::NumberError::OutOfRange { .. })
}
