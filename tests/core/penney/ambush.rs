use suckerbet::math::penney::{Ambush, Coin, Die, Recipe, Word};
use suckerbet::math::{Fraction, fraction};

use crate::support::word;

#[test]
fn the_reply_to_three_heads_is_home_at_three_quarters_of_first_pairs() {
    let ambush = Ambush::new(&word("HHH"), &word("THH"), &Coin::fair()).unwrap();
    let expected = [fraction(3, 4), fraction(1, 8), fraction(1, 8)];
    assert_eq!([ambush.sprung, ambush.finished, ambush.missed], expected);
}

#[test]
fn only_a_shifted_word_lies_in_ambush() {
    for [first, reply] in [["H", "T"], ["HTH", "TTH"], ["HTH", "HT"]] {
        assert_eq!(Ambush::new(&word(first), &word(reply), &Coin::fair()), None);
    }
}

#[test]
fn an_ambush_agrees_with_a_list_of_all_openings() {
    for coin in [Coin::fair(), "3/5".parse().unwrap()] {
        let die = Die::from(coin.clone());
        let tapes = Vec::from_iter(Word::all(10).map(|tape| (die.chance_of(tape.faces()), tape)));
        for first in (2..=4).flat_map(Word::all) {
            let start = &first.faces()[..first.letters() - 1];
            for reply in Recipe::new(&first, &coin).candidates {
                let mut least = Fraction::default();
                let mut undecided = Fraction::default();
                for (chance, tape) in &tapes {
                    let faces = tape.faces();
                    match faces.windows(start.len()).position(|window| window == start) {
                        None => undecided += chance,
                        Some(at) if at > 0 && faces[at - 1] == reply.word.faces()[0] => {
                            least += chance;
                        }
                        Some(_) => {}
                    }
                }
                let sprung = Ambush::new(&first, &reply.word, &coin).unwrap().sprung;
                assert!(least <= sprung && sprung <= least + undecided, "{first} {}", reply.word);
            }
        }
    }
}
