//! `penney/race`: one to eight words, on a coin or any die.

mod curves;
mod lanes;
mod presets;
mod story;

use std::sync::Arc;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Position, Race, Solution, VaryBias};

use super::playback::{Animation, SECONDS_PER_TOSS, SeededRace};
use super::tape::Tape;
use super::variants::{Rules, other_rules};
use super::word_list::{WordList, WordListFields, name_in};
use crate::text::messages::penney::race as msg;
use crate::ui::jobs::Latest;
use crate::ui::prelude::*;
use story::Step;

const MAX_PLAYED: u64 = 100_000;

/// The race, solved.
#[derive(Clone, PartialEq)]
struct Model {
    race: Race,
    solution: Arc<Solution>,
}

impl Model {
    fn name(&self, player: usize) -> Text {
        name_in(&self.race, player)
    }

    fn players(&self) -> std::ops::Range<usize> {
        0..self.race.words().len()
    }

    /// The first of the words with the best chance.
    fn favourite(&self) -> usize {
        greatest(&self.solution.chances)[0]
    }
}

/// The places of the greatest value.
fn greatest(values: &[Fraction]) -> Vec<usize> {
    let most = values.iter().max();
    (0..values.len()).filter(|&place| Some(&values[place]) == most).collect()
}

/// What the story reads and drives, beside the model.
#[derive(Clone, Copy)]
struct Parts {
    visit: Visit,
    list: WordList,
    playback: Animation,
    curves: Latest<VaryBias>,
    played_key: Param,
    /// The games that the reader has added to the story's.
    played: Memo<u64>,
}

impl Parts {
    fn play_more(self, games: u64) {
        self.played_key.set((self.played.get_untracked() + games).min(MAX_PLAYED));
    }
}

pub fn scene() -> AnyView {
    let list = WordList::new(presets::ALL[0].words);
    let solved = Latest::new(move || list.race.get());
    let model =
        Memo::new(move |_| solved.get().map(|it| Model { race: it.job, solution: it.output }));
    let script = Script::released(move || story::steps(model.read().as_ref()), story::released);
    let step = Memo::new(move |_| script.step());

    let seed = Seed::new();
    let played_key = Param::progress("played", "0");
    let played = played_key.tally(MAX_PLAYED);
    let setup = move || {
        let Model { race, solution } = model.get()?;
        Some(SeededRace { race, mean_length: solution.length.clone(), seed: seed.get() })
    };
    let goal = move || Position { games: step.get().games() + played.get(), tosses: 0 };
    let playback = Animation::new(setup, goal, || SECONDS_PER_TOSS * 0.75);
    let curves = Latest::new(move || {
        let model = model.get().filter(|_| script.has_reached(Step::Bend))?;
        Some(VaryBias(model.race.words().to_vec()))
    });
    let parts = Parts { visit: Visit::current(), list, playback, curves, played_key, played };
    let story = script.told_by(move |step| story::tell(model.read().as_ref()?, parts, step));

    let has_curves = Memo::new(move |_| script.has_reached(Step::Bend));
    let table = playback.table();
    let links = move || {
        let Model { race, .. } = model.get()?;
        Some(other_rules(Rules::Race, race.words().try_into().ok()?, race.die().coin()?))
    };
    let upper = move || match (model.get(), step.get()) {
        (Some(model), Step::Guess) => lanes::entrants(&model),
        (Some(model), Step::Yours) if model.players().len() == 1 => lanes::alone(&model),
        (Some(model), step) => lanes::lanes(&model, step, &playback.wins()),
        (None, _) => ().into_any(),
    };
    let lower = move || match step.get() {
        Step::One => view! {
            <Tape table flight_seconds=playback.flight_seconds() large=true spoken=true />
        }
        .into_any(),
        Step::Yours if has_curves.get() => curves::view(curves, model),
        _ => ().into_any(),
    };
    let figure = move || {
        view! {
            <div class="standings">{upper} {lower}</div>
            <Show when=move || step.get() == Step::Yours>{links}</Show>
        }
        .into_any()
    };
    let inputs = move || view! { {presets::picker(parts)} <WordListFields list=list.pure /> };
    view! {
        <Scene story class="race" prose=t!(msg::prose) legend=t!(msg::legend) inputs
            summary=move || list.summary() problem=move || list.problem() carries=move || list.carried()
            busy=move || solved.is_busy() || curves.is_busy() || playback.is_running()
            table=move || model.read().as_ref().map(|model| lanes::table(model, &playback.wins()))>
            {solved.show(figure)}
        </Scene>
    }
    .into_any()
}
