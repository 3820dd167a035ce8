//! The three requests. Each is a `POST` of JSON, so that nothing on the way caches it.
//!
//! | Path | Sends | Gets |
//! |---|---|---|
//! | `live/CODE` | `null` | [`RoomId`] |
//! | `live/ROOM/teacher` | [`TeacherRequest`] | [`TeacherReply`] |
//! | `live/ROOM/phone` | [`PhoneRequest`] | [`PhoneReply`] |
//!
//! A request that brings nothing new, and has seen all there is, waits for news.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The digits of a short code.
pub const CODE_DIGITS: usize = 6;
const HASH_DIGITS: usize = 32;

/// A hash of the teacher's secret, so a relay that remembers nothing still knows whose room it is.
/// It begins with the short code, so a proxy can send both to the same relay.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RoomId(String);

impl RoomId {
    /// The room that a secret owns.
    pub fn of(secret: &str) -> Self {
        let hash = Sha256::digest(secret);
        let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | u128::from(byte));
        let code = number(&hash[..16]) % 10_u128.pow(CODE_DIGITS as u32);
        Self(format!("{code:0CODE_DIGITS$}{:0HASH_DIGITS$x}", number(&hash[16..])))
    }

    /// What a student can type in place of the whole.
    pub fn code(&self) -> &str {
        &self.0[..CODE_DIGITS]
    }
}

/// Whether this has the form of a short code.
pub fn is_code(text: &str) -> bool {
    text.len() == CODE_DIGITS && text.bytes().all(|sign| sign.is_ascii_digit())
}

impl TryFrom<String> for RoomId {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        let is_hash = |hash: &str| {
            hash.len() == HASH_DIGITS && hash.bytes().all(|sign| sign.is_ascii_hexdigit())
        };
        match text.split_at_checked(CODE_DIGITS) {
            Some((code, hash)) if is_code(code) && is_hash(hash) => Ok(Self(text)),
            _ => Err(Refusal::NoRoom),
        }
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Drawn at random by a phone, and seen only by the teacher's tab.
pub type PhoneId = u64;

/// The teacher's whole state. It opens the room if need be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeacherRequest {
    /// What the room's id is the hash of.
    pub secret: String,
    /// Grows with each change, so that a request which was overtaken changes nothing.
    pub revision: u64,
    /// What the phones are to show.
    pub show: String,
    /// While the room is closed to newcomers, the phones that may come back.
    pub admitted: Option<Vec<PhoneId>>,
    /// From the last reply.
    pub seen: Option<Cursor>,
}

/// How much of a room's answers the teacher has read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    /// Differs each time that the room is opened anew.
    pub opening: u64,
    /// Counts the phones' changes since.
    pub changes: u64,
}

/// What has changed since the request's cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeacherReply {
    /// To send with the next request.
    pub cursor: Cursor,
    /// The latest state of each phone that has joined or changed.
    pub phones: Vec<PhoneState>,
    /// False while another room holds the same short code.
    pub has_code: bool,
    /// Where the local network reaches the relay, the likeliest first. Only its own computer is told.
    pub addresses: Vec<String>,
}

/// All that a phone has to say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PhoneState {
    /// Whose it is.
    pub id: PhoneId,
    /// Grows with each change.
    pub revision: u64,
    /// For the teacher's tab to read.
    pub answers: String,
}

/// A phone's whole state. It joins the room if need be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PhoneRequest {
    /// It replaces any older one.
    pub state: PhoneState,
    /// The revision in the last reply.
    pub seen: Option<u64>,
}

/// What the teacher shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PhoneReply {
    /// To send with the next request.
    pub revision: u64,
    /// `None` if the phone has seen it.
    pub show: Option<String>,
    /// Whether the teacher's tab was heard from lately.
    pub has_teacher: bool,
}

/// The body of every reply that is not a success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// The request is none of the three.
    Unreadable,
    /// The secret is not this room's.
    NotTheTeacher,
    /// No teacher has this room open.
    NoRoom,
    /// The teacher has closed it to newcomers.
    Closed,
    /// Past [`PHONES_IN_ROOM`](crate::limits::PHONES_IN_ROOM).
    RoomFull,
    /// Past [`PHONES`](crate::limits::PHONES).
    TooManyPhones,
    /// Past [`ROOMS`](crate::limits::ROOMS).
    TooManyRooms,
    /// Past a limit in bytes.
    TooLarge,
    /// Past a [`Rate`](crate::limits::Rate).
    TooOften,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
