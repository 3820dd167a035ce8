//! The hosts' faces.

use suckerbet::math::monty::HostName;

use crate::lesson::monty::hosts::{name, name_and_rule};
use crate::ui::prelude::*;

/// A host's face; with `None`, a stranger's.
pub fn portrait(host: Option<HostName>) -> AnyView {
    let drawing = match host {
        Some(HostName::Classic) => include_str!("art/classic.svg"),
        Some(HostName::Ignorant) => include_str!("art/ignorant.svg"),
        Some(HostName::Biased) => include_str!("art/biased.svg"),
        Some(HostName::Devil) => include_str!("art/devil.svg"),
        Some(HostName::Angel) => include_str!("art/angel.svg"),
        Some(HostName::Custom) => include_str!("art/custom.svg"),
        None => include_str!("art/mystery.svg"),
    };
    view! { <span class="portrait" inner_html=drawing /> }.into_any()
}

/// A host's face with his name beside it.
pub fn badge(host: HostName) -> AnyView {
    view! { <span class="host-badge">{portrait(Some(host))}{name(host).classed("host-name")}</span> }
        .into_any()
}

/// Who is running the game, and by what rule.
pub fn introduction(host: HostName) -> AnyView {
    view! { <p class="host-introduction">{portrait(Some(host))}{name_and_rule(host)}</p> }
        .into_any()
}
