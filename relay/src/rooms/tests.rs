use std::time::Duration;

use super::*;
use crate::protocol::{PhoneId, PhoneState};

const SECRET: &str = "chalk";

/// A relay, with a clock that moves only when told.
struct School {
    rooms: Rooms,
    now: Instant,
}

fn teacher(secret: &str, revision: u64, show: &str) -> TeacherRequest {
    TeacherRequest {
        secret: secret.into(),
        revision,
        show: show.into(),
        admitted: None,
        seen: None,
    }
}

fn phone(id: PhoneId, revision: u64, answers: &str) -> PhoneRequest {
    PhoneRequest { state: PhoneState { id, revision, answers: answers.into() }, seen: None }
}

fn room() -> RoomId {
    RoomId::of(SECRET)
}

impl School {
    fn with_one_room() -> Self {
        let mut school = Self { rooms: Rooms::new(0), now: Instant::now() };
        school.teach(teacher(SECRET, 1, "first")).unwrap();
        school
    }

    fn teach(&mut self, request: TeacherRequest) -> Result<Wait, Refusal> {
        self.rooms.hear_teacher(&RoomId::of(&request.secret), request, self.now)
    }

    fn send(&mut self, request: PhoneRequest) -> Result<Wait, Refusal> {
        self.rooms.hear_phone(&room(), request, self.now)
    }

    fn answers(&self, seen: Option<Cursor>) -> (Vec<String>, Option<Cursor>) {
        let reply = self.rooms.reply_to_teacher(&room(), seen).unwrap();
        (reply.phones.into_iter().map(|phone| phone.answers).collect(), Some(reply.cursor))
    }

    fn shown(&self) -> PhoneReply {
        self.rooms.reply_to_phone(&room(), None, self.now).unwrap()
    }
}

#[test]
fn a_secret_keeps_its_room() {
    // From the SHA-256 of "abc" in FIPS 180-2.
    let code = 0xba7816bf8f01cfea414140de5dae2223_u128 % 1_000_000;
    assert_eq!(RoomId::of("abc").to_string(), format!("{code:06}b00361a396177a9cb410ff61f20015ad"));
    assert_eq!(RoomId::try_from(room().to_string()), Ok(room()));
    for text in ["", "123456", "12345ё", &format!("{}0", room())] {
        assert_eq!(RoomId::try_from(text.to_owned()), Err(Refusal::NoRoom));
    }
}

#[test]
fn only_the_secret_moves_a_room_even_on_a_relay_that_never_saw_it() {
    let School { rooms, now } = School::with_one_room();
    for mut rooms in [rooms, Rooms::new(9)] {
        let heard = rooms.hear_teacher(&room(), teacher(&room().to_string(), 9, "mine"), now);
        assert_eq!(heard.err(), Some(Refusal::NotTheTeacher));
    }
}

#[test]
fn a_state_that_is_repeated_or_overtaken_changes_nothing() {
    let mut school = School::with_one_room();
    for (revision, text) in [(2, "old"), (3, "new"), (3, "new"), (2, "old")] {
        school.send(phone(7, revision, text)).unwrap();
        school.teach(teacher(SECRET, revision, text)).unwrap();
    }
    let (answers, seen) = school.answers(None);
    assert_eq!(answers, ["new"]);
    assert_eq!(school.shown().show.unwrap(), "new");
    school.send(phone(8, 1, "other")).unwrap();
    assert_eq!(school.answers(seen).0, ["other"]);
}

#[test]
fn a_request_waits_only_with_nothing_to_bring_or_fetch_and_wakes_at_news() {
    let mut school = School::with_one_room();
    let listening = PhoneRequest { seen: Some(1), ..phone(7, 1, "") };
    assert!(school.send(listening.clone()).unwrap().is_none());
    let phones_wait = school.send(listening).unwrap().unwrap();
    let seen = school.answers(None).1;
    let teachers_wait =
        school.teach(TeacherRequest { seen, ..teacher(SECRET, 1, "first") }).unwrap().unwrap();

    school.send(phone(8, 1, "")).unwrap();
    school.teach(teacher(SECRET, 2, "first")).unwrap();
    assert!(teachers_wait.has_changed().unwrap() && !phones_wait.has_changed().unwrap());
    school.teach(teacher(SECRET, 3, "second")).unwrap();
    assert!(phones_wait.has_changed().unwrap());
}

#[test]
fn after_a_restart_an_old_cursor_hides_nothing_and_a_closed_room_takes_back_its_own() {
    let mut school = School::with_one_room();
    school.send(phone(7, 1, "yes")).unwrap();
    let seen = school.answers(None).1;
    school.rooms = Rooms::new(99);
    assert_eq!(school.send(phone(7, 2, "no")).err(), Some(Refusal::NoRoom));
    school.teach(TeacherRequest { admitted: Some(vec![7]), ..teacher(SECRET, 2, "") }).unwrap();
    school.send(phone(7, 2, "no")).unwrap();
    assert_eq!(school.send(phone(8, 1, "")).err(), Some(Refusal::Closed));
    assert_eq!(school.answers(seen).0, ["no"]);
    school.teach(teacher(SECRET, 3, "")).unwrap();
    assert!(school.send(phone(8, 1, "")).is_ok());
}

#[test]
fn a_short_code_stays_with_the_first_room_that_had_it() {
    let mut seen = HashMap::new();
    let mut secrets = (0..).map(|number: u32| number.to_string());
    let twin = |secret: String| {
        Some((seen.insert(RoomId::of(&secret).code().to_owned(), secret.clone())?, secret))
    };
    let (first, second) = secrets.find_map(twin).unwrap();
    let mut school = School::with_one_room();
    for (secret, has_code) in [(&first, true), (&second, false)] {
        let id = RoomId::of(secret);
        school.teach(teacher(secret, 1, "")).unwrap();
        assert_eq!(school.rooms.reply_to_teacher(&id, None).unwrap().has_code, has_code);
        assert_eq!(school.rooms.find(id.code(), school.now), Ok(RoomId::of(&first)));
    }
}

#[test]
fn a_room_expires_without_its_teacher_whatever_the_phones_do() {
    let mut school = School::with_one_room();
    assert!(school.shown().has_teacher);
    school.now += limits::TEACHER_SILENCE;
    school.rooms.expire(school.now);
    assert!(!school.shown().has_teacher);
    school.now += limits::ROOM_LIFE;
    school.send(phone(7, 1, "")).unwrap();
    school.rooms.expire(school.now);
    assert_eq!(school.rooms.find(room().code(), school.now), Err(Refusal::NoRoom));
    assert_eq!((school.rooms.rooms.len(), school.rooms.phones), (0, 0));
}

#[test]
fn rooms_and_phones_are_refused_just_past_their_limits() {
    let mut school = School::with_one_room();
    (1..limits::ROOMS).for_each(|n| _ = school.teach(teacher(&n.to_string(), 1, "")).unwrap());
    assert_eq!(school.teach(teacher("one more", 1, "")).err(), Some(Refusal::TooManyRooms));

    let mut fill = |secret: &str| {
        let room = RoomId::of(secret);
        let mut join = |id| school.rooms.hear_phone(&room, phone(id, 1, ""), school.now).err();
        (0..).find_map(|id| Some((id as usize, join(id)?))).unwrap()
    };
    assert_eq!(fill(SECRET), (limits::PHONES_IN_ROOM, Refusal::RoomFull));
    assert_eq!(fill("1").0, limits::PHONES - limits::PHONES_IN_ROOM);
    assert_eq!(fill("2"), (0, Refusal::TooManyPhones));
    assert!(school.send(phone(7, 2, "a phone that is in stays in")).is_ok());
}

#[test]
fn sizes_and_rates_are_refused_just_past_their_limits() {
    let mut school = School::with_one_room();
    for (extra, refusal) in [(0, None), (1, Some(Refusal::TooLarge))] {
        let text = |bytes: usize| "x".repeat(bytes + extra);
        assert_eq!(school.send(phone(7, 1, &text(limits::ANSWERS_BYTES))).err(), refusal);
        assert_eq!(school.teach(teacher(SECRET, 2, &text(limits::SHOW_BYTES))).err(), refusal);
    }
    let accepted = |school: &mut School| {
        (0..).take_while(|_| school.send(phone(7, 1, "")).is_ok()).count() as u32
    };
    assert_eq!(accepted(&mut school), limits::REQUESTS.burst);
    assert!(school.send(phone(8, 1, "a neighbour is not held up")).is_ok());
    school.now += Duration::from_secs(1);
    assert_eq!(accepted(&mut school), limits::REQUESTS.per_second);

    let lookups = (0..).take_while(|_| school.rooms.find("", school.now) != Err(Refusal::TooOften));
    assert_eq!(lookups.count() as u32, limits::LOOKUPS.burst);
}
