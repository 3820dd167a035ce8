//! Figures from print. Each test names its source.

use suckerbet::math::penney::{Coin, Conway, Correlation, Die, best_reply};

use crate::support::{coin, exact, fair_race, race_on, word};

/// Pevzner, Kvant 1987, no. 5.
#[test]
fn pevzners_correlation_is_010011() {
    let correlation = Correlation::new(&word("HTTHTT"), &word("TTHTTH"));
    assert_eq!(correlation.to_string(), "010011");
    assert_eq!(correlation.overlaps().map(|shift| shift.places).collect::<Vec<_>>(), [1, 4, 5]);
    assert_eq!(correlation.at_half(), exact("19/32"));
}

#[test]
fn a_shift_where_y_ends_early_gives_zero() {
    assert_eq!(Correlation::new(&word("HHHH"), &word("HH")).to_string(), "0011");
    assert_eq!(Correlation::new(&word("HH"), &word("HHHH")).to_string(), "11");
}

/// Pevzner, Kvant 1987, no. 5.
#[test]
fn ht_beats_tt_three_to_one() {
    let conway = Conway::new(&word("TT"), &word("HT"), &Coin::fair()).unwrap();
    assert!(conway.classic);
    assert_eq!(conway.values, ["3/2", "0", "1", "1/2"].map(exact));
    assert_eq!(conway.chances, ["1/4", "3/4"].map(exact));
}

/// Gardner, Scientific American, October 1974.
#[test]
fn gardners_best_replies_to_three_letters() {
    for (first, reply, chance) in [
        ("HHH", "THH", "7/8"),
        ("HHT", "THH", "3/4"),
        ("HTH", "HHT", "2/3"),
        ("HTT", "HHT", "2/3"),
        ("THH", "TTH", "2/3"),
        ("THT", "TTH", "2/3"),
        ("TTH", "HTT", "3/4"),
        ("TTT", "HTT", "7/8"),
    ] {
        let best = best_reply(&word(first), &Coin::fair()).unwrap();
        assert_eq!((best.words, best.chance), (vec![word(reply)], exact(chance)), "{first}");
    }
}

/// OEIS A238644.
#[test]
fn longer_wait_can_still_win() {
    let solution = fair_race("THTH,HTHH").solve();
    assert_eq!(solution.waits, ["20", "18"].map(exact));
    assert_eq!(solution.chances, ["9/14", "5/14"].map(exact));
    assert_eq!(solution.length, exact("90/7"));
}

/// Miller, "Penney's game odds from no-arbitrage".
#[test]
fn millers_biased_coin_and_weighted_die() {
    let conway = Conway::new(&word("HTH"), &word("TTH"), &coin("3/4")).unwrap();
    assert!(!conway.classic);
    assert_eq!(conway.odds, exact("19/45"));

    let solution = race_on("a:1/2,b:1/4,c:1/4".parse::<Die>().unwrap(), "aaac,abba").solve();
    assert_eq!((solution.chances[0].clone(), solution.length), (exact("2/3"), exact("22")));
}

/// Graham, Knuth and Patashnik, Concrete Mathematics, as given by Wilkowski (2013).
#[test]
fn three_players_share_the_wins_unevenly() {
    let solution = fair_race("HHTH,HTHH,THHH").solve();
    assert_eq!(solution.chances, ["4/13", "17/52", "19/52"].map(exact));
}

#[test]
fn abracadabra_waits_for_each_of_its_overlaps() {
    let solution = race_on("A-Z".parse::<Die>().unwrap(), "ABRACADABRA").solve();
    assert_eq!(solution.length.to_string(), (26u64.pow(11) + 26u64.pow(4) + 26).to_string());
}
