//! The addresses that lead a phone into a room.

use relay::protocol::{RoomId, is_code};
use suckerbet::input::Link;

use crate::text::Language;

/// The phone's page, and its key for a room's id or short code.
pub const JOIN: &str = "join";
pub const ROOM: &str = "room";

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// For the QR code.
    pub link: String,
    /// For typing. At a relay's own site it ends in the code.
    pub typed: String,
}

impl Invitation {
    /// `site` is where the phones get the page. Only a relay's own site takes a code as a file name.
    pub fn new(site: &str, is_relay: bool, room: &RoomId, language: Language) -> Self {
        let link = Link::to(JOIN).with(ROOM, room).with("lang", language.code());
        let typed = match is_relay {
            true => format!("{site}{}", room.code()),
            false => format!("{site}{}", Link::to(JOIN)),
        };
        // A browser finds its own way to HTTPS, and to HTTP at a bare number.
        let typed = typed.split_once("://").map_or(&*typed, |(_, rest)| rest).into();
        Self { link: format!("{site}{link}"), typed }
    }
}

/// Whether an address means "this computer", and so would lead a phone nowhere.
pub fn is_own_computer(address: &str) -> bool {
    let authority = address.split('/').nth(2).unwrap_or_default();
    let host = authority.split(':').next().unwrap_or_default();
    let is_own = |ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_unspecified();
    authority.starts_with("[::1]")
        || host.rsplit('.').next() == Some("localhost")
        || host.parse().is_ok_and(is_own)
}

/// A short code as it is typed, with any spaces or dashes.
pub fn read_code(typed: &str) -> Option<String> {
    Some(typed.replace(|sign: char| sign.is_whitespace() || sign == '-', ""))
        .filter(|it| is_code(it))
}

/// In two halves, to be read from the back row.
pub fn spaced_code(room: &RoomId) -> String {
    let (first, second) = room.code().split_at(room.code().len() / 2);
    format!("{first}\u{202f}{second}")
}
