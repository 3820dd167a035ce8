//! Waiting for real: one wait toss by toss, and then many.

use suckerbet::math::penney::{Position, Session, Word};
use suckerbet::math::to_float;

use super::model::{Model, Side};
use super::msg;
use super::story::Step;
use crate::lesson::penney::playback::most_games;
use crate::ui::penney::coins::die_face;
use crate::ui::penney::playback::{Animation, SECONDS_PER_TOSS, SeededRace};
use crate::ui::penney::tape::Tape;
use crate::ui::prelude::*;

const MANY: u64 = 1000;
/// Fewer waits than this say too little about their mean.
const FEWEST: u64 = 100;

pub fn are_playable(model: &Model) -> bool {
    model.sides.iter().all(|side| most_games(&side.mean) >= FEWEST)
}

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
    model: Memo<Option<Model>>,
    step: Memo<Step>,
    /// One for each side, on a coin of its own.
    playbacks: [Animation; 2],
    played_key: Param,
    played: Memo<u64>,
}

impl Trials {
    pub fn new(model: Memo<Option<Model>>, step: Memo<Step>, seed: Seed) -> Self {
        let played_key = Param::progress("played", "0");
        let played = played_key.tally(FEWEST - 1);
        let playback = |index: usize| {
            let setup = move || {
                let model = model.get().filter(are_playable)?;
                let Side { race, mean } = model.sides.get(index)?.clone();
                Some(SeededRace {
                    race,
                    mean_length: mean,
                    seed: seed.get().wrapping_add(index as u64),
                })
            };
            let goal = move || {
                let games = match step.get() {
                    Step::Play => played.get() + 1,
                    Step::Many => many(model),
                    _ => 0,
                };
                Position { games, tosses: 0 }
            };
            Animation::new(setup, goal, || SECONDS_PER_TOSS)
        };
        Self { model, step, playbacks: [0, 1].map(playback), played_key, played }
    }

    pub fn many(self) -> u64 {
        many(self.model)
    }

    pub fn is_running(self) -> bool {
        self.playbacks.iter().any(|playback| playback.is_running())
    }

    pub fn tell_one(self, model: &Model) -> StepCard {
        if self.is_running() {
            return say(t!(msg::tossing)).onward(t!(msg::try_many, count = self.many()));
        }
        let took = |side: usize| {
            let length = self.playbacks[side].with_session(|session| session.game().length());
            t!(msg::took, word = model.name(side), length = length.unwrap_or(0))
        };
        let news = Text::list((0..model.sides.len()).map(took));
        let again = move || self.played_key.set((self.played.get_untracked() + 1) % FEWEST);
        say(t!(msg::one_try, news))
            .onward(t!(msg::try_many, count = self.many()))
            .aside(t!(msg::again), again)
    }

    pub fn view(self) -> AnyView {
        let is_single = move || self.step.get() == Step::Play;
        view! {
            <Show when=is_single fallback=move || move || self.means()>{[0, 1].map(|side| self.tape(side))}</Show>
        }
        .into_any()
    }

    fn tape(self, side: usize) -> AnyView {
        let playback = self.playbacks[side];
        let caption = move || {
            let count = playback.with_session(|session| session.game().length())?;
            let model = self.model.get().filter(|model| side < model.sides.len())?;
            Some(t!(msg::waiting_for, word = model.name(side), count))
        };
        view! {
            <div class=format!("side {}", Tone::Player(side).class()) hidden=move || caption().is_none()>
                <p>{caption}</p>
                <Tape table=playback.table() flight_seconds=playback.flight_seconds() />
            </div>
        }
        .into_any()
    }

    /// The mean of each side's waits so far.
    fn means(self) -> Option<AnyView> {
        let model = self.model.get()?;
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

/// As many waits as every side has time for.
fn many(model: Memo<Option<Model>>) -> u64 {
    let model = model.read();
    model
        .iter()
        .flat_map(|model| &model.sides)
        .map(|side| most_games(&side.mean))
        .fold(MANY, u64::min)
}

fn sample_mean(session: &Session) -> f64 {
    let tosses: u64 = session.results().iter().map(|&(_, length)| length).sum();
    tosses as f64 / session.results().len().max(1) as f64
}
