use num_bigint::BigInt;
use num_traits::ToPrimitive;

/// An exact rational number of any size, in lowest terms. It prints as `2/3`, or `7` when whole.
pub type Fraction = num_rational::BigRational;

/// The fraction `numerator / denominator`.
///
/// ```
/// assert_eq!(suckerbet::math::fraction(4, 6).to_string(), "2/3");
/// ```
///
/// # Panics
///
/// If the denominator is zero.
pub fn fraction(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> Fraction {
    Fraction::new(numerator.into(), denominator.into())
}

/// The nearest float, for pixels and sample statistics. Infinite past the range of `f64`.
pub fn to_float(value: &Fraction) -> f64 {
    value.to_f64().unwrap_or(f64::INFINITY)
}
