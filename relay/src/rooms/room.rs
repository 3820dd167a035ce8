//! One class: what its teacher shows, and what each phone has answered.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use tokio::sync::watch;

use super::meter::Meter;
use crate::limits;
use crate::protocol::{
    Cursor, PhoneId, PhoneReply, PhoneRequest, PhoneState, Refusal, TeacherRequest,
};

/// `None` if a request is to be answered at once. Otherwise it changes when there is news.
pub type Wait = Option<watch::Receiver<u64>>;

pub struct Room {
    opening: u64,
    pub teacher_heard: Instant,
    teacher_meter: Meter,
    /// Of the teacher's latest request.
    revision: Option<u64>,
    show: String,
    /// The revision at which `show` last changed. Phones wait on it.
    shown: watch::Sender<u64>,
    admitted: Option<HashSet<PhoneId>>,
    phones: HashMap<PhoneId, Phone>,
    /// Counts the phones' changes. The teacher waits on it.
    changes: watch::Sender<u64>,
}

struct Phone {
    state: PhoneState,
    /// The room's count of changes at this phone's latest.
    changed: u64,
    meter: Meter,
}

impl Room {
    pub fn new(opening: u64, now: Instant) -> Self {
        Self {
            opening,
            teacher_heard: now,
            teacher_meter: Meter::default(),
            revision: None,
            show: String::new(),
            shown: watch::Sender::new(0),
            admitted: None,
            phones: HashMap::new(),
            changes: watch::Sender::new(0),
        }
    }

    pub fn phones(&self) -> usize {
        self.phones.len()
    }

    pub fn cursor(&self) -> Cursor {
        Cursor { opening: self.opening, changes: *self.changes.borrow() }
    }

    pub fn hear_teacher(&mut self, request: TeacherRequest, now: Instant) -> Result<Wait, Refusal> {
        self.teacher_meter.count(limits::REQUESTS, now)?;
        self.teacher_heard = now;
        if Some(request.revision) <= self.revision {
            return Ok((request.seen == Some(self.cursor())).then(|| self.changes.subscribe()));
        }
        self.revision = Some(request.revision);
        self.admitted = request.admitted.map(HashSet::from_iter);
        if request.show != self.show {
            self.show = request.show;
            self.shown.send_replace(request.revision);
        }
        Ok(None)
    }

    pub fn changed_since(&self, seen: Option<Cursor>) -> Vec<PhoneState> {
        let seen = seen.filter(|seen| seen.opening == self.opening).map_or(0, |seen| seen.changes);
        let changed = self.phones.values().filter(|phone| phone.changed > seen);
        changed.map(|phone| phone.state.clone()).collect()
    }

    /// `has_space` is whether the relay as a whole can take another phone.
    pub fn hear_phone(
        &mut self,
        PhoneRequest { state, seen }: PhoneRequest,
        has_space: bool,
        now: Instant,
    ) -> Result<Wait, Refusal> {
        let changed = self.cursor().changes + 1;
        if let Some(phone) = self.phones.get_mut(&state.id) {
            phone.meter.count(limits::REQUESTS, now)?;
            if state.revision <= phone.state.revision {
                return Ok((seen == Some(*self.shown.borrow())).then(|| self.shown.subscribe()));
            }
            (phone.state, phone.changed) = (state, changed);
        } else {
            self.admit(state.id, has_space)?;
            self.phones.insert(state.id, Phone { state, changed, meter: Meter::default() });
        }
        self.changes.send_replace(changed);
        Ok(None)
    }

    fn admit(&self, id: PhoneId, has_space: bool) -> Result<(), Refusal> {
        match &self.admitted {
            Some(admitted) if !admitted.contains(&id) => Err(Refusal::Closed),
            _ if self.phones() >= limits::PHONES_IN_ROOM => Err(Refusal::RoomFull),
            _ if !has_space => Err(Refusal::TooManyPhones),
            _ => Ok(()),
        }
    }

    pub fn reply_to_phone(&self, seen: Option<u64>, now: Instant) -> PhoneReply {
        let revision = *self.shown.borrow();
        PhoneReply {
            revision,
            show: (seen != Some(revision)).then(|| self.show.clone()),
            has_teacher: now - self.teacher_heard < limits::TEACHER_SILENCE,
        }
    }
}
