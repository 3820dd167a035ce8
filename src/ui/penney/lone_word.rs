//! One word has no rival to race, but it has a wait.

use super::words::{Bias, Pair, link_to};
use crate::text::messages::penney::lone_word as msg;
use crate::ui::prelude::*;

/// The message, with a link to `penney/wait`, while a pair has one good word and nothing else.
pub fn lone_word(pair: Pair, bias: Bias) -> Signal<Option<Text>> {
    let address = Address::of_page();
    Signal::derive(move || {
        let blank = (0..2).find(|&index| pair.param.item(index).text().trim().is_empty())?;
        let word = pair.readings[1 - blank].get().ok().filter(|_| pair.surplus().is_none())?;
        let href = address.href(link_to("penney/wait", [&word], &bias.coin()?));
        Some(t!(msg::message, word = &word, link = href.trim_start_matches('#')))
    })
}
