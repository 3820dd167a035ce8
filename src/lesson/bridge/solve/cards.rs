//! What each step says and asks.

use suckerbet::math::bridge::Goal;

use super::gist::Phrase;
use super::inputs::goal_text;
use super::{AnySuit, Step, View, msg};
use crate::lesson::prelude::*;

pub fn card(story: &AnySuit, step: Step) -> StepCard {
    let model = &story.model;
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
        (Step::Chances, None) => with_best(t!(msg::out_of_reach)),
        (Step::Rivals, None) => say(t!(msg::no_plan, advice = way_out(model.solution.goal()))),
        (_, None) => with_best(way_out(model.solution.goal())),
        (Step::Chances, Some(_)) => say(best.clone()).onward(t!(msg::to_rivals)),
        (Step::Rivals, Some(rival)) => {
            let gist = model.in_words(rival);
            let words = match model.phrases(rival)[..] {
                [Phrase::TopCards] => t!(msg::sure_line, gist),
                _ => t!(msg::best_line, gist),
            };
            say(words).onward(t!(msg::to_tree))
        }
        (Step::Preview | Step::Explore, Some(_)) => with_best(match story.tabs.chosen {
            View::Tree => story.position().map(|it| it.hint()).unwrap_or_default(),
            View::Rivals => t!(msg::hint_rivals),
            View::Layouts => t!(msg::hint_layouts),
            View::Tricks => t!(msg::hint_tricks),
        }),
    }
}

/// What to change when the goal is out of reach.
fn way_out(goal: Goal) -> Text {
    match goal {
        Goal { losers: Some(_), .. } => t!(msg::allow_losers),
        Goal { tricks: 1, .. } => t!(msg::need_cards),
        _ => t!(msg::ask_fewer),
    }
}
