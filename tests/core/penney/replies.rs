use proptest::prelude::*;
use suckerbet::jobs::Job;
use suckerbet::math::fraction;
use suckerbet::math::penney::{
    Coin, Conway, Dominance, FindOpenings, RankReplies, Recipe, Word, best_reply,
};

use crate::support::{any_coin, any_word, seeded, word};

#[test]
fn the_popular_rule_holds_for_three_letters_and_fails_from_four() {
    let fails = |word: Word| Recipe::new(&word, &Coin::fair()).popular_rule_fails();
    assert!(!Word::all(3).any(fails));
    assert!((4..=8).all(|letters| Word::all(letters).any(fails)));
}

#[test]
fn against_the_best_opening_the_advantage_dips_and_climbs_back_towards_two() {
    let openings = FindOpenings { coin: Coin::fair(), letters: 32 }.run();
    assert_eq!(openings.len(), 12);
    assert_eq!(openings[2].words, ["HTH", "HTT", "THH", "THT"].map(word));
    assert_eq!(openings[4].words, ["HTTHH", "THHTT"].map(word));
    for (letters, opening) in (1..).zip(&openings).skip(3) {
        assert_eq!(opening.odds, fraction((1 << (letters - 1)) + 1, (1 << (letters - 2)) + 1));
    }
}

#[test]
fn a_ranking_is_refused_past_twelve_letters() {
    let (word, attempt) = (word(&"H".repeat(13)), word(&"T".repeat(13)));
    assert!(RankReplies { word, attempt, coin: Coin::fair() }.run().is_err());
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_ranking_agrees_with_conways_formula(
        word in any_word(2, 8), place in 0..8usize, coin in any_coin(),
    ) {
        let attempt = word.flipped(place % word.letters());
        let chance = |reply: &Word| Some(Conway::new(&word, reply, &coin).ok()?.chances[1].clone());
        let mut all: Vec<_> = Word::all(word.letters()).filter_map(|r| chance(&r)).collect();
        all.sort_by(|a, b| b.cmp(a));
        let own = chance(&attempt).unwrap();

        let ranking = RankReplies { word: word.clone(), attempt, coin: coin.clone() }.run().unwrap();
        prop_assert_eq!(ranking.best(), best_reply(&word, &coin).unwrap());
        prop_assert_eq!(ranking.better, all.iter().filter(|&other| *other > own).count());
        prop_assert_eq!(ranking.equal, all.iter().filter(|&other| *other == own).count());
        prop_assert_eq!(ranking.replies, all.len());
        prop_assert!(ranking.leaders.iter().zip(&all).all(|(reply, c)| reply.chance == *c));
    }

    #[test]
    fn the_pruned_search_for_openings_equals_a_full_one(coin in any_coin()) {
        for (letters, opening) in (1..).zip((FindOpenings { coin: coin.clone(), letters: 5 }).run()) {
            let threat = |word: &Word| best_reply(word, &coin).unwrap().chance;
            let least = Word::all(letters).map(|word| threat(&word)).min().unwrap();
            let words: Vec<_> = Word::all(letters).filter(|word| threat(word) == least).collect();
            if let Some(table) = Dominance::new(letters, &coin) {
                let best = table.best_openings().into_iter().map(|index| &table.words()[index]);
                prop_assert!(best.eq(&words));
            }
            prop_assert_eq!((opening.words, opening.chance), (words, least));
        }
    }
}
