//! The links to the same words under other rules.

use suckerbet::math::penney::{Coin, Word};

use super::{Rules, msg};
use crate::ui::prelude::*;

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
        <nav class="other-rules unpictured" hidden=has_none aria-label=t!(msg::other_rules)>
            <span class="hint" aria-hidden="true">{t!(msg::other_rules)}</span>
            {links}
        </nav>
    }
    .into_any()
}
