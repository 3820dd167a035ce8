//! Text as pdfLaTeX takes it. It stops at any sign that it does not know, so only known ones pass.

use crate::export::is_invisible;

/// The signs that have a command in math mode.
#[rustfmt::skip]
const COMMANDS: [(char, &str); 46] = [
    ('−', "-"), ('×', "\\times "), ('·', "\\cdot "), ('⋅', "\\cdot "), ('÷', "\\div "), ('∗', "\\ast "),
    ('≈', "\\approx "), ('≠', "\\ne "), ('≤', "\\le "), ('≥', "\\ge "), ('±', "\\pm "), ('<', "<"),
    ('>', ">"), ('|', "\\mid "), ('∣', "\\mid "), ('→', "\\to "), ('←', "\\gets "), ('⇒', "\\Rightarrow "),
    ('↓', "\\downarrow "), ('↑', "\\uparrow "), ('⟨', "\\langle "), ('⟩', "\\rangle "), ('…', "\\ldots "),
    ('⋯', "\\cdots "), ('∞', "\\infty "), ('∑', "\\sum "), ('σ', "\\sigma "), ('√', "\\surd "),
    ('½', "\\tfrac12"), ('¼', "\\tfrac14"), ('✓', "\\checkmark "), ('✗', "\\times "), ('★', "\\bigstar "),
    ('♠', "\\spadesuit "), ('♥', "\\heartsuit "), ('♦', "\\diamondsuit "), ('♣', "\\clubsuit "),
    ('●', "\\bullet "), ('○', "\\circ "), ('⁻', "{}^-"), ('ⁿ', "{}^n"), ('ᵏ', "{}^k"), ('ₙ', "{}_n"),
    ('′', "{}'"), ('›', "\\rangle "), ('‹', "\\langle "),
];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const STRESS_MARK: char = '\u{301}';
/// Latin letters that the Cyrillic font encoding lacks.
const MISSING_LETTERS: &str = "ÐÞðþĐđĦħĸĿŀŉŊŋŦŧſ";

fn command(sign: char) -> Option<String> {
    let raised = RAISED.chars().position(|digit| digit == sign);
    let known = || COMMANDS.iter().find(|(known, _)| *known == sign).map(|(_, tex)| (*tex).into());
    raised.map(|digit| format!("{{}}^{digit}")).or_else(known)
}

fn is_cyrillic(sign: char) -> bool {
    matches!(sign, 'Ѐ'..='џ' | 'Ґ' | 'ґ')
}

fn is_in_the_fonts(sign: char) -> bool {
    let is_latin = matches!(sign, ' '..='~' | '¡'..='ž') && !MISSING_LETTERS.contains(sign);
    is_latin || is_cyrillic(sign) || "–—‘’“”„•№".contains(sign)
}

/// What `body` needs in a document's preamble, as comments for its top.
pub fn preamble(packages: &str, body: &str) -> String {
    let encodings = if body.contains(is_cyrillic) { "T1,T2A" } else { "T1" };
    format!("% \\usepackage[{encodings}]{{fontenc}}\n% \\usepackage{{{packages}}}\n")
}

/// Plain words, safe outside math mode. A sign that no font has is written as its code.
pub fn text(words: &str) -> String {
    let one = |sign: char| match (sign, command(sign)) {
        (_, Some(tex)) => format!("\\({tex}\\)"),
        ('#' | '$' | '%' | '&' | '_' | '{' | '}', _) => format!("\\{sign}"),
        ('\\', _) => "\\textbackslash{}".into(),
        ('^' | '~', _) => format!("\\{sign}{{}}"),
        ('"', _) => "''".into(),
        ('[' | '*', _) => format!("{{{sign}}}"),
        ('\u{a0}', _) => "~".into(),
        ('\u{202f}' | '\u{2009}', _) => "\\,".into(),
        _ if sign.is_whitespace() => " ".into(),
        _ if is_in_the_fonts(sign) => sign.into(),
        _ => format!("{{[U+{:04X}]}}", u32::from(sign)),
    };
    let mut signs = words.chars().filter(|&sign| !is_invisible(sign)).peekable();
    let mut written = String::new();
    while let Some(sign) = signs.next() {
        let is_stressed = sign.is_alphabetic() && signs.next_if_eq(&STRESS_MARK).is_some();
        written += &if is_stressed { format!("\\'{{{}}}", one(sign)) } else { one(sign) };
    }
    written
}

/// The same in math mode. A lone Latin letter is a variable, and any other letters are words.
pub fn math(words: &str) -> String {
    let is_plain = |sign: char| sign.is_ascii_punctuation() || sign.is_ascii_digit();
    let is_symbol = |sign: char| is_plain(sign) || sign.is_whitespace() || command(sign).is_some();
    let is_variable = words.len() == 1 && words.chars().all(char::is_alphabetic);
    if !is_variable && !words.chars().all(is_symbol) || words.contains(['\\', '^', '~']) {
        return format!("\\text{{{}}}", text(words));
    }
    let one = |sign: char| match sign {
        ',' => "{,}".into(),
        _ => command(sign).unwrap_or_else(|| text(&sign.to_string())),
    };
    words.chars().map(one).collect()
}

/// Finished text, with neighbouring pieces of math joined so that their signs are spaced.
pub fn joined(text: &str) -> String {
    text.replace("\\(\\)", "").replace("\\)\\(", "").replace("\\(", "$").replace("\\)", "$")
}
