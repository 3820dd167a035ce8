//! The sheet: the race, the number of games, the seed, and the same race in Python.

use suckerbet::input::read_count;
use suckerbet::math::simulation::Simulation;
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::key::STEP;
use crate::lesson::penney::simulate::games::{GAMES, USUAL_GAMES, read_given};
use crate::lesson::penney::simulate::{LIST, Simulate, Step, python};
use crate::ui::penney::word_list::WordListFields;
use crate::ui::prelude::*;

pub fn sheet(live: Live<Simulate>) -> AnyView {
    let program = move || {
        let story = live.story()?;
        let length = to_float(&story.theory.solution.length);
        Some(python::program(story.plan.race(), length, story.plan.seed()))
    };
    let seed_problem = reading(|link| link.count(SEED, 0..=u64::MAX).err());
    view! {
        <WordListFields list=LIST />
        <GamesField live />
        <Field label=t!(msg::seed) param=SEED problem=seed_problem class="wide" />
        <CopyButton label=t!(msg::python) text=move || program().unwrap_or_default() rows=6 />
    }
    .into_any()
}

/// The count, typed or set in powers of ten with a slider.
#[component]
fn GamesField(live: Live<Simulate>) -> impl IntoView {
    let param = Param::of(GAMES);
    let usual = move || live.story().map_or(USUAL_GAMES, |story| story.games.usual);
    let count = move |text: &str| if text.is_empty() { Some(usual()) } else { count_in(text) };
    let power = move || count(&param.text()).map_or(0, u64::ilog10).into();
    // A link with games and no step runs them at once, so the first step must now be named.
    let stay = move || {
        if untrack(|| live.step()) == Some(Step::Guess) {
            live.run(Act::new().set(STEP, 0));
        }
    };
    let slide = move |power: u64| {
        stay();
        param.set(10u64.pow(power as u32));
    };
    let to_link = move |text: String| {
        stay();
        count_in(&text).map(|count| count.to_string())
    };
    let to_field = move |text: String| count(&text).map(|count| Text::from(count).plain());
    let unreadable = reading(|link| read_given(link).err());
    let problem = move || unreadable.get().or_else(|| live.story()?.games.refusal.clone());
    view! {
        <Field label=t!(msg::games) param problem class="game-count" to_field to_link>
            <Slider label=t!(msg::games_slider) min=1 max=u64::from(Simulation::MAX_GAMES.ilog10()) value=power set=slide />
        </Field>
    }
}

fn count_in(text: &str) -> Option<u64> {
    read_count(text, 1..=u64::MAX).ok()
}
