//! The toss: a large coin that flies and lands, above the tape of those before it.

use suckerbet::math::penney::{Game, HEADS, Race, TAILS};

use super::coins::coin;
use super::tape::Tape;
use crate::lesson::penney::playback::{Spelling, spelling};
use crate::ui::browser::Timer;
use crate::ui::prelude::*;

/// The discs between a coin's two faces, which give it an edge.
const LAYERS: usize = 5;

/// A game as the eye has it: a coin counts once it has landed.
#[derive(Clone, Copy)]
pub struct Landing {
    pub table: Signal<Option<(Race, Game)>>,
    game: Memo<Option<Game>>,
    flight_seconds: Signal<f64>,
    pub is_in_flight: Memo<bool>,
    /// The game without the coin that is in the air.
    pub lying: Memo<Option<(Race, Game)>>,
}

impl Landing {
    pub fn new(table: Signal<Option<(Race, Game)>>, flight_seconds: Signal<f64>) -> Self {
        let game = Memo::new(move |_| table.get().map(|(_, game)| game));
        let landed = RwSignal::new(game.get_untracked());
        let timer = Timer::new();
        Effect::new(move || {
            let game = game.get();
            timer.start(1000.0 * flight_seconds.get_untracked(), move || landed.set(game));
        });
        let is_in_flight = Memo::new(move |_| {
            flight_seconds.get() > 0.0 && landed.get() != game.get() && !prefers_stillness()
        });
        let lying = Memo::new(move |_| {
            let (race, game) = table.get()?;
            let earlier = game.recent().split_last().filter(|_| is_in_flight.get());
            let before = earlier.map(|(_, earlier)| Game::replay(&race, earlier));
            Some((race, before.unwrap_or(game)))
        });
        Self { table, game, flight_seconds, is_in_flight, lying }
    }

    /// How far each of two words has got.
    pub fn spellings(self) -> Option<[Spelling; 2]> {
        let (race, game) = self.lying.get()?;
        Some([0, 1].map(|player| spelling(&race, &game, player)))
    }
}

#[component]
pub fn Toss(landing: Landing) -> impl IntoView {
    // A new coin for each toss, so that its animation starts afresh.
    let throw = move |game: Option<Game>| {
        let (count, face) =
            game.map_or((0, None), |game| (game.length(), game.recent().last().copied()));
        let seconds = landing.flight_seconds.get();
        // No two throws in a row look alike, and a long flight has time for more turns.
        let turns = 1 + (4.0 * seconds) as u64 + count % 2;
        let style = format!(
            "--flight:{}s;--spin:{}deg;--lean:{}",
            css_number(seconds),
            360 * turns + if face == Some(TAILS) { 180 } else { 0 },
            [-1.0, 0.6, -0.4, 1.0, 0.3][count as usize % 5],
        );
        let layers =
            (0..LAYERS).map(|layer| view! { <i style=format!("--layer:{layer}") /> }.into_any());
        view! {
            <div class="throw" class:flying=landing.is_in_flight.get() class:waiting=face.is_none() style=style>
                <div class="lift"><div class="wobble"><div class="spin">
                    {layers.collect_view()} {coin(HEADS, "")} {coin(TAILS, "")}
                </div></div></div>
            </div>
        }
        .into_any()
    };
    view! {
        <div class="toss" aria-hidden="true">{remount(move || landing.game.get(), throw)}</div>
        <Tape table=landing.lying flight_seconds=0.0 spoken=true />
    }
}
