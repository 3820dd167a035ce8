//! The words, the coin and the speed. With one word in the link, the computer answers it.

use suckerbet::math::penney::{Race, best_reply};

use super::real_coin::RealCoinFields;
use super::story::Step;
use super::{Play, msg};
use crate::text::messages::penney::words;
use crate::ui::penney::fox::FoxToggle;
use crate::ui::penney::problems::checked_race;
use crate::ui::penney::words::{Bias, BiasField, Pair, WordField};
use crate::ui::prelude::*;

const SECONDS_PER_TOSS: [f64; 5] = [1.0, 0.6, 0.35, 0.18, 0.07];
const FASTEST: u64 = SECONDS_PER_TOSS.len() as u64;

#[derive(Clone, Copy)]
pub struct Inputs {
    pub pair: Pair,
    pub bias: Bias,
    pub race: Memo<Option<Race>>,
    checked: Reading<Race>,
    speed_key: Param,
    speed: Memo<u64>,
}

impl Inputs {
    pub fn new() -> Self {
        let pair = Pair::new("HTH");
        let bias = Bias::new();
        let checked = Memo::new(move |_| {
            let first = pair.readings[0].get()?;
            let coin = bias.reading.get()?;
            let second = match pair.param.items().len() {
                1 => best_reply(&first, &coin)?.words.remove(0),
                _ => pair.surplus().map_or_else(|| pair.readings[1].get(), Err)?,
            };
            checked_race(coin.into(), vec![first, second])
        });
        let speed_key = Param::new("speed", "2");
        let speed = speed_key.or_else(speed_key.count(1..=FASTEST), 2);
        Self { pair, bias, race: Memo::new(move |_| checked.get().ok()), checked, speed_key, speed }
    }

    pub fn problem(self) -> Option<Text> {
        self.checked.get().err()
    }

    /// The problem, unless a field already shows it.
    fn clash(self) -> Option<Text> {
        let [first, second] = self.pair.readings.map(|reading| reading.get().err());
        let shown = [first, second, self.bias.problem()];
        self.problem().filter(|problem| !shown.iter().flatten().any(|shown| shown == problem))
    }

    pub fn seconds_per_toss(self) -> f64 {
        SECONDS_PER_TOSS[self.speed.get() as usize - 1]
    }

    /// The second person starts from the computer's word, so the game in hand goes on.
    fn set_two_people(self, two: bool) {
        let reply = self.race.get().map(|race| race.words()[1].to_string()).unwrap_or_default();
        let words = [Some(self.pair.param.item(0).text()), two.then_some(reply)];
        let key = if two { self.pair.param.within_step() } else { self.pair.param };
        key.set_items(words.into_iter().flatten());
    }
}

pub fn sheet() -> AnyView {
    let play: Play = expect_context();
    let Play { inputs, voice, script, real, .. } = play;
    let Inputs { pair, bias, .. } = inputs;
    let field = move |player: usize| {
        let problem = problem_of(pair.readings[player]);
        view! { <WordField label=move || voice.name(player) player param=pair.param.item(player) problem /> }
    };
    view! {
        {field(0)}
        <Show when=move || voice.are_two_people()>{field(1)}</Show>
        <Alert problem=move || inputs.clash() />
        <Show when=move || pair.surplus().is_some()>
            <Button label=t!(words::drop_surplus) press=move || pair.drop_surplus() />
        </Show>
        <BiasField bias />
        <div class="field">
            <span class="hint">{t!(msg::speed)}</span>
            <Slider label=t!(msg::speed) min=1 max=FASTEST value=inputs.speed set=move |speed: u64| inputs.speed_key.set(speed) />
        </div>
        <Toggle label=t!(msg::two_people) on=move || voice.are_two_people() set=move |on: bool| inputs.set_two_people(on) />
        <RealCoinFields real taken_up=move || if !script.is_at_end() { script.go_to(Step::Match) } />
        <Show when=move || !script.is_at_end()>
            <Toggle label=t!(msg::show_odds) on=play.shows_odds set=move |on: bool| play.odds.set_switch(on) />
        </Show>
        <FoxToggle voice />
    }
    .into_any()
}
