//! The links by which the games point to each other: the same words, other rules, other odds.

use suckerbet::input::Link;
use suckerbet::math::penney::{Apart, CardGame, Coin, Count, Deck, Race, Word, spell_colours};

use super::msg;
use crate::lesson::penney::words::link_to;
use crate::lesson::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Race,
    Count,
    Apart,
    Cards,
}

impl Rules {
    pub const ALL: [Self; 4] = [Self::Race, Self::Count, Self::Apart, Self::Cards];

    pub fn name(self) -> Text {
        match self {
            Self::Race => t!(msg::race),
            Self::Count => t!(msg::count),
            Self::Apart => t!(msg::apart),
            Self::Cards => t!(msg::cards),
        }
    }

    /// `None` if these words cannot play by these rules.
    pub fn link(self, words: &[Word; 2], coin: &Coin) -> Option<Link> {
        let on_coin = |scene, fits: bool| fits.then(|| link_to(scene, words, coin));
        match self {
            Self::Race => {
                on_coin("penney/race", Race::new(coin.clone().into(), words.to_vec()).is_ok())
            }
            Self::Count => on_coin("penney/count", Count::new(coin, words, 1).is_ok()),
            Self::Apart => on_coin("penney/apart", Apart::new(coin, words).is_ok()),
            Self::Cards => CardGame::new(words.clone(), Deck::STANDARD).ok().map(|_| {
                let colours = words.each_ref().map(|word| spell_colours(word.faces()));
                Link::to("penney/cards").with("words", colours.join(","))
            }),
        }
    }
}
