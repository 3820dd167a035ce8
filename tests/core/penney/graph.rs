use proptest::prelude::*;
use suckerbet::math::penney::{Coin, Conway, Dominance, best_reply};

use crate::support::{any_coin, coin, seeded};

fn spelled(graph: &Dominance, words: &[usize]) -> String {
    words.iter().map(|&word| graph.words()[word].to_string()).collect::<Vec<_>>().join(",")
}

/// Gardner, Scientific American, October 1974.
#[test]
fn three_letters_give_18_arrows_and_a_cycle_of_four() {
    let graph = Dominance::new(3, &Coin::fair()).unwrap();
    assert_eq!(graph.arrows().len(), 18);
    assert_eq!(graph.arrows().iter().filter(|arrow| arrow.best).count(), 8);
    assert_eq!(graph.arrows().iter().filter(|&&arrow| graph.is_on_cycle(arrow)).count(), 4);
    assert_eq!(spelled(&graph, &graph.cycle()), "HHT,THH,TTH,HTT");
    assert!(graph.unbeaten().is_empty());
}

#[test]
fn with_two_letters_ht_and_th_cannot_be_beaten() {
    let graph = Dominance::new(2, &Coin::fair()).unwrap();
    assert_eq!(spelled(&graph, &graph.unbeaten()), "HT,TH");
    assert!(graph.cycle().is_empty());
}

#[test]
fn hhh_is_unbeaten_once_heads_passes_the_cube_root_of_a_half() {
    let unbeaten = |heads| {
        let graph = Dominance::new(3, &coin(heads)).unwrap();
        spelled(&graph, &graph.unbeaten())
    };
    assert_eq!(unbeaten("0.793"), "");
    assert_eq!(unbeaten("0.794"), "HHH");
}

#[test]
fn a_climb_ends_in_the_cycle_or_at_a_word_that_nothing_beats() {
    let cases = [("1/2", "HTH,HHT,THH,TTH,HTT", Some(1)), ("9/10", "HTH,HHT,HHH", None)];
    for (heads, words, returns_to) in cases {
        let graph = Dominance::new(3, &coin(heads)).unwrap();
        let climb = graph.climb(2);
        assert_eq!(spelled(&graph, &climb.words), words);
        assert_eq!(climb.returns_to, returns_to);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_graph_agrees_with_conway_and_the_best_reply(letters in 2..=4usize, coin in any_coin()) {
        let graph = Dominance::new(letters, &coin).unwrap();
        for (a, first) in graph.words().iter().enumerate() {
            let replies: Vec<_> = graph.best_replies(a).iter().map(|&b| graph.words()[b].clone()).collect();
            prop_assert_eq!(replies, best_reply(first, &coin).unwrap().words);
            for (b, second) in graph.words().iter().enumerate().filter(|&(b, _)| b != a) {
                let odds = Conway::new(first, second, &coin).unwrap().odds;
                prop_assert_eq!(graph.odds(b, a).to_string(), odds.to_string());
            }
        }
    }
}
