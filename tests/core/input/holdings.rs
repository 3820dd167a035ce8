use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use suckerbet::input::{Cause, Meaning, Note};
use suckerbet::math::bridge::{Holding, HoldingError, Rank};

use crate::support::seeded;

#[test]
fn a_holding_reads_as_players_paste_it() {
    for (cards, spellings) in [
        (
            "AKJ92",
            &["A,K,J,9,2", "A， K， J， 9， 2", "S:AKJ92", "SAKJ92", "H AKJ92", "♠: AKJ92"][..],
        ),
        ("AKJ92", &["spades: AKJ92.", "(AKJ92)", "ARV92", "AKB92", "D AKJ92", "Т: ТКВ92"]),
        ("Q43", &["D43", "D:D43", "Пики: Д43", "«д43»"]),
        ("-", &["S:-", "C: void", "(—)"]),
    ] {
        for typed in spellings {
            assert_eq!(typed.parse::<Holding>().unwrap().to_string(), cards, "{typed}");
        }
    }
}

#[test]
fn no_card_is_dropped_as_a_suit() {
    for (typed, stray) in
        [("AK:Q2", ':'), ("A:K", ':'), ("Hxx", 'H'), ("AK.Q2", '.'), ("S:A H:K", 'H')]
    {
        assert_eq!(typed.parse::<Holding>(), Err(HoldingError::NotACard(stray)), "{typed}");
    }
    assert_eq!("S:".parse::<Holding>(), Err(HoldingError::Empty));
}

#[test]
fn a_letter_with_two_meanings_names_both() {
    use Meaning::{Card, Suit};
    for (text, typed, read, other) in [
        ("Т98", 'Т', Card(Rank::ACE), Some(Card(Rank::TEN))),
        ("Т109", 'Т', Card(Rank::ACE), None),
        ("TКД", 'T', Card(Rank::TEN), Some(Card(Rank::ACE))),
        ("v54", 'V', Card(Rank::JACK), Some(Card(Rank::QUEEN))),
        ("D43", 'D', Card(Rank::QUEEN), Some(Suit)),
        ("DK3", 'D', Suit, Some(Card(Rank::QUEEN))),
        ("AR7", 'R', Card(Rank::KING), None),
    ] {
        assert_eq!(Holding::interpret(text).unwrap().notes[0], Note::Letter { typed, read, other });
    }
    assert_eq!(Holding::interpret("kT9xx").unwrap().notes, []);
    assert_eq!(Holding::interpret("АТ9").unwrap_err().cause, Some(Cause::AceOrTen));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_holding_reads_in_any_language(
        ranks in subsequence(Vec::from_iter(Rank::all()), 1..=13),
        honours in select(vec!["AKQJ", "ARDV", "akdb", "ТКДВ"]),
        suit in select(vec!["", "S:", "D: ", "♥", "clubs: "]),
        gap in select(vec!["", " ", ",", "， ", "-"]),
    ) {
        let name = |rank: &Rank| match "AKQJ".find(char::from(*rank)) {
            Some(place) => honours.chars().skip(place).take(1).collect(),
            None => rank.to_string().replace('T', "10"),
        };
        let typed = format!("{suit}{}", ranks.iter().map(name).collect::<Vec<String>>().join(gap));
        prop_assert_eq!(typed.parse(), Ok(Holding::from_iter(ranks)));
    }
}
