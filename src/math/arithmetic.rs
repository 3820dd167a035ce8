//! Fractions of thousands of digits, reduced quickly.
//!
//! The operators of [`Fraction`] find common factors one bit at a time, which on the largest race
//! takes far longer than solving it.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

use crate::math::{Fraction, to_float};

/// `numerator / denominator` in lowest terms. The denominator must not be zero.
pub(crate) fn reduced(numerator: &BigInt, denominator: &BigInt) -> Fraction {
    let common = gcd(numerator.abs(), denominator.abs()) * denominator.signum();
    Fraction::new_raw(numerator / &common, denominator / &common)
}

/// The float nearest to `numerator / denominator`, which need not be reduced for it.
pub(crate) fn approximate(numerator: &BigInt, denominator: &BigInt) -> f64 {
    to_float(&Fraction::new_raw(numerator.clone(), denominator.clone()))
}

/// The numerators of some fractions over their least common denominator, and that denominator.
pub(crate) fn over_one_denominator(terms: &[Fraction]) -> (Vec<BigInt>, BigInt) {
    let common = terms.iter().fold(BigInt::one(), |common, term| common.lcm(term.denom()));
    (terms.iter().map(|term| &common / term.denom() * term.numer()).collect(), common)
}

pub(crate) fn sum(a: &Fraction, b: &Fraction) -> Fraction {
    reduced(&(a.numer() * b.denom() + b.numer() * a.denom()), &(a.denom() * b.denom()))
}

pub(crate) fn difference(a: &Fraction, b: &Fraction) -> Fraction {
    sum(a, &-b)
}

pub(crate) fn product(a: &Fraction, b: &Fraction) -> Fraction {
    reduced(&(a.numer() * b.numer()), &(a.denom() * b.denom()))
}

pub(crate) fn quotient(a: &Fraction, b: &Fraction) -> Fraction {
    reduced(&(a.numer() * b.denom()), &(a.denom() * b.numer()))
}

pub(crate) fn total<'a>(terms: impl IntoIterator<Item = &'a Fraction>) -> Fraction {
    terms.into_iter().fold(Fraction::zero(), |so_far, term| sum(&so_far, term))
}

/// Lehmer's form of Euclid's algorithm, for numbers that are not negative.
pub(crate) fn gcd(a: BigInt, b: BigInt) -> BigInt {
    let (mut large, mut small) = if a < b { (b, a) } else { (a, b) };
    while !small.is_zero() {
        if let (Some(large), Some(small)) = (large.to_u64(), small.to_u64()) {
            return large.gcd(&small).into();
        }
        (large, small) = match leading_steps(&large, &small) {
            Some([a, b, c, d]) => (&large * a + &small * b, large * c + small * d),
            None => {
                let rest = large % &small;
                (small, rest)
            }
        };
    }
    large
}

/// As many of Euclid's steps as the leading bits decide, as one matrix; `None` if they decide none.
fn leading_steps(large: &BigInt, small: &BigInt) -> Option<[i64; 4]> {
    let dropped = large.bits().saturating_sub(62);
    let mut x = (large >> dropped).to_i64()?;
    let mut y = (small >> dropped).to_i64()?;
    let [mut a, mut b, mut c, mut d] = [1, 0, 0, 1];
    while y + c != 0 && y + d != 0 {
        // The true quotient lies between these two.
        let quotient = (x + a) / (y + c);
        if quotient != (x + b) / (y + d) {
            break;
        }
        [a, b, c, d] = [c, d, a - quotient * c, b - quotient * d];
        (x, y) = (y, x - quotient * y);
    }
    (b != 0).then_some([a, b, c, d])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn reducing_agrees_with_the_bitwise_algorithm() {
        let mut rng = Rng::new(1938);
        let mut number = || {
            let digits = (0..rng.below(12)).fold(BigInt::from(1), |n, _| (n << 64) + rng.bits());
            (digits << rng.below(70)) * [1, -1][rng.below(2)]
        };
        for _ in 0..500 {
            let common: BigInt = number();
            let above = (number() - 1) * &common;
            let below = number() * &common;
            assert_eq!(reduced(&above, &below).into_raw(), Fraction::new(above, below).into_raw());
        }
    }
}
