//! When a dragged slider passes its value on. A figure follows every move for as long as frames
//! come on time. One that is too heavy for this device follows whenever the thumb pauses, so that
//! the thumb itself never lags.

/// A frame of more seconds than this has missed its turn at 60 a second.
const LATE: f64 = 0.025;
/// One such frame is evidence enough.
const VERY_LATE: f64 = 0.06;
const PAUSE: f64 = 0.08;
/// By then a job's answer has been drawn too.
const SETTLED: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drag {
    held_back: Option<u64>,
    seconds_still: f64,
    /// A bit for each of the latest values passed on: whether a late frame followed it.
    misses: u16,
}

impl Drag {
    /// The value to pass on now, if any.
    pub fn moved(&mut self, value: u64) -> Option<u64> {
        self.seconds_still = 0.0;
        self.held_back = Some(value);
        if self.misses.count_ones() < 2 { self.let_go() } else { None }
    }

    /// The same, after a frame of so many seconds.
    pub fn frame(&mut self, seconds: f64) -> Option<u64> {
        self.misses |= u16::from(seconds > LATE) | u16::from(seconds > VERY_LATE) << 1;
        // No move can arrive during a late frame, so that is no pause.
        self.seconds_still += seconds.min(LATE);
        if self.seconds_still >= PAUSE { self.let_go() } else { None }
    }

    pub fn let_go(&mut self) -> Option<u64> {
        let value = self.held_back.take()?;
        self.misses <<= 1;
        Some(value)
    }

    pub fn is_holding_back(self) -> bool {
        self.held_back.is_some()
    }

    pub fn is_settled(self) -> bool {
        self.seconds_still >= SETTLED
    }
}

#[cfg(test)]
mod tests {
    use super::Drag;

    const ON_TIME: f64 = 1.0 / 60.0;

    /// Moves once a frame, and lists what was passed on. `cost` is the frame that draws a value.
    fn sweep(drag: &mut Drag, values: std::ops::Range<u64>, cost: f64) -> Vec<u64> {
        let step = |value| {
            let passed = drag.moved(value);
            drag.frame(if passed.is_some() { cost } else { ON_TIME }).or(passed)
        };
        values.filter_map(step).collect()
    }

    #[test]
    fn a_light_figure_follows_every_move_despite_one_late_frame() {
        let mut drag = Drag::default();
        assert_eq!(sweep(&mut drag, 0..1, 0.04), [0]);
        assert_eq!(sweep(&mut drag, 1..50, ON_TIME), Vec::from_iter(1..50));
    }

    #[test]
    fn a_heavy_figure_follows_at_a_pause_and_at_the_end() {
        let mut drag = Drag::default();
        assert_eq!(sweep(&mut drag, 0..20, 0.04), [0, 1]);
        assert_eq!(Vec::from_iter((0..10).filter_map(|_| drag.frame(ON_TIME))), [19]);
        assert_eq!(sweep(&mut drag, 20..30, 0.04), []);
        assert_eq!(drag.let_go(), Some(29));
        assert_eq!(drag.let_go(), None);
        assert_eq!(sweep(&mut Drag::default(), 0..20, 0.1), [0]);
    }

    #[test]
    fn a_figure_that_has_become_light_follows_again() {
        let mut drag = Drag::default();
        sweep(&mut drag, 0..5, 0.1);
        for value in 0..16 {
            drag.moved(value);
            drag.let_go();
        }
        assert_eq!(sweep(&mut drag, 0..3, ON_TIME), [0, 1, 2]);
    }
}
