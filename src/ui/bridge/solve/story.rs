//! The steps, and what each one says and asks.

use super::inputs::goal_text;
use super::model::{Following, Model};
use super::{View, msg, results, tree};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The last step's figure, for a link that names a view and no step.
    Preview,
    Guess,
    Chances,
    Rivals,
    Explore,
}

pub fn steps(has_preview: bool) -> Vec<Step> {
    let story = [Step::Guess, Step::Chances, Step::Rivals, Step::Explore];
    has_preview.then_some(Step::Preview).into_iter().chain(story).collect()
}

pub fn released(number: usize) -> Step {
    match number {
        ..=1 => Step::Chances,
        2 => Step::Rivals,
        3.. => Step::Explore,
    }
}

pub fn tell(model: &Model, step: Step, view: View, following: Following) -> StepCard {
    let goal = goal_text(model.solution.goal());
    let best = t!(msg::best, goal, chance = percent_first(&model.chance).toned(Tone::Match));
    let with_best = |more: Text| say(Text::join([best.clone(), more], " "));
    match (step, model.rivals.first()) {
        (Step::Guess, _) => {
            let too_low = t!(msg::too_low);
            let too_high = t!(msg::too_high);
            let estimate = Estimate { too_low, too_high, ..Estimate::of_chance(&model.chance) };
            say(t!(msg::guess, goal)).asking(Ask::estimate(estimate))
        }
        (_, None) => with_best(t!(msg::out_of_reach)),
        (Step::Chances, Some(_)) => say(best.clone()).onward(t!(msg::to_rivals)),
        (Step::Rivals, Some(rival)) => {
            say(t!(msg::best_line, gist = results::in_words(model, rival))).onward(t!(msg::to_tree))
        }
        (Step::Preview | Step::Explore, Some(_)) => with_best(match view {
            View::Tree => tree::hint(model, following),
            View::Rivals => t!(msg::hint_rivals),
            View::Layouts => t!(msg::hint_layouts),
            View::Tricks => t!(msg::hint_tricks),
        }),
    }
}
