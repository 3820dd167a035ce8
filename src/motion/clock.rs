//! The clock of anything that plays by itself. It turns the seconds between frames into beats:
//! tosses, games, cards or doors.

/// How fast the beats come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    seconds_per_beat: f64,
    /// The seconds after which the pace starts to double every second.
    patience: f64,
}

impl Pace {
    pub fn steady(seconds_per_beat: f64) -> Self {
        Self { seconds_per_beat, patience: f64::INFINITY }
    }

    /// So many beats in so many seconds.
    pub fn spread(beats: u64, seconds: f64) -> Self {
        Self::steady(seconds / beats.max(1) as f64)
    }

    /// For a run of unknown length: after so many beats it goes ever faster.
    pub fn hurrying_after(self, beats: u64) -> Self {
        Self { patience: beats as f64 * self.seconds_per_beat, ..self }
    }
}

/// A run of beats, of which the first is due at once.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clock {
    /// Negative during a rest.
    elapsed: f64,
    /// The part of a beat that is still to pass before the next.
    wait: f64,
}

impl Clock {
    /// Beyond this, the work that fits in a frame is the limit anyway.
    const MAX_DOUBLINGS: f64 = 30.0;

    /// A clock that waits so many seconds for its first beat.
    pub fn after_rest(seconds: f64) -> Self {
        Self { elapsed: -seconds, wait: 0.0 }
    }

    /// Lets time pass, and says how many beats fell due.
    pub fn tick(&mut self, seconds: f64, pace: Pace) -> u64 {
        self.elapsed += seconds;
        let doublings = (self.elapsed - pace.patience).clamp(0.0, Self::MAX_DOUBLINGS);
        // `exp2` would bring a table of 4 kB into every download.
        let hurry = (doublings * std::f64::consts::LN_2).exp();
        self.wait -= seconds.min(self.elapsed.max(0.0)) * hurry / pace.seconds_per_beat;
        let beats = (-self.wait).ceil().max(0.0);
        self.wait += beats;
        beats as u64
    }

    pub fn is_hurrying(self, pace: Pace) -> bool {
        self.elapsed > pace.patience
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn beats(mut clock: Clock, pace: Pace, frames: usize, seconds: f64) -> u64 {
        (0..frames).map(|_| clock.tick(seconds, pace)).sum()
    }

    #[test]
    fn the_beats_do_not_depend_on_the_frame_rate() {
        for (frames, seconds) in [(1, 2.25), (9, 0.25), (144, 1.0 / 64.0)] {
            assert_eq!(beats(Clock::default(), Pace::steady(0.5), frames, seconds), 5);
        }
        assert_eq!(beats(Clock::default(), Pace::spread(128, 2.0), 8, 0.25), 128);
    }

    #[test]
    fn the_first_beat_comes_at_once_or_after_the_rest() {
        let pace = Pace::steady(1.0);
        assert_eq!(beats(Clock::default(), pace, 1, 0.01), 1);
        assert_eq!(beats(Clock::after_rest(1.0), pace, 4, 0.25), 0);
        assert_eq!(beats(Clock::after_rest(1.0), pace, 5, 0.25), 1);
    }

    #[test]
    fn a_run_that_drags_on_speeds_up() {
        let pace = Pace::steady(0.5).hurrying_after(8);
        assert_eq!(beats(Clock::default(), pace, 16, 0.25), 8);
        assert!(beats(Clock::default(), pace, 100, 0.25) > 1_000_000);
    }
}
