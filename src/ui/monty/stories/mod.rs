//! The figure and the fields of `monty/stories`.

mod cast;
mod inputs;

use suckerbet::math::monty;

use super::rectangle;
use crate::lesson::monty::rectangle::Phase;
use crate::lesson::monty::stories::{MANY_TRIALS, Puzzle, Step, columns};
use crate::text::messages::monty::stories as msg;
use crate::ui::prelude::*;
use inputs::{InputsFields, NextStory, StoryControl};

fn picture(puzzle: &Puzzle, step: Step) -> AnyView {
    let phase = match step {
        Step::Setting | Step::Guess => return cast::draw(puzzle, None, None),
        Step::Act => {
            return cast::draw(puzzle, puzzle.latest_trial(), Some(&puzzle.tally(puzzle.trials)));
        }
        Step::Many => return cast::draw(puzzle, None, Some(&puzzle.tally(MANY_TRIALS))),
        Step::Prior => Phase::Whole,
        Step::Split => Phase::Split,
        Step::Cut => Phase::Cut,
        Step::Rescale => Phase::Rescaled,
        Step::Solved => Phase::Solved,
    };
    rectangle::draw(Text::default(), &columns(puzzle), &phase)
}

pub fn scene() -> AnyView {
    let live = Live::<Puzzle>::open();
    let answer =
        move || live.story().map(|it| percent(&it.bayes.rows[monty::Story::ASKED].posterior));
    let fields = || view! { <InputsFields /> };
    view! {
        <Scene story=live class="monty-stories" prose=t!(msg::prose) legend=t!(msg::legend) inputs=fields
            table=move || live.story().map(|puzzle| puzzle.table())>
            <Show when=move || live.is_at_end()><NextStory /></Show>
            {move || live.at().map(|(puzzle, step)| picture(&puzzle, step))}
            <Show when=move || live.is_at_end()>
                <StoryControl />
                <Announce text=move || answer().unwrap_or_default() />
            </Show>
        </Scene>
    }
    .into_any()
}
