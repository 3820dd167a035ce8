//! A question's totals as columns, read from the link alone.

use suckerbet::input::read_number;
use suckerbet::math::Fraction;

use super::ballot::{OTHER, options};
use super::totals::{Spread, hands_at, rounds_at};
use crate::lesson::ask::{Ask, Form};
use crate::lesson::script::Script;
use crate::text::messages::live as msg;
use crate::text::{Text, decimal, short, t};

/// Beyond this many choices, only the most popular are shown.
const MAX_COLUMNS: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub label: Text,
    /// False for all until the truth is out.
    pub is_right: bool,
    /// The first round's, and the latest's if there were several.
    pub counts: Vec<u64>,
}

/// Empty if the link has no votes on this question.
pub fn columns(script: &Script, step: &str, ask: &Ask, tells_truth: bool) -> Vec<Column> {
    let mut rounds = Vec::from_iter(rounds_at(script, step).into_iter().map(|it| it.spread));
    let hands = hands_at(&script.link, step);
    if let Some(last) = rounds.last_mut().filter(|_| !hands.is_empty()) {
        *last = hands;
    }
    rounds.retain(|spread| !spread.is_empty());
    match rounds.len() {
        0 => return Vec::new(),
        1 => {}
        several => drop(rounds.drain(1..several - 1)),
    }
    let options = match &ask.form {
        Form::Number { truth, .. } => numbers(&rounds, ask, tells_truth.then_some(truth)),
        _ => (0..).map(|place: usize| place.to_string()).zip(options(ask)).collect(),
    };
    let column = |(reading, (label, is_right)): (String, (Text, bool))| Column {
        label,
        is_right: is_right && tells_truth,
        counts: rounds.iter().map(|spread| spread.get(&reading).copied().unwrap_or(0)).collect(),
    };
    let mut columns = Vec::from_iter(options.into_iter().map(column));
    if columns.len() > MAX_COLUMNS {
        let total = |column: &Column| column.counts.iter().sum::<u64>();
        columns.retain(|column| column.is_right || total(column) > 0);
        columns.sort_by_key(|column| (!column.is_right, std::cmp::Reverse(total(column))));
        gather_rest(&mut columns);
    }
    columns
}

fn gather_rest(columns: &mut Vec<Column>) {
    if columns.len() > MAX_COLUMNS {
        let rest = columns.split_off(MAX_COLUMNS - 1);
        let count = |round: usize| rest.iter().map(|column| column.counts[round]).sum();
        let counts = (0..rest[0].counts.len()).map(count).collect();
        columns.push(Column { label: t!(msg::other), is_right: false, counts });
    }
}

/// The numbers that were given and the `truth`, in order, each under its reading.
fn numbers(rounds: &[Spread], ask: &Ask, truth: Option<&Fraction>) -> Vec<(String, (Text, bool))> {
    let given = rounds.iter().flat_map(Spread::keys).filter_map(|it| read_number(it).ok());
    let mut numbers = Vec::from_iter(given.chain(truth.cloned()));
    numbers.sort();
    numbers.dedup();
    let option = |number: Fraction| {
        let reading = number.to_string();
        let is_right = Some(&number) == truth || ask.mark(&reading).is_some_and(|it| it.is_right);
        (reading, (as_typed(&number), is_right))
    };
    let has_other = rounds.iter().any(|spread| spread.contains_key(OTHER));
    let other = has_other.then(|| (OTHER.into(), (t!(msg::other), false)));
    numbers.into_iter().map(option).chain(other).collect()
}

/// 67/100 was surely typed as 0.67 or 67%.
fn as_typed(number: &Fraction) -> Text {
    let is_decimal = |below: u32| below >= 25 && below.is_multiple_of(5) && 1_000_000 % below == 0;
    let digits = |number: &Fraction| {
        let shifted = (number * Fraction::from_integer(1_000_000.into())).to_string();
        shifted.trim_matches(['-', '0']).len() as u32
    };
    match u32::try_from(number.denom()).is_ok_and(is_decimal) {
        true => decimal(number, digits(number)),
        false => short(number),
    }
}
