use suckerbet::math::bridge::{
    Combination, CombinationError, Holding, HoldingError, Rank, Vacant, VacantError,
};

use super::{holding, suit, vacant};

#[test]
fn a_holding_reads_alike_however_it_is_typed() {
    for typed in [
        "AT987",
        "A10987",
        "a 10 9 8 7",
        "♥A10987",
        "789TA",
        "Т10987",
        "т-10-9\u{a0}8–7",
        "♥️ a t 987",
    ] {
        assert_eq!(holding(typed).to_string(), "AT987", "{typed}");
    }
    assert_eq!(holding("хКXдв").to_string(), "KQJxx");
    for typed in ["-", "—", "void", " VOID ", "♠ –", "Ренонс"] {
        assert_eq!(holding(typed), Holding::VOID, "{typed}");
    }
}

#[test]
fn cyrillic_t_is_the_ace_and_latin_t_the_ten() {
    assert_eq!(holding("ТT").ranks().collect::<Vec<_>>(), [Rank::ACE, Rank::TEN]);
}

#[test]
fn a_bad_holding_names_its_fault() {
    for (typed, fault) in [
        (" ", HoldingError::Empty),
        ("AZ", HoldingError::NotACard('Z')),
        ("A1", HoldingError::NotACard('1')),
        ("T10", HoldingError::Repeated(Rank::TEN)),
        (&"x".repeat(300), HoldingError::TooMany(300)),
    ] {
        assert_eq!(typed.parse::<Holding>(), Err(fault));
    }
}

#[test]
fn two_hands_share_one_suit() {
    let face = |north, south| Combination::new(holding(north), holding(south));
    assert_eq!(face("AK2", "A43"), Err(CombinationError::HeldTwice(Rank::ACE)));
    assert_eq!(face("AKxxxxx", "Qxxxxxx"), Err(CombinationError::TooMany(14)));
    assert_eq!(face("-", "-"), Err(CombinationError::NoCards));
}

#[test]
fn an_x_is_one_of_the_lowest_cards_that_neither_hand_names() {
    let combination = suit("A3x", "Kx2");
    assert_eq!(combination.spelled_out(), [holding("A43"), holding("K52")]);
    assert_eq!(combination.missing(), holding("QJT9876"));
}

#[test]
fn vacant_places_run_from_0_to_13() {
    assert_eq!(vacant(" 0 : 13 ").to_string(), "0:13");
    assert_eq!("14:2".parse::<Vacant>(), Err(VacantError::OutOfRange));
    assert_eq!("-1:2".parse::<Vacant>(), Err(VacantError::OutOfRange));
    for typed in ["5", "5:", "a:b", "1.5:2", "1:2:3"] {
        assert_eq!(typed.parse::<Vacant>(), Err(VacantError::Unreadable), "{typed}");
    }
}
