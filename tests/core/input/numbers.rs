use num_traits::Zero;
use proptest::prelude::*;
use suckerbet::input::{
    Cause, Note, NumberError, interpret_count, interpret_number, odds_sides, read_count,
    read_number,
};
use suckerbet::math::bridge::Vacant;
use suckerbet::math::monty::{Doors, MontyError};
use suckerbet::math::penney::{Die, DieError};
use suckerbet::math::{Fraction, Probability, fraction};

use crate::support::{exact, seeded};

#[test]
fn an_expression_has_its_exact_value() {
    for (value, spellings) in [
        ("2/3", &["(2/3)", "1 - 1/3", "1−⅓", "“2/3”.", "0,(6)", "66 2/3 %", "[1/3]·2", "1/1½"][..]),
        ("1/8", &["1/2^3", "(1/2)³", "2^-3", "2⁻³", "½**3", "(1/2)(1/4)", "1/2 x 1/4", "1/2/4"]),
        ("9/8", &["1 1/8", "1⅛", "1\u{a0}⅛", "1 + 1/8", "1，125", "１．１２５"]),
        ("-3/2", &["-1 1/2", "-1½", "1/2 - 2", "-(1 + 1/2)", "3 * -.5"]),
        ("1/2", &["30%/60%", "1 - 50%", "1 000/2 000", "0.4(9)", "1 - 1/4 - 1/4"]),
        ("1/200", &["1/2%", "½%", "5x10^-3"]),
        ("512", &["2^3^2", "2^3*10^2 - 288", "-2^2 + 516"]),
        ("1000000", &["1,000,000", "1 000 000"]),
    ] {
        for typed in spellings {
            assert_eq!(read_number(typed), Ok(exact(value)), "{typed}");
        }
    }
}

#[test]
fn a_muddled_number_is_not_guessed() {
    for typed in [
        "1 2", "1 3/2", "1 1/2^3", "0.5 1/2", "½3", "1½3", "2²3", "2(1/3)", "0.3...", "1+", "1*()",
        ")1(",
    ] {
        assert_eq!(read_number(typed), Err(NumberError::Unreadable), "{typed}");
    }
    for typed in ["1/(2-2)", "0^-1", "1/0%"] {
        assert_eq!(read_number(typed), Err(NumberError::ZeroDenominator), "{typed}");
    }
}

#[test]
fn a_refusal_gives_the_closer_cause() {
    for (typed, cause) in [
        ("9^9^9", Cause::TooLarge),
        ("1/9^9^9", Cause::TooLarge),
        ("0.5^99999", Cause::TooLarge),
        ("1e400*1e400", Cause::TooLarge),
        (&"9".repeat(1000), Cause::TooLarge),
        (&"9".repeat(100_000), Cause::TooLong),
        (&format!("{}1{}", "(".repeat(1000), ")".repeat(1000)), Cause::TooLong),
        (&"-".repeat(1000), Cause::TooLong),
        (&"1+".repeat(1000), Cause::TooLong),
        ("(1 - 1/3", Cause::LoneBracket),
        ("2^0.5", Cause::Root),
    ] {
        assert_eq!(interpret_number(typed).unwrap_err().cause, Some(cause), "{typed}");
    }
    assert_eq!(
        interpret_count("1.000", 0..=9999).unwrap_err().cause,
        Some(Cause::PointOrThousands)
    );
    assert_eq!(read_count("9^9^9", 1..=5), Err(NumberError::OutOfRange { min: 1, max: 5 }));
}

#[test]
fn a_number_with_two_meanings_names_both() {
    for (typed, value, other) in [
        ("1,125", "9/8", "1125"),
        ("1,000/3,000", "1/3000", "1/3"),
        ("1 125/128", "253/128", "1125/128"),
        ("1 250/5000", "1/4", "21/20"),
        ("1/2*10^3", "1/2000", "500"),
    ] {
        let read = interpret_number(typed).unwrap();
        assert_eq!(read.value, exact(value), "{typed}");
        assert_eq!(read.notes.last(), Some(&Note::OtherNumber(exact(other))), "{typed}");
    }
    for typed in ["3/5", "0,125", "60%", "600/1,000", "10^6", "(2/3)"] {
        assert_eq!(interpret_number(typed).unwrap().notes, [], "{typed}");
    }
    assert_eq!(interpret_number("1 - 0.3").unwrap().notes, [Note::WorkedOut]);
    assert_eq!(Probability::interpret("1,000").unwrap().notes, []);
}

#[test]
fn arithmetic_counts_places_but_names_no_door_or_die() {
    assert_eq!("(13-8 : 13-4).".parse::<Vacant>().unwrap().to_string(), "5:9");
    assert_eq!("2+3".parse::<Doors>(), Err(MontyError::UnreadableDoor));
    assert_eq!("1-5-2".parse::<Doors>(), Err(MontyError::UnreadableDoor));
    assert_eq!("2x6".parse::<Die>(), Err(DieError::Unreadable));
}

#[test]
fn a_dash_between_whole_numbers_joins_odds() {
    for typed in
        ["3:1", "(3 : 1).", "3 to 1", "3-to-1", "3 к 1", "3-1", "3 – 1", "3", "1-1/4 : 1/4"]
    {
        let [wins, losses] = odds_sides(typed).map(|side| read_number(side).unwrap());
        assert_eq!(wins / losses, exact("3"), "{typed}");
    }
}

/// An expression with only the brackets that it needs.
#[derive(Clone, Debug)]
struct Written {
    text: String,
    /// `None` after a division by zero.
    value: Option<Fraction>,
    /// How tightly its outermost sign binds.
    tightness: u8,
}

impl Written {
    fn at_least(&self, tightness: u8) -> String {
        if self.tightness < tightness { format!("({})", self.text) } else { self.text.clone() }
    }

    fn joined(self, sign: char, right: Self) -> Self {
        let tightness = u8::from(matches!(sign, '×' | '/'));
        let text = format!("{} {sign} {}", self.at_least(tightness), right.at_least(tightness + 1));
        let value = self.value.zip(right.value).and_then(|(a, b)| match sign {
            '+' => Some(a + b),
            '−' => Some(a - b),
            '×' => Some(a * b),
            _ => (!b.is_zero()).then(|| a / b),
        });
        Self { text, value, tightness }
    }

    fn squared(self) -> Self {
        let text = format!("{}^2", self.at_least(3));
        Self { text, value: self.value.map(|value| &value * &value), tightness: 2 }
    }
}

fn any_expression() -> impl Strategy<Value = Written> {
    let number = |text: String, value: Fraction, tightness: u8| Written {
        text,
        value: Some(value),
        tightness,
    };
    let leaf = prop_oneof![
        (0..10).prop_map(move |n: i32| number(n.to_string(), fraction(n, 1), 3)),
        (0..100).prop_map(move |n: i32| number(format!("0,{n:02}"), fraction(n, 100), 3)),
        (1..9, 1..7).prop_map(move |(n, k): (i32, i32)| number(
            format!("{n} {k}/7"),
            fraction(7 * n + k, 7),
            2
        )),
    ];
    leaf.prop_recursive(4, 16, 2, |inner| {
        let sign = prop::sample::select(vec!['+', '−', '×', '/']);
        prop_oneof![
            4 => (inner.clone(), sign, inner.clone()).prop_map(|(a, sign, b)| Written::joined(a, sign, b)),
            1 => inner.prop_map(Written::squared),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn an_expression_reads_as_its_tree_works_out(written in any_expression()) {
        prop_assert_eq!(read_number(&written.text), written.value.ok_or(NumberError::ZeroDenominator));
    }

    #[test]
    fn a_count_reads_in_any_grouping(count: u64, mark in "[ ,'_\u{a0}\u{202f}]") {
        let digits = count.to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        let typed = groups.collect::<Vec<_>>().join(&mark);
        prop_assert_eq!(read_count(&typed, 0..=u64::MAX), Ok(count));
    }
}
