//! Reads the text of a question, a part at a time.

mod draw;
mod expression;
mod operand;
mod scope;
mod tokens;

use std::ops::Range;

pub(super) use scope::Scope;

use super::{Ask, Condition, Draw, Fault, Mistake, Part};

/// The largest face, multiplier or other whole number that may be written.
const MAX_NUMBER: i64 = 1_000_000_000;

/// What was made of one part's text.
///
/// Text that parses has a value even if it makes no sense, as `last=7` on a die, so that an editor
/// can still show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// The part, if its text parses.
    pub value: Option<T>,
    /// The first thing wrong with it.
    pub mistake: Option<Mistake>,
}

/// A [`Mistake`] whose part is not yet known.
type Flaw = (Range<usize>, Fault);

impl<T> Reading<T> {
    fn new(part: Part, parsed: Result<T, Flaw>, senseless: Option<Flaw>) -> Self {
        let (value, flaw) = match parsed {
            Ok(value) => (Some(value), senseless),
            Err(flaw) => (None, Some(flaw)),
        };
        Self { value, mistake: flaw.map(|(span, fault)| Mistake { part, span, fault }) }
    }

    pub(super) fn checked(self) -> Result<T, Mistake> {
        self.mistake.map_or_else(|| Ok(self.value.expect("no mistake, so it parsed")), Err)
    }
}

impl Draw {
    /// Reads what one draw is.
    pub fn read(text: &str) -> Reading<Self> {
        let mut senseless = None;
        let parsed = draw::read(text, &mut senseless);
        Reading::new(Part::Draw, parsed, senseless)
    }
}

impl Condition {
    /// Reads `until` or `given`, whose faces are those of `draw`.
    pub fn read(text: &str, part: Part, draw: &Draw) -> Reading<Self> {
        Scope::of(draw).condition(text, part)
    }
}

impl Ask {
    /// Reads what is asked, whose faces are those of `draw`.
    pub fn read(text: &str, draw: &Draw) -> Reading<Self> {
        Scope::of(draw).ask(text)
    }
}
