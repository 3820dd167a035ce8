//! The hosts' names and rules.

use suckerbet::math::monty::HostName;

use crate::lesson::prelude::*;
use crate::text::messages::monty::hosts as msg;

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

pub fn name_and_rule(host: HostName) -> Text {
    t!(msg::introduction, name = name(host), rule = rule(host))
}

/// A key that may name a host.
pub fn read_optional(link: &Reader, key: Key) -> Option<HostName> {
    let text = link.text(key);
    let name = (!text.is_empty()).then(|| text.parse::<HostName>()).transpose();
    link.or_else(key, name.map_err(Text::from), None)
}
