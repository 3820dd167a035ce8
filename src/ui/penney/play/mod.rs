//! `penney/play`: the bet itself, against the fox or a friend, with our coin or a real one.

mod figure;
mod games;
mod inputs;
mod pool;
mod real_coin;
mod story;

use suckerbet::math::Fraction;
use suckerbet::math::penney::{Race, Session, Solution, Word};

use super::bout::Bout;
use super::coins::{joined, players_word};
use super::fox::Voice;
use super::playback::{Setup, after};
use crate::lesson::play_plan::{BATCH, released_position};
use crate::text::messages::penney::{play as msg, words};
use crate::ui::part::{fetched, loader};
use crate::ui::prelude::*;
use figure::Figure;
use inputs::Inputs;
use real_coin::RealCoin;
use story::Step;

/// The two words, and their exact chances.
#[derive(Clone, PartialEq)]
struct Model {
    race: Race,
    solution: Solution,
}

impl Model {
    fn words(&self) -> [Word; 2] {
        [0, 1].map(|player| self.race.words()[player].clone())
    }

    fn labels(&self) -> [Text; 2] {
        [0, 1].map(|player| players_word(&self.race.words()[player], player))
    }

    fn chance(&self, player: usize) -> &Fraction {
        &self.solution.chances[player]
    }

    /// The player with the better chance, if there is one.
    fn favourite(&self) -> Option<usize> {
        (self.chance(0) != self.chance(1)).then_some(usize::from(self.chance(1) > self.chance(0)))
    }

    /// How many games the long run has: fewer for long words, and none if one game is too long.
    fn long_run(&self) -> u64 {
        match Session::playable_games(&self.solution.length) {
            0 => 0,
            playable => playable.clamp(2, BATCH),
        }
    }
}

/// Everything that the story and the figure go by.
#[derive(Clone, Copy)]
struct Play {
    inputs: Inputs,
    voice: Voice,
    model: Memo<Option<Model>>,
    script: Script<Step>,
    bout: Bout,
    real: RealCoin,
    desks: Desks,
    has_pool: Memo<bool>,
    /// The key `odds`, which shows the exact chances before the last step.
    odds: Param,
    shows_odds: Memo<bool>,
}

impl Play {
    fn new() -> Self {
        let inputs = Inputs::new();
        let voice = Voice::new(inputs.pair.param);
        let seed = Seed::new();
        let model = Memo::new(move |_| {
            inputs.race.get().map(|race| Model { solution: race.solve(), race })
        });
        let long_run = Memo::new(move |_| model.read().as_ref().map_or(BATCH, Model::long_run));
        let real = RealCoin::new(inputs.race);
        let desks_key = Param::progress("desks", "");
        let desks = Desks::new(desks_key);
        let has_pool = Memo::new(move |_| voice.is_presenting() || desks_key.is_set());

        let released = move |number: usize| match real.is_on() {
            true => real.released_position(number),
            false => released_position(inputs.race.read().as_ref()?, seed.get(), number),
        };
        let script = Script::released(
            move || story::steps(real.is_on(), long_run.get() > 0, has_pool.get()),
            move |number| if released(number).is_some() { Step::Match } else { Step::Odds },
        );
        let step_key = Param::new("step", "");
        let numbered = Memo::new(move |_| released(step_key.text().parse().ok()?));
        let setup = move || {
            let Model { race, solution } = model.get().filter(|_| !real.is_on())?;
            Some(Setup { race, mean_length: solution.length, seed: seed.get() })
        };
        let least = move || match script.step() {
            Step::Pick | Step::Guess | Step::Match | Step::Again => {
                numbered.get().unwrap_or_default()
            }
            Step::LongRun | Step::Pool | Step::Odds => after(long_run.get()),
        };
        let bout = Bout::new(setup, least, move || inputs.seconds_per_toss());
        let real = real.showing_at_least(Signal::derive(move || match script.step() {
            Step::Pool | Step::Odds => usize::MAX,
            _ => numbered.get().map_or(0, |position| position.tosses as usize),
        }));

        let odds = Param::progress("odds", "off");
        let is_asked = odds.switch();
        let shows_odds = Memo::new(move |_| is_asked.get() || script.is_at_end());
        Self { inputs, voice, model, script, bout, real, desks, has_pool, odds, shows_odds }
    }

    fn labels(self) -> Signal<[Text; 2]> {
        Signal::derive(move || self.model.read().as_ref().map(Model::labels).unwrap_or_default())
    }

    fn summary(self) -> Text {
        let words = self.model.read().as_ref().map(Model::labels);
        let is_reply_out = self.script.step() != Step::Pick || !self.voice.has_fox();
        let words =
            words.filter(|_| is_reply_out).map(|[first, second]| t!(words::against, first, second));
        let real = self.real.is_on().then(|| t!(msg::real_summary));
        Text::dotted([words, Some(self.inputs.bias.summary()), real].into_iter().flatten())
    }
}

pub fn scene() -> AnyView {
    let play = Play::new();
    provide_context(play);
    let Play { inputs, model, script, bout, real, .. } = play;
    let story = script.told_by(move |step| Some(story::tell(play, model.read().as_ref()?, step)));
    let carries = move || {
        let words = inputs.race.read().as_ref().map(|race| joined(race.words()));
        vec![("words", words.unwrap_or_default())]
    };
    view! {
        <Scene story class="play" prose=t!(msg::prose) legend=t!(msg::legend) inputs=|| fetched(loader!(sheet, inputs::sheet, extras))
            summary=move || play.summary() problem=move || inputs.problem().or_else(|| real.problem())
            busy=move || bout.playback.is_running() table=move || games::table(play) carries>
            <Figure play />
        </Scene>
    }
    .into_any()
}
