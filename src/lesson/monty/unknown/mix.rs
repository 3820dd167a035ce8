//! The reader's hunch about the host: the keys `hosts` and `q`.

use num_traits::Zero;
use suckerbet::math::monty::{Host, HostName, Mix};
use suckerbet::math::{Probability, fraction};

use crate::lesson::monty::hosts;
use crate::lesson::monty::setup::CLEAR_BIAS;
use crate::lesson::prelude::*;

/// By default, the tempting average and the right update give opposite advice.
pub const HOSTS: Key = Key::input("hosts", "classic:3/5,devil:2/5");
pub const BIAS: Key = Key::input("q", "");

/// `None` unless the link gives it.
pub fn read_bias(link: &Reader) -> Result<Option<Probability>, Text> {
    (!link.text(BIAS).trim().is_empty()).then(|| link.chance(BIAS)).transpose()
}

pub fn bias_or_half(link: &Reader) -> Result<Probability, Text> {
    Ok(read_bias(link)?.unwrap_or_else(Probability::half))
}

pub fn read_mix(link: &Reader) -> Result<Mix, Text> {
    Ok(Mix::read(link.text(HOSTS), &bias_or_half(link)?)?)
}

/// The hunch without the hosts to whom it gives no chance, who are left out when it is written.
pub fn possible_hosts(link: &Reader) -> Result<Mix, Text> {
    Ok(Mix::read(&read_mix(link)?.to_string(), &bias_or_half(link)?)?)
}

/// All five hosts. Unless the link gives his bias, the biased one can be told from the classic.
pub fn everyone(link: &Reader) -> Result<Mix, Text> {
    let clear = || CLEAR_BIAS.parse().expect("it is a chance");
    Ok(Mix::everyone(&read_bias(link)?.unwrap_or_else(clear)))
}

/// A host's place in the link's list, and the text of his chance.
fn item(link: &Reader, name: HostName) -> Option<(usize, String)> {
    link.items(HOSTS).iter().enumerate().find_map(|(place, item)| {
        let (listed, chance) = item.split_once(':')?;
        (listed.parse() == Ok(name)).then(|| (place, chance.to_owned()))
    })
}

pub fn text_of(link: &Reader, name: HostName) -> String {
    item(link, name).map_or("0".into(), |(_, text)| text)
}

/// Typing changes one host's chance, and leaves the total to the reader.
pub fn type_in(link: &Reader, name: HostName, text: &str) -> Act {
    let place = item(link, name).map_or(link.items(HOSTS).len(), |(place, _)| place);
    Act::new().set(HOSTS.item(place), format!("{name}:{text}"))
}

/// A slider keeps the total at 1.
pub fn slide(link: &Reader, name: HostName, percentage: u64) -> Option<Act> {
    let spare = if name == HostName::Classic { Host::Devil } else { Host::Classic };
    let chance = fraction(percentage, 100).try_into().ok()?;
    let host = name.host(&bias_or_half(link).ok()?)?;
    Some(Act::new().set(HOSTS, read_mix(link).ok()?.with_chance(&host, &chance, &spare)))
}

/// "Classic 60%, Devil 40%".
pub fn describe(mix: &Mix) -> Text {
    let hosts = mix.hosts().iter().zip(mix.chances()).filter(|(_, chance)| !chance.is_zero());
    let hosts =
        hosts.map(|(host, chance)| Text::join([hosts::name(host.name()), percent(chance)], " "));
    Text::join(hosts, ", ")
}
