//! The steps, and what each one says and asks.

use suckerbet::math::penney::{Deal, Finish};
use suckerbet::math::{Fraction, fraction};

use super::{Model, SMALL_DECK, msg};
use crate::ui::penney::variants::{Play, Showing};
use crate::ui::prelude::*;

const GAMES: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Tricks,
    Guess,
    One,
    Many,
    Small,
    Lead,
    Winner,
    Growth,
    Replies,
}

impl Step {
    pub fn showing(self) -> Showing {
        match self {
            Self::One => Showing::One,
            Self::Many => Showing::Many(GAMES),
            _ => Showing::Nothing,
        }
    }
}

pub fn steps(model: Option<&Model>) -> Vec<Step> {
    use Step::*;
    let fits = |step: &Step| match step {
        Small => model.is_none_or(|model| model.small_deals().is_some()),
        Growth => model.is_none_or(|model| model.odds.growth.len() > 1),
        _ => true,
    };
    [Tricks, Guess, One, Many, Small, Lead, Winner, Growth, Replies]
        .into_iter()
        .filter(fits)
        .collect()
}

pub fn tell(model: &Model, play: Play, step: Step) -> Option<StepCard> {
    let Model { names, odds, hero, on_coin, .. } = model;
    let word = names[*hero].clone();
    let wins = &odds.split.wins[*hero];
    let edge_grows = *on_coin > fraction(1, 2) && wins > on_coin;
    Some(match step {
        Step::Tricks => say(t!(msg::tricks)),
        Step::Guess => {
            let too_low = if edge_grows { t!(msg::edge_adds_up) } else { Text::default() };
            let estimate =
                Estimate { too_low, too_high: t!(msg::luck_and_ties), ..Estimate::of_chance(wins) };
            say(t!(msg::guess, word, chance = percent(on_coin)))
                .asking(Ask::estimate(estimate).held())
        }
        Step::One => play.tell_one(t!(msg::one), names),
        Step::Many => Play::tell_many(GAMES),
        Step::Small => small(model)?,
        Step::Lead => {
            let recalled = model.small_deals().map(|deals| {
                t!(
                    msg::small_answer,
                    won = ending(&deals, Finish::Win(*hero)),
                    orders = deals.len()
                )
            });
            let orders = about(&Fraction::from(model.deck().orders()), 2);
            say(Text::join([recalled.unwrap_or_default(), t!(msg::lead, orders)], " "))
        }
        Step::Winner => {
            let [more, less] = [*hero, 1 - hero].map(|player| percent(&odds.split.wins[player]));
            say(t!(msg::winner, word, more, less)).settling(Step::Guess)
        }
        Step::Growth if edge_grows => say(t!(msg::edge_grows, word)),
        Step::Growth => say(t!(msg::edge_stays, word)),
        Step::Replies => say(t!(msg::replies)).aside(t!(msg::print), || _ = window().print()),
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
