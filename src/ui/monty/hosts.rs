//! The hosts' names, faces and rules.

use suckerbet::math::monty::HostName;

use crate::text::messages::monty::hosts as msg;
use crate::ui::prelude::*;

pub fn name(host: HostName) -> Text {
    match host {
        HostName::Classic => t!(msg::classic),
        HostName::Ignorant => t!(msg::ignorant),
        HostName::Biased => t!(msg::biased),
        HostName::Devil => t!(msg::devil),
        HostName::Angel => t!(msg::angel),
        HostName::Custom => t!(msg::custom),
    }
}

pub fn rule(host: HostName) -> Text {
    match host {
        HostName::Classic => t!(msg::classic_rule),
        HostName::Ignorant => t!(msg::ignorant_rule),
        HostName::Biased => t!(msg::biased_rule),
        HostName::Devil => t!(msg::devil_rule),
        HostName::Angel => t!(msg::angel_rule),
        HostName::Custom => t!(msg::custom_rule),
    }
}

/// The rule in a few words, for a list of hosts.
pub fn habit(host: HostName) -> Text {
    match host {
        HostName::Classic => t!(msg::classic_habit),
        HostName::Ignorant => t!(msg::ignorant_habit),
        HostName::Biased => t!(msg::biased_habit),
        HostName::Devil => t!(msg::devil_habit),
        HostName::Angel => t!(msg::angel_habit),
        HostName::Custom => rule(host),
    }
}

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
    let words = t!(msg::introduction, name = name(host), rule = rule(host));
    view! { <p class="host-introduction">{portrait(Some(host))}{words}</p> }.into_any()
}
