//! One cell of a pasted sheet, understood alone.

use suckerbet::input::{capital, read_count};
use suckerbet::math::pooled::Pool;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    pub value: Value,
    /// Its [`words`].
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Value {
    /// Nothing, or a dash.
    #[default]
    Blank,
    Count(u64),
    /// Wins and the other games, from `3:7`, `3-7`, `3/10` or `3 of 10`.
    Score([u64; 2]),
    /// Digits that make no count, as in `3.5`, `30%` or a date.
    Digits,
    Words,
}

const DASHES: [char; 4] = ['-', '–', '—', '−'];

impl Cell {
    pub fn new(text: &str) -> Self {
        // Pasted text brings invisible marks along, and a quote after a space is not unwrapped.
        let is_margin = |c: char| c.is_whitespace() || "\"\u{200b}\u{200e}\u{feff}".contains(c);
        let text = text.trim_matches(is_margin);
        let value = match (count(text), score(text)) {
            (Some(count), _) => Value::Count(count),
            (_, Some(score)) => Value::Score(score),
            _ if text.trim_matches(DASHES).is_empty() => Value::Blank,
            _ if has_digits(text) => Value::Digits,
            _ => Value::Words,
        };
        Self { text: text.to_owned(), value, words: words(text) }
    }

    /// The same for cells that differ only in letter case.
    pub fn key(&self) -> String {
        self.text.chars().map(capital).collect()
    }

    pub fn count(&self) -> Option<u64> {
        if let Value::Count(count) = self.value { Some(count) } else { None }
    }

    /// Its count, or the first half of its score.
    pub fn wins(&self) -> Option<u64> {
        if let Value::Score([wins, _]) = self.value { Some(wins) } else { self.count() }
    }
}

pub fn has_digits(text: &str) -> bool {
    text.contains(is_digit)
}

fn is_digit(sign: char) -> bool {
    matches!(sign, '0'..='9' | '０'..='９')
}

/// As numbers `100%` and `8/4` are whole, but as cells they mean something else.
fn count(text: &str) -> Option<u64> {
    let is_plain = text.chars().all(|c| is_digit(c) || c.is_whitespace() || ".,'".contains(c));
    is_plain.then(|| read_count(text, 0..=Pool::MAX_WINS).ok())?
}

fn score(text: &str) -> Option<[u64; 2]> {
    let counts = |(first, second)| Some([count(first)?, count(second)?]);
    if let Some(sides) = text.split_once(|c| c == ':' || DASHES.contains(&c)) {
        return counts(sides);
    }
    let joints = ["/", " out of ", " of ", " из "];
    let [wins, games] = counts(joints.into_iter().find_map(|joint| text.split_once(joint))?)?;
    Some([wins, games.checked_sub(wins)?])
}

/// The words of a text, in a form for comparing: in capitals, with the Russian letters of coins as
/// their Latin twins, and with `H-H-T` as one word. `%` and a tick count as words.
pub fn words(text: &str) -> Vec<String> {
    let fold = |sign| match capital(sign) {
        'О' => 'O',
        'Р' => 'P',
        'Н' => 'H',
        'Т' => 'T',
        'Ё' => 'Е',
        sign => sign,
    };
    let folded = String::from_iter(text.chars().map(fold)).replace('%', " % ");
    let is_gap = |c| !matches!(c, '0'..='9' | 'A'..='Z' | 'А'..='Я' | '%' | '✓');
    let pieces = Vec::from_iter(folded.split(is_gap).filter(|piece| !piece.is_empty()));
    let is_face = |piece: &str| matches!(piece, "H" | "T" | "O" | "P");
    pieces.chunk_by(|a, b| is_face(a) && is_face(b)).map(|run| run.concat()).collect()
}
