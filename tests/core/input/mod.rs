//! What people type and paste.

mod holdings;
mod links;
mod numbers;
mod words;

use proptest::prelude::*;
use suckerbet::input::{Link, NumberError, read_count, read_number};
use suckerbet::math::Probability;
use suckerbet::math::penney::{Coin, Die, DieError, Word, WordError};

use crate::support::{any_die, any_word, exact, seeded, word};

#[test]
fn a_word_reads_alike_in_every_spelling() {
    for typed in [
        "hth",
        "H T H",
        "H-T-H",
        "H\u{a0}T—H",
        "ОРО",
        "оро",
        "010",
        "OPO",
        "ORO",
        "НТН",
        "\u{feff}HTH\r\n",
    ] {
        assert_eq!(typed.parse(), Ok(word("HTH")), "{typed}");
    }
}

#[test]
fn a_bad_word_names_its_fault() {
    assert_eq!("HXH".parse::<Word>(), Err(WordError::NotOnCoin('X')));
    assert_eq!(" - ".parse::<Word>(), Err(WordError::Empty));
    assert_eq!("H".repeat(33).parse::<Word>(), Err(WordError::TooLong(33)));
}

#[test]
fn a_probability_reads_alike_in_every_spelling() {
    for typed in [
        "3/5",
        "0.6",
        "0,6",
        ".6",
        "60%",
        "60\u{202f}%",
        "3 / 5",
        "3⁄5",
        "6e-1",
        "０，６",
        "600/1,000",
    ] {
        assert_eq!(typed.parse::<Probability>().unwrap().value(), &exact("3/5"), "{typed}");
    }
    assert_eq!(read_number("0.333"), Ok(exact("333/1000")));
    assert_eq!(read_number("½"), Ok(exact("1/2")));
}

#[test]
fn a_bad_probability_names_its_fault() {
    use NumberError::*;
    for (typed, fault) in [
        (" ", Empty),
        ("half", Unreadable),
        ("0.5.1", Unreadable),
        ("1/0", ZeroDenominator),
        ("60", NotAChance),
        ("−0.1", NotAChance),
        ("1e999999999999", NotAChance),
        ("0.1234567891", TooFine),
        ("1e-999999999999", TooFine),
    ] {
        assert_eq!(typed.parse::<Probability>(), Err(fault), "{typed}");
    }
    assert_eq!("1".parse::<Coin>(), Err(DieError::NeverTails));
    assert_eq!("0%".parse::<Coin>(), Err(DieError::NeverHeads));
}

#[test]
fn a_count_reads_alike_in_every_spelling() {
    for typed in [
        "1000000",
        "1 000 000",
        "1,000,000",
        "1.000.000",
        "1e6",
        "1E+06",
        "10^6",
        "10⁶",
        "0,1×10^7",
    ] {
        assert_eq!(read_count(typed, 0..=u64::MAX), Ok(1_000_000), "{typed}");
    }
    assert_eq!(read_count("1.000", 0..=9999), Err(NumberError::NotWhole));
    assert_eq!(read_count("2,5", 0..=9), Err(NumberError::NotWhole));
    assert_eq!(read_count("-1", 0..=9), Err(NumberError::OutOfRange { min: 0, max: 9 }));
}

#[test]
fn a_die_reads_as_a_number_a_range_or_a_list() {
    let names = |text: &str| text.parse::<Die>().map(|die| String::from_iter(die.names()));
    assert_eq!(names("6").unwrap(), "123456");
    assert_eq!(names("a – d").unwrap(), "ABCD");
    assert_eq!(names("a:1/2, b:25%, c:0.25").unwrap(), "abc");
    assert_eq!(names("37"), Err(DieError::FaceCount));
    assert_eq!(names("a:1/2,b:1/4"), Err(DieError::WrongTotal(exact("3/4"))));
    assert_eq!(names("a:1,b:0"), Err(DieError::NeverComesUp('b')));
    assert_eq!(names("a:1/2,A:1/2"), Err(DieError::RepeatedFace('A')));
}

#[test]
fn a_plus_or_a_stray_percent_in_a_link_is_literal() {
    let link: Link = "#/penney/play/?a=1+2&b=60%&amp;c=%D0%9E%20%zz&d=%ff".parse().unwrap();
    assert_eq!(link.scene(), "penney/play");
    assert_eq!(
        ["a", "b", "c", "d"].map(|key| link.get(key).unwrap()),
        ["1+2", "60%", "О %zz", "%ff"]
    );
}

#[test]
fn a_link_past_the_limit_is_refused() {
    let link = |length: usize| format!("#/x?k={}", "v".repeat(length - 6)).parse::<Link>();
    assert!(link(4000).is_ok() && link(4001).is_err());
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn whatever_is_read_reads_back_the_same(text in "[-0-9.,/%^e*: a-cHTОР½⁶]{0,12}|\\PC{0,12}") {
        if let Ok(number) = read_number(&text) {
            prop_assert_eq!(read_number(&number.to_string()), Ok(number));
        }
        if let Ok(count) = read_count(&text, 0..=u64::MAX) {
            prop_assert_eq!(read_count(&count.to_string(), 0..=u64::MAX), Ok(count));
        }
        if let Ok(die) = text.parse::<Die>() {
            prop_assert_eq!(die.to_string().parse(), Ok(die));
        }
        let link: Link = text.parse().unwrap();
        prop_assert_eq!(link.to_string().parse(), Ok(link));
    }

    #[test]
    fn any_text_survives_the_trip_through_a_link(value in "[%&=#?+ 0-9a-f]{0,12}|\\PC{0,20}") {
        let link = Link::to("penney/play").with("words", &value).with("p", "1/2");
        prop_assert_eq!(link.to_string().parse(), Ok(link));
    }

    #[test]
    fn a_word_survives_being_spelled(die in any_die(), word in any_word(2, 32)) {
        prop_assert_eq!(die.read_word(&die.spell(word.faces())), Ok(word));
    }
}
