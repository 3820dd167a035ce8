//! Formulas with live numbers, as MathML. A fixed formula is `$TeX$` in a message instead.

use num_traits::Signed;
use suckerbet::math::Fraction;

use super::numbers::{grouped, is_readable};
use super::{Text, Tone};

/// A row of anything that converts to a [`Formula`]: `formula!["x", "=", &chance]`.
macro_rules! formula {
    ($($part:expr),+ $(,)?) => {
        $crate::text::Formula::row(vec![$($crate::text::Formula::from($part)),+])
    };
}
pub(crate) use formula;

/// A row of MathML elements. Browsers never break one `<math>` across lines, so at the top level
/// each element gets its own, and a long sum wraps on a phone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Formula(Vec<Text>);

impl Formula {
    fn element(tag: &str, attributes: &str, inside: &Text) -> Self {
        Self(vec![inside.wrapped(&format!("<{tag}{attributes}>"), &format!("</{tag}>"))])
    }

    fn pair(self, tag: &str, second: Self) -> Self {
        Self::element(tag, "", &Text::join(self.group().0.into_iter().chain(second.group().0), ""))
    }

    /// A sign that differs by language.
    pub fn operator(sign: Text) -> Self {
        Self::element("mo", "", &sign)
    }

    pub fn row(parts: Vec<Self>) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }

    /// The terms joined by `+`, or 0 if there are none.
    pub fn sum(terms: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<Self> =
            terms.into_iter().flat_map(|term| ["+".into(), term]).skip(1).collect();
        if parts.is_empty() { "0".into() } else { Self::row(parts) }
    }

    /// As one element, which no line break divides.
    pub fn group(self) -> Self {
        Self::element("mrow", "", &Text::join(self.0, ""))
    }

    pub fn over(self, below: impl Into<Self>) -> Self {
        self.pair("mfrac", below.into())
    }

    pub fn power(self, exponent: impl Into<Self>) -> Self {
        self.pair("msup", exponent.into())
    }

    pub fn subscript(self, index: impl Into<Self>) -> Self {
        self.pair("msub", index.into())
    }

    /// With one index below and one above, as in Cₙᵏ.
    pub fn indexed(self, below: impl Into<Self>, above: impl Into<Self>) -> Self {
        let parts = [self, below.into(), above.into()].map(Self::group);
        Self::element("msubsup", "", &Text::join(parts.into_iter().flat_map(|part| part.0), ""))
    }

    pub fn toned(self, tone: Tone) -> Self {
        self.classed(&format!("toned {}", tone.class()))
    }

    pub fn classed(self, class: &str) -> Self {
        Self::element(
            "mrow",
            &format!(" class=\"{}\"", super::escape(class)),
            &Text::join(self.0, ""),
        )
    }
}

/// A number, a name or an operator, told apart by the first character.
impl From<&str> for Formula {
    fn from(token: &str) -> Self {
        let (tag, attributes) = match token.chars().next() {
            Some(first) if first.is_ascii_digit() => ("mn", ""),
            // Latin, Greek and Cyrillic letters.
            Some('A'..='Z' | 'a'..='z' | 'Α'..='ё' | '…' | '?') => ("mi", ""),
            Some('(' | ')' | '⟨' | '⟩' | '[' | ']') => {
                ("mo", " stretchy=\"false\" lspace=\"0\" rspace=\"0\"")
            }
            Some(':') => ("mo", " lspace=\"0.25em\" rspace=\"0.25em\""),
            _ => ("mo", ""),
        };
        Self::element(tag, attributes, &token.into())
    }
}

impl From<usize> for Formula {
    fn from(number: usize) -> Self {
        Self::element("mn", "", &number.into())
    }
}

impl From<&Fraction> for Formula {
    fn from(value: &Fraction) -> Self {
        if !is_readable(value) {
            return Text::from(value).into();
        }
        let number =
            |whole| Self::element("mn", "", &Text::from_html(|language| grouped(whole, language)));
        let size = value.numer().abs();
        let size = if value.is_integer() {
            number(&size)
        } else {
            number(&size).over(number(value.denom()))
        };
        if value.is_negative() { formula!["−", size].group() } else { size }
    }
}

/// Words, or a named result, inside a formula.
impl From<Text> for Formula {
    fn from(text: Text) -> Self {
        Self::element("mtext", "", &text)
    }
}

impl From<Formula> for Text {
    fn from(formula: Formula) -> Self {
        Self::join(
            formula.0.iter().map(|part| part.wrapped("<math displaystyle=\"true\">", "</math>")),
            "",
        )
    }
}
