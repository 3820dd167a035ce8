//! What the relay allows. No limit goes by network address, since a whole school may share one.

use std::time::Duration;

/// Rooms open at once.
pub const ROOMS: usize = 1000;
/// Phones in one room.
pub const PHONES_IN_ROOM: usize = 10_000;
/// Phones in all rooms together.
pub const PHONES: usize = 20_000;

/// What a teacher shows: room for the longest link, with every letter escaped.
pub const SHOW_BYTES: usize = 40_000;
/// One phone's answers.
pub const ANSWERS_BYTES: usize = 2000;
/// A teacher's request, which may list every phone of a full room.
pub const TEACHER_REQUEST_BYTES: usize = 256_000;
/// A phone's request.
pub const PHONE_REQUEST_BYTES: usize = 5000;

/// How long a request waits for news. Proxies commonly give up at 30 seconds.
pub const WAIT: Duration = Duration::from_secs(20);
/// After this much silence, phones are told that the teacher is cut off.
pub const TEACHER_SILENCE: Duration = Duration::from_secs(30);
/// After this much, the room is dropped. The teacher's next request opens it again.
pub const ROOM_LIFE: Duration = Duration::from_secs(600);

/// How often something may be done.
#[derive(Clone, Copy)]
pub struct Rate {
    /// At once, after a rest.
    pub burst: u32,
    /// Steadily.
    pub per_second: u32,
}

/// The requests of one teacher, or of one phone.
pub const REQUESTS: Rate = Rate { burst: 100, per_second: 30 };
/// New rooms, on the whole relay. After a restart they all come back at once.
pub const OPENINGS: Rate = Rate { burst: ROOMS as u32, per_second: 10 };
/// Short codes looked up, on the whole relay. It slows a search for rooms.
pub const LOOKUPS: Rate = Rate { burst: 3000, per_second: 100 };
