//! The relay's rules, with no network and no clock of their own.

mod meter;
mod room;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::time::Instant;

use meter::Meter;
use room::Room;
pub use room::Wait;

use crate::limits;
use crate::protocol::{
    Cursor, PhoneReply, PhoneRequest, Refusal, RoomId, TeacherReply, TeacherRequest,
};

#[derive(Default)]
pub struct Rooms {
    rooms: HashMap<RoomId, Room>,
    /// A short code belongs to the first room that asks for it.
    codes: HashMap<String, RoomId>,
    phones: usize,
    last_opening: u64,
    openings: Meter,
    lookups: Meter,
}

impl Rooms {
    /// `start` must exceed every opening of an earlier run, as the time in microseconds does.
    pub fn new(start: u64) -> Self {
        Self { last_opening: start, ..Self::default() }
    }

    pub fn find(&mut self, code: &str, now: Instant) -> Result<RoomId, Refusal> {
        self.lookups.count(limits::LOOKUPS, now)?;
        self.codes.get(code).cloned().ok_or(Refusal::NoRoom)
    }

    pub fn hear_teacher(
        &mut self,
        id: &RoomId,
        request: TeacherRequest,
        now: Instant,
    ) -> Result<Wait, Refusal> {
        if RoomId::of(&request.secret) != *id {
            return Err(Refusal::NotTheTeacher);
        }
        let admitted = request.admitted.as_ref().map_or(0, Vec::len);
        if request.show.len() > limits::SHOW_BYTES || admitted > limits::PHONES_IN_ROOM {
            return Err(Refusal::TooLarge);
        }
        if !self.rooms.contains_key(id) {
            if self.rooms.len() >= limits::ROOMS {
                return Err(Refusal::TooManyRooms);
            }
            self.openings.count(limits::OPENINGS, now)?;
            self.last_opening += 1;
        }
        self.codes.entry(id.code().into()).or_insert_with(|| id.clone());
        let open = || Room::new(self.last_opening, now);
        self.rooms.entry(id.clone()).or_insert_with(open).hear_teacher(request, now)
    }

    /// Only for a request that [`hear_teacher`](Self::hear_teacher) has accepted.
    pub fn reply_to_teacher(
        &self,
        id: &RoomId,
        seen: Option<Cursor>,
    ) -> Result<TeacherReply, Refusal> {
        let room = self.rooms.get(id).ok_or(Refusal::NoRoom)?;
        Ok(TeacherReply {
            cursor: room.cursor(),
            phones: room.changed_since(seen),
            has_code: self.codes.get(id.code()) == Some(id),
            addresses: Vec::new(),
        })
    }

    pub fn hear_phone(
        &mut self,
        id: &RoomId,
        request: PhoneRequest,
        now: Instant,
    ) -> Result<Wait, Refusal> {
        if request.state.answers.len() > limits::ANSWERS_BYTES {
            return Err(Refusal::TooLarge);
        }
        let room = self.rooms.get_mut(id).ok_or(Refusal::NoRoom)?;
        let before = room.phones();
        let wait = room.hear_phone(request, self.phones < limits::PHONES, now)?;
        self.phones += room.phones() - before;
        Ok(wait)
    }

    pub fn reply_to_phone(
        &self,
        id: &RoomId,
        seen: Option<u64>,
        now: Instant,
    ) -> Result<PhoneReply, Refusal> {
        Ok(self.rooms.get(id).ok_or(Refusal::NoRoom)?.reply_to_phone(seen, now))
    }

    /// Drops the rooms whose teachers have gone. Phones alone keep no room open.
    pub fn expire(&mut self, now: Instant) {
        self.rooms.retain(|_, room| now - room.teacher_heard < limits::ROOM_LIFE);
        self.codes.retain(|_, id| self.rooms.contains_key(id));
        self.phones = self.rooms.values().map(Room::phones).sum();
    }
}
