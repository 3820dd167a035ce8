//! Telling a rounded answer from a wrong one.

use num_bigint::BigInt;
use num_traits::{Pow, Signed, Zero};

use crate::input::{Note, interpret_number, odds_sides};
use crate::math::{Fraction, fraction};

/// How a decimal or a percentage stands to the exact value.
pub(super) struct Rounding {
    /// How many decimal places were typed, counting two for a percent sign.
    places: u32,
    /// How far below the exact value it is, in units of its last place.
    shortfall: Fraction,
}

impl Rounding {
    /// `None` for a whole number, a fraction or an expression, which claims to be exact.
    pub fn of(typed: &str, exact: &Fraction) -> Option<Self> {
        let read = interpret_number(typed).ok().filter(|read| !read.value.is_zero())?;
        if read.notes.contains(&Note::WorkedOut)
            || typed.contains(['/', '⁄', '∕', '÷', 'e', 'E', '^'])
        {
            return None;
        }
        let decimals = typed.split_once(['.', ',', '，']).map_or("", |(_, decimals)| decimals);
        let digits = decimals.bytes().filter(u8::is_ascii_digit).count() as u32;
        let places = digits + if typed.contains(['%', '％']) { 2 } else { 0 };
        let scale = Fraction::from(Pow::pow(BigInt::from(10), places));
        (places > 0).then(|| Self { places, shortfall: (exact - read.value) * scale })
    }

    /// For odds with 1 on either side, such as `1.67 : 1` or `1 : 1.67`.
    pub fn of_odds(typed: &str, exact: &Fraction) -> Option<Self> {
        match odds_sides(typed).map(str::trim) {
            [wins, "1"] => Self::of(wins, exact),
            ["1", losses] => Self::of(losses, &exact.recip()),
            _ => None,
        }
    }

    pub fn is_correct(&self) -> bool {
        self.shortfall.abs() <= fraction(1, 2)
    }

    /// Whether it is the exact value's first few digits.
    pub fn is_cut_off(&self) -> bool {
        self.is_near() && self.shortfall.is_positive()
    }

    /// Whether it has too many places to be this near by luck.
    pub fn is_near(&self) -> bool {
        self.places > 1 && self.shortfall.abs() < fraction(1, 1)
    }
}
