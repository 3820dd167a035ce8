//! The steps, and what each one says and asks.

use suckerbet::math::Fraction;
use suckerbet::math::bridge::{Layouts, Vacant};

use super::{Keys, counting, msg};
use crate::text::messages::bridge::cards;
use crate::ui::bridge::places::{counted_deal, vacant_text};
use crate::ui::prelude::*;

/// How many of the evenest splits the reader chooses among.
const SPLITS_OFFERED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Shuffle,
    Guess,
    Splits,
    Layouts,
    Predict,
    Slam,
    Explore,
}

impl Step {
    /// The places that this step speaks of, when the link has its `own`.
    pub fn places(self, own: Vacant) -> Vacant {
        match self {
            Self::Shuffle | Self::Guess | Self::Splits | Self::Layouts => Vacant::BEFORE_PLAY,
            Self::Predict | Self::Slam => counted_deal().vacant(),
            Self::Explore => own,
        }
    }

    pub fn has_rows(self) -> bool {
        matches!(self, Self::Splits | Self::Layouts | Self::Slam | Self::Explore)
    }
}

pub fn steps(missing: usize) -> Vec<Step> {
    use Step::*;
    match missing {
        0 => vec![Explore],
        1 => vec![Shuffle, Predict, Slam, Explore],
        _ => vec![Shuffle, Guess, Splits, Layouts, Predict, Slam, Explore],
    }
}

pub fn released(number: usize) -> Step {
    match number {
        ..=1 => Step::Splits,
        2 => Step::Layouts,
        3 => Step::Slam,
        4.. => Step::Explore,
    }
}

pub fn tell(layouts: Layouts, step: Step, keys: Keys) -> StepCard {
    if let Some(row) = keys.opened.get().filter(|_| step.has_rows()) {
        return say(counting::in_words(layouts, row))
            .acting(t!(cards::close), move || keys.row.clear());
    }
    let count = layouts.missing().count();
    let vacant = vacant_text(layouts.vacant());
    let split_name = |fewer: usize| Text::from(format!("{}–{fewer}", count - fewer));
    let likeliest = || (0..=count / 2).max_by_key(|&fewer| either_way(layouts, fewer)).unwrap_or(0);
    match step {
        Step::Shuffle => {
            let shuffle = move || keys.shuffles.set(keys.shuffled.get_untracked() + 1);
            say(t!(msg::shuffle, count)).aside(t!(msg::shuffle_again), shuffle)
        }
        Step::Guess => {
            let choice = |fewer: usize| {
                let reply = if 2 * fewer == count { t!(msg::even_once) } else { t!(msg::lopsided) };
                let is_right = either_way(layouts, fewer) == either_way(layouts, likeliest());
                Answer::new(fewer, split_name(fewer), is_right).if_wrong(reply)
            };
            let ask = Ask::choices((0..=count / 2).rev().take(SPLITS_OFFERED).map(choice));
            say(t!(msg::guess, vacant)).asking(ask.recalled_as(t!(msg::guess_recap, count)))
        }
        Step::Splits => {
            let chance = percent_first(&either_way(layouts, likeliest()));
            say(t!(msg::splits, split = split_name(likeliest()), chance))
        }
        Step::Layouts => say(t!(msg::layouts, total = layouts.all().count())),
        Step::Predict => {
            let now = east_has_most(layouts);
            let before = east_has_most(Layouts::before_play(layouts.missing()));
            say(t!(msg::predict, vacant)).asking(Ask::choices([
                Answer::new("less", t!(msg::less_often), now < before),
                Answer::new("same", t!(msg::as_often), now == before)
                    .if_wrong(t!(msg::room_matters)),
                Answer::new("more", t!(msg::more_often), now > before),
            ]))
        }
        Step::Slam => {
            let before = percent(&east_has_most(Layouts::before_play(layouts.missing())));
            say(t!(msg::slam, now = percent(&east_has_most(layouts)), before))
        }
        Step::Explore => say(t!(msg::explore, vacant)),
    }
}

/// The chance that one defender, either one, has just `fewer` of the cards.
fn either_way(layouts: Layouts, fewer: usize) -> Fraction {
    let count = layouts.missing().count();
    let helds = (0..=count).filter(|&held| held.min(count - held) == fewer);
    helds.map(|held| layouts.count_split(held).chance()).sum()
}

fn east_has_most(layouts: Layouts) -> Fraction {
    let fewer_than_half = 0..layouts.missing().count().div_ceil(2);
    fewer_than_half.map(|held| layouts.count_split(held).chance()).sum()
}
