//! Waiting for real: one wait toss by toss, and then many.

use suckerbet::math::penney::{Session, Word};
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::penney::wait::{Model, Side, Step, Wait};
use crate::ui::penney::coins::die_face;
use crate::ui::penney::playback::{Animation, SECONDS_PER_TOSS};
use crate::ui::penney::tape::Tape;
use crate::ui::prelude::*;

/// What is waited for, as coins.
pub fn words(model: &Model) -> AnyView {
    let side = |(index, side): (usize, &Side)| {
        let word = |(player, word): (usize, &Word)| {
            let faces = word.faces().iter().map(|&face| die_face(side.race.die(), face, ""));
            let class = format!("coins {}", Tone::Player(index + player).class());
            view! { <p class=class style=format!("--letters:{}", word.letters())>{faces.collect_view()}</p> }
        };
        side.race.words().iter().enumerate().map(word).collect_view()
    };
    view! { <div class="awaited">{model.sides.iter().enumerate().map(side).collect_view()}</div> }
        .into_any()
}

#[derive(Clone, Copy)]
pub struct Trials {
    live: Live<Wait>,
    /// One for each side.
    playbacks: [Animation; 2],
}

impl Trials {
    pub fn new(live: Live<Wait>) -> Self {
        let goal = move || live.at().map(|(story, step)| story.goal(step)).unwrap_or_default();
        let playback = |side: usize| {
            Animation::new(move || live.story()?.seeded(side), goal, || SECONDS_PER_TOSS)
        };
        Self { live, playbacks: [0, 1].map(playback) }
    }

    pub fn is_running(self) -> bool {
        self.playbacks.iter().any(|playback| playback.is_running())
    }

    /// The tosses of each side's latest try; `None` until all have ended.
    pub fn lengths(self) -> Option<Vec<u64>> {
        let length =
            |playback: &Animation| playback.with_session(|session| session.game().length());
        (!self.is_running()).then(|| self.playbacks.iter().filter_map(length).collect())
    }

    pub fn view(self) -> AnyView {
        let is_single = move || self.live.step() == Some(Step::Play);
        view! {
            <Show when=is_single fallback=move || move || self.means()>{[0, 1].map(|side| self.tape(side))}</Show>
        }
        .into_any()
    }

    fn tape(self, side: usize) -> AnyView {
        let playback = self.playbacks[side];
        let caption = move || {
            let count = playback.with_session(|session| session.game().length())?;
            let model = self
                .live
                .story()
                .map(|story| story.model.clone())
                .filter(|model| side < model.sides.len())?;
            Some(t!(msg::waiting_for, word = model.name(side), count))
        };
        view! {
            <div class=format!("side {}", Tone::Player(side).class()) hidden=move || caption().is_none()>
                <p>{caption}</p>
                <Tape table=playback.table() flight_seconds=playback.flight_seconds() paired=true />
            </div>
        }
        .into_any()
    }

    /// The mean of each side's waits so far.
    fn means(self) -> Option<AnyView> {
        let model = self.live.story().map(|story| story.model.clone())?;
        let scale = 1.25 * model.sides.iter().map(|side| to_float(&side.mean)).fold(0.0, f64::max);
        let bar = |side: usize| {
            let mean = self.playbacks[side].with_session(sample_mean).unwrap_or(0.0);
            Bar::new(model.name(side), Tone::Player(side), mean / scale, rounded(mean, 2))
        };
        let bars: Vec<Bar> = (0..model.sides.len()).map(bar).collect();
        let count = self.playbacks[0].position().games;
        Some(
            view! { <div class="means"><Bars bars caption=t!(msg::mean_of, count) /></div> }
                .into_any(),
        )
    }
}

fn sample_mean(session: &Session) -> f64 {
    let tosses: u64 = session.results().iter().map(|&(_, length)| length).sum();
    tosses as f64 / session.results().len().max(1) as f64
}
