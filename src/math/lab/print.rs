//! The text form of a question. Reading what is printed gives the same question.

use std::fmt::{Display, Formatter, Result};

use num_traits::One;

use super::{Ask, Condition, Device, Draw, Face, Measure, Quantity, Relation, Source};
use crate::math::Probability;

fn joined<T: Display>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(joint)
}

fn weighted<W: Display + One + PartialEq>(faces: &[(Face, W)]) -> String {
    let item = |(face, weight): &(Face, W)| {
        if weight.is_one() { face.to_string() } else { format!("{face}:{weight}") }
    };
    // `[1:0,2]` would look like a weight with a decimal comma.
    joined(faces.iter().map(item), ",").replace(":0,", ":0, ")
}

impl Display for Face {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Display for Device {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Coin(heads) if *heads == Probability::half() => write!(f, "coin"),
            Self::Coin(heads) => write!(f, "coin({heads})"),
            Self::Dice(1, sides) => write!(f, "d{sides}"),
            Self::Dice(count, sides) => write!(f, "{count}d{sides}"),
            Self::List(faces) => write!(f, "[{}]", weighted(faces)),
            Self::Urn(faces) => write!(f, "urn[{}]", weighted(faces)),
        }
    }
}

impl Display for Source {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&joined(&self.turns, " then "))?;
        if self.weight.is_one() { Ok(()) } else { write!(f, " @{}", self.weight) }
    }
}

impl Display for Draw {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&joined(&self.sources, " or "))
    }
}

impl Display for Measure {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Draws => "n",
            Self::Sum => "sum",
            Self::Max => "max",
            Self::Min => "min",
            Self::Distinct => "distinct",
            Self::At(1) => "first",
            Self::Last => "last",
            Self::Run => "run",
            Self::Longest => "longest",
            Self::Source => "source",
            Self::Top(count) => return write!(f, "top({count})"),
            Self::At(place) => return write!(f, "at({place})"),
            Self::Count(faces) => return write!(f, "count({})", joined(faces, ",")),
        })
    }
}

impl Display for Quantity {
    fn fmt(&self, f: &mut Formatter) -> Result {
        for (index, (times, measure)) in self.terms.iter().enumerate() {
            match (*times < 0, index) {
                (true, _) => f.write_str("-")?,
                (false, 0) => {}
                (false, _) => f.write_str("+")?,
            }
            match times.unsigned_abs() {
                1 => write!(f, "{measure}")?,
                times => write!(f, "{times}*{measure}")?,
            }
        }
        match self.constant {
            constant if self.terms.is_empty() => write!(f, "{constant}"),
            0 => Ok(()),
            constant => write!(f, "{constant:+}"),
        }
    }
}

impl Display for Relation {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(match self {
            Self::Equal => "=",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::More => ">",
            Self::AtLeast => ">=",
        })
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let inside = |inner: &Self| match (self, inner) {
            (Self::Any(_), Self::All(_)) => inner.to_string(),
            (_, Self::All(_) | Self::Any(_)) => format!("({inner})"),
            _ => inner.to_string(),
        };
        match self {
            Self::Compare(left, relation, right) => write!(f, "{left}{relation}{right}"),
            Self::Shows(draw, relation, face) => write!(f, "{draw}{relation}{face}"),
            Self::Odd(quantity) => write!(f, "odd({quantity})"),
            Self::Even(quantity) => write!(f, "even({quantity})"),
            Self::Ends(word) => write!(f, "ends({})", joined(word, ",")),
            Self::Seen(word) => write!(f, "seen({})", joined(word, ",")),
            Self::Not(inner) => write!(f, "not {}", inside(inner)),
            Self::All(inner) => f.write_str(&joined(inner.iter().map(inside), " and ")),
            Self::Any(inner) => f.write_str(&joined(inner.iter().map(inside), " or ")),
        }
    }
}

impl Display for Ask {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::Chance(condition) => condition.fmt(f),
            Self::Mean(quantity) => quantity.fmt(f),
        }
    }
}
