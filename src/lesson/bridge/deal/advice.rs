//! The first suit that the reader plays, and what to tell them about it.

use suckerbet::math::bridge::{Combination, Goal, Holding, Play, Rank, Seat};

/// The ace and queen opposite two small cards, with both tricks to win.
pub fn primer() -> Play {
    let suit = Combination::new(holding("AQ"), holding("32")).expect("no card is in both");
    Play::new(suit, Goal { tricks: 2, losers: None })
}

/// West's cards in the primer.
pub fn west_hand(has_king: bool) -> Holding {
    holding(if has_king { "K864" } else { "9864" })
}

fn holding(cards: &str) -> Holding {
    cards.parse().expect("the primer's holdings are well formed")
}

/// Where a play of the primer stands, with the king in West's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Lead,
    Follow(Seat),
    QueenWon,
    AceWon,
    BothWon,
    QueenLedAndLost,
    AceSpentEarly,
}

impl Advice {
    pub fn on(play: &Play) -> Self {
        let first_winner = play.cards().get(..4).and_then(Play::winner).and_then(|it| it.card);
        match (play.outcome(), play.turn(), first_winner) {
            (Some(true), ..) => Self::BothWon,
            (Some(false), _, Some(Rank::ACE)) => Self::AceSpentEarly,
            (Some(false), ..) => Self::QueenLedAndLost,
            (None, Some(seat), _) => Self::Follow(seat),
            (None, None, None) => Self::Lead,
            (None, None, Some(Rank::ACE)) => Self::AceWon,
            (None, None, Some(_)) => Self::QueenWon,
        }
    }
}

#[cfg(test)]
mod tests {
    use suckerbet::math::bridge::Coach;

    use super::*;

    #[test]
    fn the_advice_names_what_was_really_played() {
        let cases = [
            ("", Advice::Lead),
            ("2", Advice::Follow(Seat::North)),
            ("2Q", Advice::QueenWon),
            ("3QA2", Advice::BothWon),
            ("A2", Advice::AceWon),
            ("2A3Q", Advice::AceSpentEarly),
            ("A2Q3", Advice::AceSpentEarly),
            ("Q2", Advice::QueenLedAndLost),
        ];
        let mut coach = Coach::new(primer().combination());
        for (cards, advice) in cases {
            let play = cards.chars().fold(primer(), |play, card| {
                coach.answer(&play, card.try_into().unwrap(), west_hand(true)).unwrap()
            });
            assert_eq!(Advice::on(&play), advice, "{cards}");
        }
    }
}
