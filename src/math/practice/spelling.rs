//! The ways in which students type one answer.

use num_bigint::BigInt;
use num_traits::Pow;

use super::Answer;
use crate::math::{Fraction, fraction};

/// A decimal that ends within so many places counts as a spelling of its fraction.
const DECIMAL_PLACES: u32 = 6;

/// Heads and tails: English, Russian, each in the other's look-alikes, and in digits.
const ALPHABETS: [[char; 2]; 8] = [
    ['H', 'T'],
    ['О', 'Р'],
    ['O', 'P'],
    ['O', 'R'],
    ['Н', 'Т'],
    ['Г', 'Р'],
    ['Г', 'Ц'],
    ['0', '1'],
];

/// The plainest comes first, and is ASCII.
pub(super) fn spellings(answer: &Answer) -> Vec<String> {
    let all = match answer {
        Answer::Digits(digits) => {
            let each: Vec<_> = digits.chars().map(String::from).collect();
            ["", " ", ",", ", "].map(|joint| each.join(joint)).to_vec()
        }
        Answer::Number(value) => [numbers(value), percentages(value)].concat(),
        Answer::Odds(ratio) => odds(ratio),
        Answer::Word(word) => {
            let faces = || word.faces().iter().map(|&face| usize::from(face));
            ALPHABETS.map(|letters| faces().map(|face| letters[face]).collect()).to_vec()
        }
    };
    let first_times = (0..all.len()).filter(|&place| !all[..place].contains(&all[place]));
    first_times.map(|place| all[place].clone()).collect()
}

fn numbers(value: &Fraction) -> Vec<String> {
    if value.is_integer() {
        return ["", ".0", ",0"].map(|ending| format!("{value}{ending}")).to_vec();
    }
    let mut spellings = vec![value.to_string(), format!("{} / {}", value.numer(), value.denom())];
    if *value > fraction(1, 1) {
        spellings.push(format!("{} {}", value.trunc(), value.fract()));
    }
    for decimal in decimals(value) {
        spellings.extend([decimal.clone(), format!("{decimal}0")]);
        spellings.extend(decimal.strip_prefix('0').map(String::from));
    }
    spellings
}

fn percentages(value: &Fraction) -> Vec<String> {
    let percents = decimals(&(value * fraction(100, 1)));
    percents.iter().flat_map(|percent| [format!("{percent}%"), format!("{percent} %")]).collect()
}

fn odds(ratio: &Fraction) -> Vec<String> {
    let mut sides = vec![[ratio.numer().to_string(), ratio.denom().to_string()]];
    sides.extend(decimals(ratio).into_iter().map(|wins| [wins, "1".into()]));
    sides.extend(decimals(&ratio.recip()).into_iter().map(|losses| ["1".into(), losses]));
    let joined =
        |pair: &[String; 2]| [":", " : ", " to ", " к ", "/"].map(|joint| pair.join(joint));
    sides.iter().flat_map(joined).chain([ratio.to_string()]).chain(decimals(ratio)).collect()
}

/// With a point and with a comma; none if the decimal does not end soon.
fn decimals(value: &Fraction) -> Vec<String> {
    let scaled = |places: u32| value.fract() * Fraction::from(Pow::pow(BigInt::from(10), places));
    let whole = value.trunc();
    match (0..=DECIMAL_PLACES).find(|&places| scaled(places).is_integer()) {
        None => Vec::new(),
        Some(0) => vec![whole.to_string()],
        Some(places) => {
            let digits = format!("{:0>1$}", scaled(places).to_string(), places as usize);
            vec![format!("{whole}.{digits}"), format!("{whole},{digits}")]
        }
    }
}
