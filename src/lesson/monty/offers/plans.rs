//! The plain plans that a reader thinks of.

use suckerbet::math::monty::{Choice, Door, Offers};

use super::msg;
use crate::lesson::monty::doors::{STAY, SWITCH};
use crate::lesson::prelude::*;
use crate::text::messages::monty::rounds;

pub const TRIAL_GAMES: u64 = 500;

pub struct Plan {
    /// What the link keeps of a guess.
    pub key: &'static str,
    pub name: Text,
    pub offers: Offers,
}

pub fn choice_name(choice: Choice) -> Text {
    match choice {
        Choice::Stay => t!(rounds::stay).toned(STAY),
        _ => t!(rounds::switch).toned(SWITCH),
    }
}

/// With one offer, the first switch and the last are the same as switching always.
pub fn plain(offers: &Offers) -> Vec<Plan> {
    let count = offers.choices().len();
    let plan = |key, name, switches: &dyn Fn(usize) -> bool| {
        let choice = |offer| if switches(offer) { Choice::Switch } else { Choice::Stay };
        let offers = Offers::new(offers.doors(), offers.cars(), (0..count).map(choice).collect());
        Some(Plan { key, name, offers: offers.ok()? })
    };
    let plans = [
        plan("never", t!(msg::never), &|_| false),
        plan("first", t!(msg::at_first), &|offer| offer == 0).filter(|_| count > 1),
        plan("last", t!(msg::at_last), &|offer| offer + 1 == count).filter(|_| count > 1),
        plan("always", t!(msg::always), &|_| true),
    ];
    plans.into_iter().flatten().collect()
}

/// How many of the trial's games a plan wins.
pub fn trial_wins(plan: &Offers, seed: u64) -> usize {
    let rounds = (0..TRIAL_GAMES).filter_map(|game| plan.play(Door::FIRST, seed, game).ok());
    rounds.filter(|round| round.won() == Some(true)).count()
}
