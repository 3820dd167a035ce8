//! The fields of a race of two words on a coin.

use super::words::{BiasField, PairFields, SwapButton};
use crate::lesson::penney::words::{clash, lone_word};
use crate::ui::prelude::*;

#[component]
pub fn RaceFields(words: Key) -> impl IntoView {
    let problem = reading(move |link| lone_word(link, words).or_else(|| clash(link, words)));
    view! {
        <PairFields words labels=["A".into(), "B".into()] problem />
        <BiasField />
        <SwapButton words />
    }
}
