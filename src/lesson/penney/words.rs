//! The inputs that the chapter's scenes share: the keys `words` and `p`.

use suckerbet::input::Link;
use suckerbet::math::penney::{Coin, Race, Word};

use super::problems::{checked_race, read_coin_word};
use crate::lesson::handover::with_settings;
use crate::lesson::prelude::*;
use crate::text::coins::{joined, players_word};
use crate::text::messages::penney::{lone_word, words as msg};

/// The chance of heads.
pub const BIAS: Key = Key::input("p", "1/2");

/// Longer words are only typed: their coins would be too small to tap.
pub const MAX_TAPPED_LETTERS: usize = 6;

pub fn read_coin(link: &Reader) -> Result<Coin, Text> {
    Ok(link.text(BIAS).parse()?)
}

/// For the chip: a fair coin goes without saying.
pub fn coin_summary(coin: &Coin) -> Text {
    if coin.is_fair() {
        Text::default()
    } else {
        t!(msg::bent_coin, chance = percent(coin.heads()))
    }
}

/// A key that holds two coin words, which may be equal.
pub fn read_pair(link: &Reader, words: Key) -> Result<[Word; 2], Text> {
    let [first, second] = [0, 1].map(|index| read_coin_word(link.text(words.item(index))));
    let pair = [first?, second?];
    surplus(link, words).map_or(Ok(pair), Err)
}

/// The message for a link with more than two words.
pub fn surplus(link: &Reader, words: Key) -> Option<Text> {
    let found = link.items(words).len();
    (found > 2).then(|| t!(msg::too_many_words, found, limit = 2u64))
}

/// Two words on the link's coin.
pub fn read_race(link: &Reader, words: Key) -> Result<Race, Text> {
    let pair = read_pair(link, words)?;
    checked_race(read_coin(link)?.into(), pair.into())
}

/// What keeps two readable words from making a race.
pub fn clash(link: &Reader, words: Key) -> Option<Text> {
    checked_race(read_coin(link).ok()?.into(), read_pair(link, words).ok()?.into()).err()
}

/// One word has no rival to race, but it has a wait. This says so, with a link to `penney/wait`,
/// while a pair has one good word and nothing else.
pub fn lone_word(link: &Reader, words: Key) -> Option<Text> {
    let blank = (0..2).find(|&index| link.text(words.item(index)).trim().is_empty())?;
    let word = read_coin_word(link.text(words.item(1 - blank))).ok();
    let word = word.filter(|_| surplus(link, words).is_none())?;
    let wait = with_settings(link.link(), link_to("penney/wait", [&word], &read_coin(link).ok()?));
    Some(t!(lone_word::message, word = &word, link = wait.to_string().trim_start_matches('#')))
}

/// For the chip.
pub fn pair_summary(words: &[Word]) -> Text {
    t!(msg::against, first = players_word(&words[0], 0), second = players_word(&words[1], 1))
}

/// For [`Story::carried`]: a default pair goes along too.
pub fn carrying<'a>(words: impl IntoIterator<Item = &'a Word>) -> Vec<(&'static str, String)> {
    vec![("words", joined(words))]
}

pub fn swap(link: &Link, words: Key) -> Act {
    Act::new().set_items(words, [1, 0].map(|index| words.item(index).text(link)))
}

/// A link to a scene with these words and this coin.
pub fn link_to<'a>(scene: &str, words: impl IntoIterator<Item = &'a Word>, coin: &Coin) -> Link {
    let link = Link::to(scene).with("words", joined(words));
    if coin.is_fair() { link } else { link.with(BIAS.name, coin.heads()) }
}
