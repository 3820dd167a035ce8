//! What each step says and asks.

use suckerbet::math::Fraction;
use suckerbet::math::bridge::{Counting, Layouts};

use super::row::Row;
use super::{LayoutsStory, MAX_SHUFFLES, ROW, SHUFFLES, Step, msg};
use crate::lesson::bridge::places::vacant_text;
use crate::lesson::prelude::*;
use crate::text::messages::bridge::cards;

/// How many of the evenest splits the reader chooses among.
const SPLITS_OFFERED: usize = 3;

pub fn card(story: &LayoutsStory, step: Step) -> StepCard {
    let layouts = story.layouts_at(step);
    if let Some(row) = story.opened_at(step) {
        return say(in_words(layouts, row)).acting(t!(cards::close), Act::new().clear(ROW));
    }
    let count = layouts.missing().count();
    let vacant = vacant_text(layouts.vacant());
    let split_name = |fewer: usize| Text::from(format!("{}–{fewer}", count - fewer));
    let likeliest = || (0..=count / 2).max_by_key(|&fewer| either_way(layouts, fewer)).unwrap_or(0);
    let most = if count == 1 { t!(msg::the_heart) } else { t!(msg::most_hearts) };
    match step {
        Step::Shuffle => {
            let shuffle = Act::new().set(SHUFFLES, (story.shuffles + 1) % MAX_SHUFFLES);
            let hidden = match story.missing.small() {
                0 => t!(msg::hidden, count),
                _ => t!(msg::hidden_with_small, count),
            };
            say(t!(msg::shuffle, hidden)).aside(t!(msg::shuffle_again), shuffle)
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
            let split = split_name(likeliest());
            say(match 2 * likeliest() == count {
                true => t!(msg::splits_evenly, split, chance),
                false => t!(msg::splits, split, chance),
            })
        }
        Step::Layouts if story.missing.small() == count => say(t!(msg::layouts_alike)),
        Step::Layouts => say(t!(msg::layouts, total = layouts.all().count())),
        Step::Predict => {
            let now = east_has_most(layouts);
            let before = east_has_most(Layouts::before_play(layouts.missing()));
            say(t!(msg::predict, vacant, most)).asking(Ask::choices([
                Answer::new("less", t!(msg::less_often), now < before),
                Answer::new("same", t!(msg::as_often), now == before)
                    .if_wrong(t!(msg::room_matters)),
                Answer::new("more", t!(msg::more_often), now > before),
            ]))
        }
        Step::Slam => {
            let before = percent(&east_has_most(Layouts::before_play(layouts.missing())));
            say(t!(msg::slam, now = percent(&east_has_most(layouts)), before, most))
        }
        Step::Explore if count == 0 => say(t!(msg::none_missing)),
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

fn in_words(layouts: Layouts, row: Row) -> Text {
    match row.count(layouts) {
        Counting { fillings: 0, .. } => t!(msg::impossible),
        Counting { choices, fillings, deals, .. } => t!(msg::counted, choices, fillings, deals),
    }
}
