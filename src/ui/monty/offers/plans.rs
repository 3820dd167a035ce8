//! The plain plans that a reader thinks of, tried in play and then worked out.

use suckerbet::math::monty::{Choice, Door, Offers};

use super::msg;
use crate::text::messages::monty::rounds;
use crate::ui::monty::doors::{STAY, SWITCH};
use crate::ui::prelude::*;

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

fn tone(plan: &Offers) -> Tone {
    if *plan == plan.best() { Tone::Match } else { Tone::Muted }
}

pub fn trial(offers: &Offers, seed: u64) -> AnyView {
    let bar = |Plan { name, offers, .. }| {
        let rounds = (0..TRIAL_GAMES).filter_map(|game| offers.play(Door::FIRST, seed, game).ok());
        let wins = rounds.filter(|round| round.won() == Some(true)).count();
        Bar::new(name, tone(&offers), wins as f64 / TRIAL_GAMES as f64, wins.into())
    };
    let bars = Vec::from_iter(plain(offers).into_iter().map(bar));
    view! { <Bars bars caption=t!(msg::trial_caption, games = TRIAL_GAMES) /> }.into_any()
}

/// The plain plans, or else the reader's own beside the best.
pub fn exact(offers: &Offers, is_own: bool) -> AnyView {
    let best = offers.best();
    let named = |label, tone, name, offers: &Offers| {
        let value = offers.chance();
        Bar { value: chance(&value).named(name, &value), ..Bar::of_chance(label, tone, &value) }
    };
    let bar = |Plan { name, offers, .. }| Bar::of_chance(name, tone(&offers), &offers.chance());
    let bars = match is_own {
        true => vec![
            named(t!(msg::your_plan), Tone::Ink, "win", offers),
            named(t!(msg::best_plan), Tone::Match, "best", &best),
        ],
        false => plain(offers).into_iter().map(bar).collect(),
    };
    let caption = if is_own { t!(msg::own_caption) } else { t!(msg::exact_caption) };
    view! { <Bars bars caption /> }.into_any()
}
