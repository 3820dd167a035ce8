//! What each step says and asks.

use suckerbet::math::penney::Conway;
use suckerbet::math::{Fraction, fraction};

use super::{Step, msg};
use crate::lesson::prelude::*;

pub fn card(model: &super::Conway, step: Step) -> StepCard {
    let Conway { correlations, numerator, denominator, chances, .. } = &model.conway;
    let [a, b] = [0, 1].map(|player| model.label(player));
    let stronger = usize::from(chances[1] >= chances[0]);
    let winner = model.label(stronger);
    let ratio = odds(&(&chances[stronger] / &chances[1 - stronger]));
    match step {
        Step::Itself => {
            let overlaps = correlations[0].overlaps().count() > 1;
            let line = Text::join([model.naming(), t!(msg::itself, a)], " ");
            say(line).asking(Ask::choices([
                Answer::new("yes", t!(msg::yes), overlaps),
                Answer::new("no", t!(msg::no), !overlaps).if_wrong(t!(msg::one_coin_counts)),
            ]))
        }
        Step::Overlap(index) if index + 1 == correlations.len() => {
            say(overlap(model, index)).onward(t!(msg::to_subtract))
        }
        Step::Overlap(index) => say(overlap(model, index)),
        Step::Subtract => {
            let choice = |player: usize, is_right| {
                Answer::new(player + 1, model.label(player), is_right)
                    .if_wrong(t!(msg::less_is_better))
            };
            let ask = Ask::choices([
                choice(0, numerator < denominator),
                Answer::new("even", t!(msg::neither), numerator == denominator),
                choice(1, numerator > denominator),
            ]);
            say(t!(msg::subtract)).asking(ask)
        }
        Step::Odds if numerator == denominator => say(t!(msg::even)),
        Step::Odds => say(t!(msg::odds, winner, odds = ratio)),
        Step::Share => {
            let recap = t!(msg::share_recap, winner = &winner, loser = model.label(1 - stronger));
            say(t!(msg::share, winner, odds = ratio))
                .asking(share_question(chances, stronger).recalled_as(recap))
        }
        Step::Formula if model.conway.classic => say(t!(msg::formula)),
        Step::Formula => say(t!(msg::general_formula)),
        Step::Try => {
            let mistakes = vec![
                (model.conway.odds.recip(), t!(msg::upside_down)),
                (chances[1].clone(), t!(msg::that_is_a_share)),
            ];
            say(t!(msg::try_it, a, b)).asking(Ask::number(model.conway.odds.clone(), mistakes))
        }
        Step::Tried => say(t!(msg::tried, winner, odds = ratio)).onward(t!(msg::to_own)),
        Step::Chances if chances[0] == fraction(1, 2) => say(t!(msg::chances_even, a, b)),
        Step::Chances => say(t!(msg::chances, winner, chance = &chances[stronger])),
    }
}

fn share_question(chances: &[Fraction; 2], player: usize) -> Ask {
    let ratio = &chances[player] / &chances[1 - player];
    let mistakes = vec![
        (ratio.recip(), t!(msg::those_are_odds)),
        (ratio, t!(msg::those_are_odds)),
        (chances[1 - player].clone(), t!(msg::other_share)),
    ];
    Ask::number(chances[player].clone(), mistakes)
}

fn overlap(model: &super::Conway, index: usize) -> Text {
    let [above, below] = Conway::PAIRS[index];
    let [x, y] = [above, below].map(|player| model.label(player));
    let value = &model.conway.values[index];
    let finding = match (above == below, model.conway.correlations[index].overlaps().count()) {
        (true, 1) => t!(msg::only_whole, x, value),
        (true, _) => t!(msg::overlaps_itself, x, value),
        (false, 0) => t!(msg::no_head_start, x, y),
        (false, _) => t!(msg::head_start, x, y, value),
    };
    let weights = (index == 0 && !model.conway.classic).then(|| t!(msg::other_weights));
    Text::join([weights.unwrap_or_default(), finding], " ")
}
