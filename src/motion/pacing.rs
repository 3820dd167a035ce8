//! Lets the eye follow a simulation, and tells how fast it truly goes.

use super::clock::{Clock, Pace};

/// A billion games take a blink, so each power of ten is spread over this long.
const SECONDS_PER_DECADE: f64 = 0.9;
const BEATS_PER_DECADE: u64 = 35;
/// Of any one wait, no more than this counts: a slow frame must not use up the time to watch.
const LONGEST_TICK: f64 = 0.15;
/// A shorter stretch at full speed mostly times the start of the workers.
const TELLING_SECONDS: f64 = 0.5;

/// A moment in a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub seconds: f64,
    pub games: u64,
}

pub struct Pacing {
    /// `None` for a run that goes flat out.
    clock: Option<Clock>,
    allowed: f64,
    ticked: f64,
    /// Since when nothing has held the run back.
    free_since: Moment,
}

impl Pacing {
    pub fn new(start: Moment, is_watched: bool) -> Self {
        Self {
            clock: is_watched.then(Clock::default),
            allowed: start.games.max(1) as f64,
            ticked: start.seconds,
            free_since: start,
        }
    }

    /// Whether the games up to `end` may be played yet.
    pub fn allows(&mut self, end: u64, now: Moment) -> bool {
        let Some(clock) = &mut self.clock else { return true };
        let pace = Pace::spread(BEATS_PER_DECADE, SECONDS_PER_DECADE);
        let beats = clock.tick((now.seconds - self.ticked).min(LONGEST_TICK), pace);
        self.ticked = now.seconds;
        self.allowed *= 10f64.powf(beats as f64 / BEATS_PER_DECADE as f64);
        let is_allowed = end as f64 <= self.allowed;
        if !is_allowed {
            self.free_since = now;
        }
        is_allowed
    }

    /// Games a second, once the run has gone flat out for long enough to tell.
    pub fn speed(&self, now: Moment) -> Option<f64> {
        let seconds = now.seconds - self.free_since.seconds;
        let games = now.games - self.free_since.games;
        (seconds >= TELLING_SECONDS && games > 0).then(|| games as f64 / seconds)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Moment = Moment { seconds: 0.0, games: 0 };

    /// Waits for leave to play up to `end`, through a first frame of this length.
    fn wait(pacing: &mut Pacing, end: u64, first_frame: f64) -> Moment {
        let mut now = Moment { seconds: first_frame, games: 0 };
        while !pacing.allows(end, now) {
            assert_eq!(pacing.speed(Moment { games: 1, ..now }), None);
            now.seconds += 0.02;
        }
        now
    }

    #[test]
    fn a_slow_frame_leaves_the_time_to_watch() {
        for first_frame in [0.02, 30.0] {
            let end = wait(&mut Pacing::new(START, true), 1_000_000_000, first_frame);
            assert!((7.5..8.5).contains(&(end.seconds - first_frame)), "{end:?}");
        }
        assert!(Pacing::new(START, false).allows(u64::MAX, START));
    }

    #[test]
    fn the_speed_leaves_out_the_time_spent_waiting() {
        let mut pacing = Pacing::new(START, true);
        let free = wait(&mut pacing, 1000, 0.02);
        let speed = pacing.speed(Moment { seconds: free.seconds + 2.0, games: 2000 }).unwrap();
        assert!((980.0..=1000.0).contains(&speed), "{speed}");
    }
}
