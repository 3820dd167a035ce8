//! A real coin: its tosses, typed or entered one by one, and all the games that they spell.

use suckerbet::math::penney::{
    Die, Face, Game, HEADS, Position, Race, TAILS, interpret_tosses, read_tosses,
};

use super::msg;
use crate::ui::penney::coins::{letters, players_word};
use crate::ui::penney::tape::Tape;
use crate::ui::prelude::*;

/// Keeps the link well within its limit.
const MAX_TOSSES: usize = 1000;
const LISTED_GAMES: usize = 2;

/// The key `tosses`, whose presence puts the real coin in play, and `shown`, which replays them.
#[derive(Clone, Copy)]
pub struct RealCoin {
    visit: Visit,
    race: Memo<Option<Race>>,
    key: Param,
    tosses: Reading<Vec<Face>>,
    /// Only the tosses that came with the link are replayed. Whoever enters more sees them all.
    opened_with: StoredValue<String>,
    shown_key: Param,
    replayed: Memo<u64>,
    least_shown: Signal<usize>,
}

impl RealCoin {
    pub fn new(race: Memo<Option<Race>>) -> Self {
        // No tosses yet is a value of its own, so the default is something that never gets written.
        let key = Param::new("tosses", "-");
        let shown_key = Param::progress("shown", "0");
        Self {
            visit: Visit::current(),
            race,
            key,
            tosses: key.read(|text| Ok(interpret_tosses(text)?.value)),
            opened_with: StoredValue::new(untrack(|| key.text())),
            shown_key,
            replayed: shown_key.tally(u32::MAX.into()),
            least_shown: Signal::stored(0),
        }
    }

    pub fn showing_at_least(self, least_shown: Signal<usize>) -> Self {
        Self { least_shown, ..self }
    }

    pub fn is_on(self) -> bool {
        self.key.is_set()
    }

    pub fn problem(self) -> Option<Text> {
        self.tosses.get().err().filter(|_| self.is_on())
    }

    fn all(self) -> Vec<Face> {
        self.tosses.get().unwrap_or_default()
    }

    fn shown(self) -> Vec<Face> {
        let mut tosses = self.all();
        if self.key.text() == self.opened_with.get_value() {
            tosses.truncate(self.least_shown.get().max(self.replayed.get() as usize));
        }
        tosses
    }

    pub fn games(self) -> Vec<Game> {
        let race = self.race.get();
        race.map(|race| Game::replay_all(&race, &self.shown())).unwrap_or_default()
    }

    pub fn wins(self) -> [u64; 2] {
        let games = self.games();
        [0, 1].map(|player| games.iter().filter(|it| it.winner() == Some(player)).count() as u64)
    }

    /// Numbered steps walk the first game toss by toss, and its end is the last step.
    pub fn released_position(self, number: usize) -> Option<Position> {
        let length = Game::replay(self.race.read().as_ref()?, &self.all()).length();
        Some(Position { games: 0, tosses: number as u64 }).filter(|it| it.tosses <= length)
    }

    /// How many tosses have been replayed, while there are more.
    pub fn replayed(self) -> Option<usize> {
        Some(self.shown().len()).filter(|&shown| shown < self.all().len())
    }

    pub fn show_next(self) {
        self.shown_key.set(self.shown().len() + 1);
    }

    pub fn show_all(self) {
        self.shown_key.set(self.all().len());
    }

    fn set(self, tosses: &[Face]) {
        self.key.set(Die::fair_coin().spell(tosses));
        self.shown_key.set(tosses.len());
    }

    fn switch(self, on: bool) {
        if on {
            return self.key.set("");
        }
        self.visit.undoably(|| {
            self.key.clear();
            self.shown_key.clear();
        });
    }

    /// How the first few games ended. The first of all gives the named results.
    fn results(self) -> Text {
        let Some(race) = self.race.get() else { return Text::default() };
        let games = self.games();
        let ending = |(index, game): (usize, &Game)| {
            let winner = game.winner()?;
            let word = players_word(&race.words()[winner], winner);
            let toss = Text::from(game.length());
            Some(match index {
                0 => t!(
                    msg::ended,
                    word = word.named("winner", winner + 1),
                    toss = toss.named("ended-at", game.length())
                ),
                1..LISTED_GAMES => t!(msg::ended, word, toss),
                _ => "…".into(),
            })
        };
        let endings = games.iter().enumerate().take(LISTED_GAMES + 1).filter_map(ending);
        let endings = Text::dotted(endings);
        if endings.is_empty() { t!(msg::no_winner).named("winner", "none") } else { endings }
    }
}

#[component]
pub fn RealTape(real: RealCoin, #[prop(optional)] large: bool) -> impl IntoView {
    let table = move || {
        let race = real.race.get()?;
        let game = real.games().pop().unwrap_or_else(|| Game::new(&race));
        Some((race, game))
    };
    let enter = move |face: Face| real.set(&[real.all(), vec![face]].concat());
    let erase = move || {
        let mut tosses = real.all();
        tosses.pop();
        real.visit.undoably(|| real.set(&tosses));
    };
    let is_full = move || real.all().len() >= MAX_TOSSES;
    view! {
        <Tape table flight_seconds=0.0 large spoken=true />
        <p class="hint">{move || real.results()}</p>
        <Show when=move || real.replayed().is_none()>
            <div class="moves">
                <Button label=t!(msg::enter_heads) press=move || enter(HEADS) disabled=is_full />
                <Button label=t!(msg::enter_tails) press=move || enter(TAILS) disabled=is_full />
                <Button label=t!(msg::erase) press=erase disabled=move || real.all().is_empty() />
            </div>
            <Show when=is_full><p class="hint">{t!(msg::too_many_tosses, limit = MAX_TOSSES)}</p></Show>
        </Show>
    }
}

#[component]
pub fn RealCoinFields(real: RealCoin, #[prop(into)] taken_up: Callback<()>) -> impl IntoView {
    let switch = move |on: bool| {
        real.switch(on);
        if on {
            taken_up.run(());
        }
    };
    let to_link = |text: String| read_tosses(&text).ok().map(|it| Die::fair_coin().spell(&it));
    let to_field = |text: String| read_tosses(&text).ok().map(|tosses| letters(&tosses).plain());
    let read_as = move || t!(msg::tosses_read, count = real.all().len());
    view! {
        <Toggle label=t!(msg::real_coin) on=move || real.is_on() set=switch />
        <Show when=move || real.is_on()>
            <Field label=t!(msg::tosses) param=real.key problem=move || real.problem() read_as to_link to_field class="wide" />
        </Show>
    }
}
