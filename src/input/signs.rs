//! The signs that stand round and between what is meant.

/// Any space, including the invisible ones that come along with pasted text.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Any dash or minus sign.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−' | '⁃' | '⸺' | '⸻' | '﹘' | '﹣' | '－')
}

/// What may stand between letters or cards and mean nothing: a space, a dash or a suit sign.
pub(crate) fn is_separator(c: char) -> bool {
    is_space(c) || is_dash(c) || matches!(c, '♠'..='♧' | '❤' | '\u{fe0e}' | '\u{fe0f}')
}

/// A comma or a semicolon. Inside an item of a link's list, the wide twin stands for each.
pub(crate) fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '；')
}

pub(crate) fn is_colon(c: char) -> bool {
    matches!(c, ':' | '∶' | '：')
}

/// What lists and quotes are written with.
pub(crate) fn is_punctuation(c: char) -> bool {
    is_comma(c) || is_quote(c) || OPENING.contains(&c) || CLOSING.contains(&c)
}

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '«' | '»' | '‘'..='‟' | '‹' | '›')
}

/// A Latin or Russian letter as a capital, which is all that coins and cards are named with. Any
/// other sign stays as it is.
///
/// ```
/// assert_eq!(String::from_iter("hорёл→".chars().map(suckerbet::input::capital)), "HОРЁЛ→");
/// ```
pub fn capital(letter: char) -> char {
    match letter {
        'ё' => 'Ё',
        'а'..='я' => char::from_u32(letter as u32 - 'а' as u32 + 'А' as u32).unwrap_or(letter),
        _ => letter.to_ascii_uppercase(),
    }
}

/// The text without the quotes, the pair of brackets and the final stop that a sentence puts round
/// it.
pub(crate) fn unwrapped(text: &str) -> &str {
    let is_margin = |c| is_space(c) || is_quote(c);
    let text = text.trim_matches(is_margin);
    let text = text.strip_suffix('.').unwrap_or(text).trim_matches(is_margin);
    let inside = text.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(CLOSING));
    inside.filter(|inside| !inside.contains(CLOSING)).unwrap_or(text).trim_matches(is_margin)
}
