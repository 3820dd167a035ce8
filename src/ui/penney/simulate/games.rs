//! How many games to play: the key `games`, and its limits.

use std::sync::Arc;

use suckerbet::input::read_count;
use suckerbet::math::simulation::{Simulation, Theory};
use suckerbet::math::{Fraction, fraction};

use crate::lesson::messages::penney::simulate as msg;
use crate::ui::prelude::*;

const USUAL_GAMES: u64 = 1_000_000_000;

/// Unless told otherwise, a race of long games plays only this part of what the limits allow.
const USUAL_PART: u64 = 1000;

#[derive(Clone, Copy)]
pub struct Games {
    pub param: Param,
    pub reading: Reading<u64>,
    /// What an empty key stands for.
    usual: Memo<u64>,
}

impl Games {
    pub fn new(theory: Signal<Option<Arc<Theory>>>) -> Self {
        let param = Param::new("games", "");
        let most = Memo::new(move |_| {
            theory
                .get()
                .map_or(Simulation::MAX_GAMES, |theory| Simulation::most_games(&theory.solution))
        });
        let usual = Memo::new(move |_| {
            10u64.pow((most.get() / USUAL_PART).clamp(10, USUAL_GAMES).ilog10())
        });
        let reading = param.read(move |text| {
            let games = match text.trim() {
                "" => usual.get(),
                text => read_count(text, 1..=Simulation::MAX_GAMES).map_err(count_problem)?,
            };
            match theory.get() {
                Some(theory) if games > most.get() => {
                    Err(too_long(&theory.solution.length, games, most.get()))
                }
                _ => Ok(games),
            }
        });
        Self { param, reading, usual }
    }
}

fn too_long(length: &Fraction, games: u64, most: u64) -> Text {
    let tosses = decimal(&Fraction::new_raw(length.numer() * games, length.denom().clone()), 3);
    let cure = if most == 0 { t!(msg::shorten) } else { t!(msg::play_fewer, most) };
    t!(msg::too_long, tosses, limit = decimal(&fraction(Simulation::MAX_TOSSES, 1), 3), cure)
}

/// The count, typed or set in powers of ten with a slider.
#[component]
pub fn GamesField(games: Games, changed: Callback<()>) -> impl IntoView {
    let count =
        move |text: &str| if text.is_empty() { Some(games.usual.get()) } else { count_in(text) };
    let power = move || count(&games.param.text()).map_or(0, u64::ilog10).into();
    let slide = move |power: u64| {
        games.param.set(10u64.pow(power as u32));
        changed.run(());
    };
    let to_field = move |text: String| count(&text).map(|count| Text::from(count).plain());
    view! {
        <Field label=t!(msg::games) param=games.param problem=problem_of(games.reading) changed=Some(changed)
            class="game-count" to_field to_link=|text: String| count_in(&text).map(|count| count.to_string())>
            <Slider label=t!(msg::games_slider) min=1 max=u64::from(Simulation::MAX_GAMES.ilog10()) value=power set=slide />
        </Field>
    }
}

fn count_in(text: &str) -> Option<u64> {
    read_count(text, 1..=u64::MAX).ok()
}
