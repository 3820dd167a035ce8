//! What each step says and asks.

use num_traits::{One, Zero};
use suckerbet::math::penney::{Deal, Finish};
use suckerbet::math::{Fraction, fraction};

use super::model::SMALL_DECK;
use super::{Cards, GAMES, Model, Step, msg};
use crate::lesson::penney::variants::{tell_many, tell_sides};
use crate::lesson::prelude::*;

pub fn card(story: &Cards, step: Step) -> Option<StepCard> {
    let model = &*story.model;
    let Model { names, odds, hero, on_coin, .. } = model;
    let word = names[*hero].clone();
    let wins = &odds.split.wins[*hero];
    let edge_grows = model.edge_grows();
    Some(match step {
        Step::Tricks => say(t!(msg::tricks)),
        Step::Guess => {
            let too_low = if edge_grows { t!(msg::edge_adds_up) } else { Text::default() };
            let too_high =
                if wins.is_zero() { t!(msg::never_wins) } else { t!(msg::luck_and_ties) };
            let estimate = Estimate { too_low, too_high, ..Estimate::of_chance(wins) };
            say(t!(msg::guess, word, chance = percent(on_coin)))
                .asking(Ask::estimate(estimate).held())
        }
        Step::One => story
            .tell_one(model.round(story.played.seed, story.played.index).map(|round| round.finish)),
        Step::Many => tell_many(GAMES, &odds.split),
        Step::Small => small(model)?,
        Step::Lead => {
            let recalled = model.small_deals().map(|deals| {
                t!(
                    msg::small_answer,
                    word,
                    won = ending(&deals, Finish::Win(*hero)),
                    orders = deals.len()
                )
            });
            let orders = Fraction::from(model.deck().orders());
            let whole = if orders.is_one() {
                t!(msg::one_order)
            } else {
                t!(msg::lead, orders = about(&orders, 2))
            };
            say(Text::join([recalled.unwrap_or_default(), whole], " "))
        }
        Step::Winner => say(tell_sides(&odds.split, names)).settling(Step::Guess),
        Step::Growth if edge_grows => say(t!(msg::edge_grows, word)),
        Step::Growth => say(t!(msg::other_sizes)),
        Step::Replies => say(t!(msg::replies, letters = model.words[0].letters()))
            .aside(t!(msg::print), Act::new().errand(Errand::Print)),
    })
}

/// How many of the deals end so.
fn ending(deals: &[Deal], finish: Finish) -> usize {
    deals.iter().filter(|deal| Finish::by_score(deal.score()) == finish).count()
}

fn small(model: &Model) -> Option<StepCard> {
    let deals = model.small_deals()?;
    let won = ending(&deals, Finish::Win(model.hero));
    let tied = ending(&deals, Finish::Tie);
    let mistakes = vec![
        (fraction(won, (deals.len() - tied).max(1)), t!(msg::ties_are_orders)),
        (fraction(won + tied, deals.len()), t!(msg::tie_is_no_win)),
    ];
    let [red, black] = SMALL_DECK;
    let words = t!(msg::small, red, black, orders = deals.len(), word = &model.names[model.hero]);
    Some(say(words).asking(Ask::number(fraction(won, deals.len()), mistakes)))
}
