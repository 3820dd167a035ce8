//! The plain plans as bars: tried in play, and then worked out.

use suckerbet::math::monty::Offers;

use super::msg;
use crate::lesson::monty::offers::plans::{Plan, TRIAL_GAMES, plain, trial_wins};
use crate::ui::prelude::*;

fn tone(plan: &Offers) -> Tone {
    if *plan == plan.best() { Tone::Match } else { Tone::Muted }
}

pub fn trial(offers: &Offers, seed: u64) -> AnyView {
    let bar = |Plan { name, offers, .. }| {
        let wins = trial_wins(&offers, seed);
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
