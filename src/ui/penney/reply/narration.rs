//! What the scene says at each step.

use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, Recipe, shifting_is_best};

use super::{Act, Model, msg, named_words, recipe};
use crate::lesson::messages::common;
use crate::ui::penney::coins::players_word;
use crate::ui::prelude::*;

/// The question and the caption.
pub fn tell(model: Model) -> Option<(Text, Text)> {
    let (own, coin) = model.given.get()?;
    let word = players_word(&own, 0);
    let unsearched = || t!(msg::tell_unsearched, limit = MAX_SEARCHED_LETTERS);
    let is_searched = own.letters() <= MAX_SEARCHED_LETTERS;
    Some(match model.act.get() {
        Act::Try => (t!(msg::ask_try, word), t!(msg::tell_try)),
        Act::Rank => (
            t!(msg::ask_rank),
            if is_searched { place(model).unwrap_or_default() } else { unsearched() },
        ),
        Act::Drop => (t!(msg::ask_drop), t!(msg::tell_drop, word)),
        Act::Prefix if Recipe::new(&own, &coin).candidates.len() == 1 => {
            (t!(msg::ask_one), t!(msg::tell_one, word))
        }
        Act::Prefix => (t!(msg::ask_prefix), t!(msg::tell_prefix)),
        Act::Compare if shifting_is_best(&coin, own.letters()) => {
            (t!(msg::ask_popular), t!(msg::tell_theorem))
        }
        Act::Compare => (t!(msg::ask_popular), t!(msg::tell_no_theorem)),
        Act::PopularRule => {
            let (example, bias) = recipe::counterexample(own.clone(), coin.clone());
            let recipe = Recipe::new(&example, &bias);
            let holds = (example != own || bias != coin).then(|| t!(msg::tell_rule_holds));
            let (popular, better) = (
                players_word(&recipe.popular.as_ref()?.word, 1),
                players_word(&recipe.better().word, 1),
            );
            let fails = t!(msg::tell_rule_fails, word = players_word(&example, 0), popular, better);
            (t!(msg::ask_bias), Text::join(holds.into_iter().chain([fails]), " "))
        }
        Act::Search => (
            t!(msg::ask_first),
            if is_searched { search(model).unwrap_or_default() } else { unsearched() },
        ),
        Act::AskOpening => (t!(msg::ask_length), t!(msg::tell_advantage)),
        Act::Openings if coin.is_fair() => (t!(msg::ask_next), t!(msg::tell_fair_openings)),
        Act::Openings => (t!(msg::ask_next), t!(msg::tell_biased_openings)),
    })
}

fn place(model: Model) -> Option<Text> {
    let (answer, attempt) = (model.ranking.get()?, players_word(&model.attempt.get()?, 1));
    let ranking = Result::as_ref(&answer.output).ok()?;
    Some(match ranking.better {
        0 => t!(msg::tell_top, attempt),
        better if ranking.equal > 1 => {
            t!(
                msg::tell_shared_place,
                attempt,
                place = better + 1,
                last = better + ranking.equal,
                all = ranking.replies
            )
        }
        better => t!(msg::tell_place, attempt, place = better + 1, all = ranking.replies),
    })
}

fn search(model: Model) -> Option<Text> {
    let answer = model.ranking.get()?;
    let best = Result::as_ref(&answer.output).ok()?.best();
    let replies = named_words(&best.words, 1);
    Some(match Recipe::new(&answer.job.word, &answer.job.coin).better().chance == best.chance {
        true => t!(msg::tell_recipe_survives, replies),
        false => t!(msg::tell_recipe_fails, replies),
    })
}

pub fn legend(act: Act) -> Text {
    match act {
        Act::Try => t!(msg::legend_try),
        Act::Rank | Act::Search => t!(msg::legend_bars),
        Act::AskOpening | Act::Openings => t!(msg::legend_chart),
        _ => t!(msg::legend_recipe),
    }
}

pub fn next_step(act: Act) -> Text {
    match act {
        Act::Try => t!(msg::next_rank),
        Act::Prefix => t!(msg::next_compare),
        _ => t!(common::next),
    }
}
