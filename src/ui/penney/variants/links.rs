//! The links to the same words under other rules.

use suckerbet::input::Link;
use suckerbet::math::penney::{Coin, Word};

use super::{Rules, msg};
use crate::ui::prelude::*;

pub fn other_rules(here: Rules, words: &[Word; 2], coin: &Coin) -> AnyView {
    let is_exploring = Visit::current().is_exploring();
    let link = |rules: Rules| {
        let to = rules.link(words, coin).filter(|_| rules != here)?;
        let to = if is_exploring { to.with("explore", "on") } else { to };
        Some((to, rules.name()))
    };
    Links(Rules::ALL.into_iter().filter_map(link).collect()).into_any()
}

#[derive(PartialEq)]
struct Links(Vec<(Link, Text)>);

impl Steady for Links {
    fn draw(&self) -> AnyView {
        let links = self.0.iter().cloned().map(|(to, label)| view! { <SceneLink to label /> });
        view! {
            <nav class="other-rules unpictured" hidden=self.0.is_empty() aria-label=t!(msg::other_rules)>
                <span class="hint" aria-hidden="true">{t!(msg::other_rules)}</span>
                {links.collect_view()}
            </nav>
        }
        .into_any()
    }
}

steady_view!(Links);
