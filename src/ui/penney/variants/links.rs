//! The links by which the games point to each other: the same words, other rules, other odds.

use suckerbet::input::Link;
use suckerbet::math::penney::{Apart, CardGame, Coin, Count, Deck, Race, Word, spell_colours};

use super::msg;
use crate::ui::penney::words::link_to;
use crate::ui::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    Race,
    Count,
    Apart,
    Cards,
}

impl Rules {
    const ALL: [Self; 4] = [Self::Race, Self::Count, Self::Apart, Self::Cards];

    fn name(self) -> Text {
        match self {
            Self::Race => t!(msg::race),
            Self::Count => t!(msg::count),
            Self::Apart => t!(msg::apart),
            Self::Cards => t!(msg::cards),
        }
    }

    /// `None` if these words cannot play by these rules.
    fn link(self, words: &[Word; 2], coin: &Coin) -> Option<Link> {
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

pub fn other_rules(here: Rules, words: &[Word; 2], coin: &Coin) -> AnyView {
    let is_exploring = Visit::current().is_exploring();
    let link = |rules: Rules| {
        let to = rules.link(words, coin).filter(|_| rules != here)?;
        let to = if is_exploring { to.with("explore", "on") } else { to };
        Some(view! { <SceneLink to label=rules.name() /> })
    };
    let links = Vec::from_iter(Rules::ALL.into_iter().filter_map(link));
    let has_none = links.is_empty();
    view! {
        <nav class="other-rules" hidden=has_none aria-label=t!(msg::other_rules)>
            <span class="hint" aria-hidden="true">{t!(msg::other_rules)}</span>
            {links}
        </nav>
    }
    .into_any()
}
