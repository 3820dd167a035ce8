use suckerbet::math::bridge::{Coach, Deal, Holding, IllegalCard, Play, Rank, Seat, Suit};

use super::{holding, suit, tricks};
use crate::support::exact;

#[test]
fn the_deal_uses_each_card_once() {
    for suit in Suit::ALL {
        let hands = Seat::ALL.map(|seat| Deal::dealt(seat, suit));
        assert_eq!(hands.into_iter().flat_map(Holding::ranks).collect::<Holding>().count(), 13);
    }
    for seat in Seat::ALL {
        assert_eq!(Suit::ALL.map(|suit| Deal::dealt(seat, suit).count()).iter().sum::<usize>(), 13);
    }
}

#[test]
fn the_replay_keeps_the_rules() {
    let mut leader = Seat::West;
    for (played, trick) in Deal::after(Deal::TRICKS).tricks().enumerate() {
        let left =
            |seat, suit| Deal::dealt(seat, suit).minus(Deal::after(played).shown(seat, suit));
        let (first, (led, _)) = trick[0];
        assert_eq!(first, leader);
        for (seat, (suit, rank)) in trick {
            assert!(left(seat, suit).contains(rank));
            assert!(suit == led || left(seat, led) == Holding::VOID);
        }
        leader = Deal::winner(trick);
        assert!(!leader.defends());
    }
}

#[test]
fn a_suit_counts_once_a_defender_shows_out() {
    let places = [0, 1, 2, 3, 4, 5].map(|tricks| Deal::after(tricks).vacant().to_string());
    assert_eq!(places, ["13:13", "13:13", "13:13", "13:13", "12:11", "5:9"]);
}

#[test]
fn the_club_discard_changes_nothing() {
    let discard = Deal::club_discard();
    assert_eq!(discard.least_clubs, 4);
    assert_eq!(discard.if_counted, exact("5/13"));
    assert_eq!(discard.king.map(|row| row.posterior), Deal::after(Deal::TRICKS).heart_king());
}

#[test]
fn a_finesse_wins_only_with_the_king_onside() {
    for (west, reached) in [("K654", true), ("7654", false)] {
        let mut coach = Coach::new(suit("AQ", "32"));
        let mut play = Play::new(suit("AQ", "32"), tricks(2));
        for card in holding("2Q").ranks().rev().chain(holding("A3").ranks()) {
            play = coach.answer(&play, card, holding(west)).unwrap();
        }
        assert_eq!(play.outcome(), Some(reached));
    }
}

#[test]
fn a_card_out_of_turn_or_out_of_the_wrong_hand_is_refused() {
    let play = Play::new(suit("AQ", "32"), tricks(2));
    assert_eq!(play.after(Seat::West, Some(Rank::KING)), Err(IllegalCard));
    assert_eq!(play.after(Seat::South, Some(Rank::ACE)), Err(IllegalCard));
    assert_eq!(play.after(Seat::South, None), Err(IllegalCard));
}
