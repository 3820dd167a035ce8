use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use suckerbet::input::{Cause, Meaning, Note};
use suckerbet::math::penney::{
    Die, Face, Game, HEADS, TAILS, Word, WordError, interpret_tosses, read_tosses,
};

use crate::support::{any_die, any_word, fair_race, seeded, word};

#[test]
fn a_word_reads_as_books_and_messages_write_it() {
    for typed in [
        "ГРГ",
        "гцг",
        "Heads Tails Heads",
        "head-tail-head",
        "орёл решка орел",
        "Герб, цифра, герб.",
        "\"HTH\"",
        "«ОРО».",
        "(HTH)",
        "H.T.H.",
        "H， T， H",
        "['H', 'T', 'H']",
    ] {
        assert_eq!(typed.parse(), Ok(word("HTH")), "{typed}");
    }
}

#[test]
fn only_digits_leave_a_doubt_on_a_coin() {
    let notes = |typed| Word::interpret(typed).unwrap().notes;
    let letter = |typed, face, other: Option<Face>| Note::Letter {
        typed,
        read: Meaning::Toss(face),
        other: other.map(Meaning::Toss),
    };
    assert_eq!(notes("hth"), []);
    assert_eq!(notes("ргр"), [letter('Р', TAILS, None), letter('Г', HEADS, None)]);
    assert_eq!(notes("110"), [letter('1', TAILS, Some(HEADS)), letter('0', HEADS, Some(TAILS))]);
    assert!(notes("01").iter().all(Note::is_doubt) && !notes("ОР").iter().any(Note::is_doubt));
}

#[test]
fn a_colour_on_a_coin_points_to_the_cards() {
    for (typed, letter) in [("RBR", 'B'), ("кчк", 'к')] {
        let refusal = Word::interpret(typed).unwrap_err();
        assert_eq!(refusal.error, WordError::NotOnCoin(letter));
        assert_eq!(refusal.cause, Some(Cause::CardColour(letter)));
    }
    for typed in ["RBR", "кчк", "red, black, red", "красная чёрная красная"]
    {
        assert_eq!(Word::interpret_colours(typed).unwrap().value.faces(), [0, 1, 0], "{typed}");
    }
    assert_eq!(Word::interpret("HXH").unwrap_err().cause, None);
}

#[test]
fn two_words_do_not_pass_for_one() {
    let die: Die = "12".parse().unwrap();
    for refused in
        [Word::interpret("HTH，HHT"), Word::interpret("(HT)(H)"), die.interpret_word("11, 12")]
    {
        assert_eq!(refused.unwrap_err().cause, Some(Cause::SeveralWords));
    }
    assert_eq!(die.read_word("(6, 6)").unwrap().faces(), [5, 5]);
}

#[test]
fn real_tosses_spell_every_game() {
    let tosses = read_tosses("HHT THH, TTHH; HTHH. T").unwrap();
    let games = Game::replay_all(&fair_race("HHT,THH"), &tosses);
    let results: Vec<_> = games.iter().map(|game| (game.winner(), game.length())).collect();
    assert_eq!(results, [(Some(0), 3), (Some(1), 3), (Some(1), 4), (Some(1), 4), (None, 1)]);
}

#[test]
fn a_die_may_have_decimal_commas() {
    let die: Die = "1:1/2,2:1/4,3:1/4".parse().unwrap();
    for typed in ["1:0,5,2:0,25,3:0,25", "1: 0,5; 2: 25%; 3: 1/2^2;", "{1:½， 2:¼， 3:¼}."] {
        assert_eq!(typed.parse().as_ref(), Ok(&die), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_toss_is_kept_however_it_is_written(
        tosses in vec((0..2u8, any::<Index>(), select(vec!["", " ", ", ", "，", "\r\n", "-", ". "])), 0..80),
    ) {
        const NAMES: [[&str; 7]; 2] = [
            ["H", "heads", "Head", "о", "Г", "орёл", "герб"],
            ["t", "TAILS", "tail", "Р", "ц", "Решка", "цифра"],
        ];
        let mut typed = String::new();
        for (face, name, gap) in &tosses {
            typed.extend([*name.get(&NAMES[usize::from(*face)]), *gap]);
        }
        let faces: Vec<Face> = tosses.iter().map(|toss| toss.0).collect();
        prop_assert_eq!(&interpret_tosses(&typed).unwrap().value, &faces);
        let games = Game::replay_all(&fair_race("HHT,THH"), &faces);
        prop_assert_eq!(games.iter().flat_map(Game::recent).copied().collect::<Vec<_>>(), faces);
    }

    #[test]
    fn a_word_on_any_die_may_be_listed(die in any_die(), word in any_word(2, 32)) {
        let letters: Vec<String> = die.spell(word.faces()).chars().map(String::from).collect();
        prop_assert_eq!(die.read_word(&format!("({}).", letters.join(", "))), Ok(word));
    }
}
