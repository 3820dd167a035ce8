//! When a dragged slider passes its value on. A figure follows every move for as long as frames
//! come on time. One that is too heavy for this device may first draw less. Then it skips moves
//! until the lost time is made up, and catches up at each pause, so that the thumb never lags.

/// The seconds that a frame may take, on average.
const FRAME: f64 = 1.0 / 57.5;
/// The seconds that may be lost before a move is skipped.
const CREDIT: f64 = 0.05;
/// How often lost time is written off: for the first frames, and for the change to drawing less.
const PARDONS: u32 = 2;
/// After so long a frame, the figure waits for a pause: even a rare one would jolt the thumb.
const STALL: f64 = 0.09;
/// A phone that saves power shows 30 frames a second. So many frames in a row, all late though
/// they drew nothing new, are taken to be such a screen's.
const LATE_IDLE_FRAMES: u32 = 4;
const PAUSE: f64 = 0.08;
const SETTLED: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// No more than a click or a key press.
    Still,
    /// The figure changes in every frame.
    Sweeping,
    /// It has fallen behind, and should draw less if it can.
    Strained,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drag {
    moves: u32,
    held_back: Option<u64>,
    seconds_still: f64,
    seconds_lost: f64,
    pardons: u32,
    /// Whether this frame has a new value to draw.
    is_drawing: bool,
    late_idle_frames: u32,
}

impl Drag {
    /// The value to pass on now, if any.
    pub fn moved(&mut self, value: u64) -> Option<u64> {
        self.moves += 1;
        self.seconds_still = 0.0;
        self.held_back = Some(value);
        self.pass_if(self.seconds_lost <= CREDIT)
    }

    /// The same, after a frame of so many seconds.
    pub fn frame(&mut self, seconds: f64) -> Option<u64> {
        if !std::mem::take(&mut self.is_drawing) && !self.has_slow_screen() {
            self.late_idle_frames =
                if seconds > 1.5 * FRAME { self.late_idle_frames + 1 } else { 0 };
            if self.has_slow_screen() {
                self.seconds_lost = 0.0;
            }
        }
        let frame = if self.has_slow_screen() { 2.0 * FRAME } else { FRAME };
        self.seconds_lost = (self.seconds_lost + seconds - frame).max(0.0);
        if seconds > STALL {
            self.seconds_lost = f64::INFINITY;
        }
        if self.seconds_lost > CREDIT && self.pardons < PARDONS {
            self.pardons += 1;
            self.seconds_lost = 0.0;
        }
        // No move can arrive during a long frame, so that is no pause.
        self.seconds_still += seconds.min(frame);
        let passed = self.pass_if(self.seconds_still >= PAUSE);
        if self.seconds_still >= SETTLED {
            *self = Self::default();
        }
        passed
    }

    fn pass_if(&mut self, is_time: bool) -> Option<u64> {
        let passed = self.held_back.take_if(|_| is_time);
        self.is_drawing |= passed.is_some();
        passed
    }

    fn has_slow_screen(self) -> bool {
        self.late_idle_frames >= LATE_IDLE_FRAMES
    }

    pub fn let_go(&mut self) -> Option<u64> {
        std::mem::take(self).held_back
    }

    pub fn has_begun(self) -> bool {
        self.moves > 0
    }

    pub fn pace(self) -> Pace {
        match (self.moves, self.pardons) {
            (..=1, _) => Pace::Still,
            (_, 0) => Pace::Sweeping,
            _ => Pace::Strained,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Drag, PARDONS, Pace};

    const ON_TIME: f64 = 1.0 / 60.0;
    const MOVES: u64 = 600;

    /// Moves once a frame, where a frame that draws a value takes `cost`. Gives the values passed
    /// on, and the frames a second.
    fn sweep(drag: &mut Drag, cost: f64) -> (Vec<u64>, f64) {
        sweep_on(ON_TIME, drag, cost)
    }

    /// The same on a screen whose frames take at least `shortest`.
    fn sweep_on(shortest: f64, drag: &mut Drag, cost: f64) -> (Vec<u64>, f64) {
        let mut passed = Vec::new();
        let mut elapsed = 0.0;
        for value in 0..MOVES {
            let drawn = drag.moved(value);
            let seconds = if drawn.is_some() { cost.max(shortest) } else { shortest };
            passed.extend(drawn.into_iter().chain(drag.frame(seconds)));
            elapsed += seconds;
        }
        (passed, MOVES as f64 / elapsed)
    }

    #[test]
    fn a_light_figure_follows_every_move_despite_a_slow_start() {
        let mut drag = Drag::default();
        drag.moved(0);
        drag.frame(0.06);
        assert_eq!(sweep(&mut drag, ON_TIME).0, Vec::from_iter(0..MOVES));
        assert_eq!(drag.pace(), Pace::Sweeping);
    }

    #[test]
    fn a_figure_that_draws_less_under_strain_follows_every_move() {
        let mut drag = Drag::default();
        for slow_frame in [0.2, 0.1] {
            assert_eq!(drag.moved(0), Some(0));
            drag.frame(slow_frame);
        }
        assert_eq!(drag.pace(), Pace::Strained);
        assert_eq!(sweep(&mut drag, ON_TIME).0, Vec::from_iter(0..MOVES));
        drag.let_go();
        assert_eq!(drag.pace(), Pace::Still);
    }

    #[test]
    fn the_heavier_the_figure_the_fewer_moves_it_follows() {
        let followed = [0.02, 0.04, 0.08, 0.2].map(|cost| {
            let (passed, rate) = sweep(&mut Drag::default(), cost);
            assert!(rate > 56.0, "{rate} frames a second at {cost}");
            passed.len()
        });
        assert!(followed.is_sorted_by(|light, heavy| light > heavy));
        assert_eq!(followed[3], 1 + PARDONS as usize);
    }

    #[test]
    fn a_screen_held_to_30_frames_a_second_is_not_taken_for_a_heavy_figure() {
        let [(light, _), (heavy, rate)] =
            [0.01, 0.07].map(|cost| sweep_on(2.0 * ON_TIME, &mut Drag::default(), cost));
        assert!(light.ends_with(&Vec::from_iter(20..MOVES)));
        assert!(heavy.len() < light.len() / 4 && rate > 28.0, "{rate} frames a second");
    }

    #[test]
    fn the_last_value_is_passed_on_once_at_a_pause_or_at_the_end() {
        let mut paused = Drag::default();
        sweep(&mut paused, 0.1);
        let mut ended = paused;
        assert_eq!(Vec::from_iter((0..30).filter_map(|_| paused.frame(ON_TIME))), [MOVES - 1]);
        assert!(!paused.has_begun());
        assert_eq!([ended.let_go(), ended.let_go()], [Some(MOVES - 1), None]);
    }
}
