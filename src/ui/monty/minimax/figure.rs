//! The chart of guarantees, and the pictures before and after it.

use suckerbet::math::monty::{Door, Doors, Game, Host, HostName, Minimax, Offer};
use suckerbet::math::{Fraction, Probability, fraction, to_float};

use super::msg;
use crate::lesson::monty::hosts::name;
use crate::lesson::monty::minimax::{Step, WorstCase};
use crate::ui::monty::hosts;
use crate::ui::prelude::*;

/// The tenth of the axis at which the lines are named: far enough along that they have parted.
const LABELLED_TENTH: usize = 8;

fn tone(offer: Offer) -> Tone {
    Tone::Player(if offer == Offer::Optional { 3 } else { 2 })
}

/// A chance of winning as the chance of switching runs from 0 to 1, by tenths.
fn curve(chance: &dyn Fn(&Probability) -> Fraction) -> Vec<(f64, f64)> {
    let switches = (0..=10).filter_map(|tenths| Probability::try_from(fraction(tenths, 10)).ok());
    switches.map(|switch| (to_float(switch.value()), to_float(&chance(&switch)))).collect()
}

pub fn plot(model: &WorstCase, step: Step) -> Plot {
    let mut marks = Vec::new();
    let mut labels = Vec::new();
    for (host, chances) in Minimax::new(model.offer).rivals() {
        let line = curve(&|switch| chances.switching(switch));
        labels.push((Tone::Ink, Mark::Label(line[LABELLED_TENTH], name(host.name()))));
        marks.push((Tone::Muted, Mark::Dashed(line)));
    }
    let guarantees = |offer| {
        let contest = Minimax::new(offer);
        curve(&|switch| contest.guarantee(switch))
    };
    if step >= Step::Worst {
        let line = guarantees(model.offer);
        let band = line.iter().map(|&(x, y)| (x, 0.0, y)).collect();
        let guarantee = Minimax::new(model.offer).guarantee(&model.switch);
        let highest = line.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1));
        let dot = match step {
            Step::Best | Step::OtherRule => highest,
            _ => Some((to_float(model.switch.value()), to_float(&guarantee))),
        };
        let own = [Mark::Band(band), Mark::Line(line), Mark::Dots(Vec::from_iter(dot))];
        marks.extend(own.map(|mark| (tone(model.offer), mark)));
    }
    if step == Step::BothRules {
        marks.push((tone(model.other_offer()), Mark::Line(guarantees(model.other_offer()))));
    }
    marks.extend(labels);
    Plot {
        x: Axis::shares(0.0, 1.0).titled(t!(msg::x_axis)),
        y: Axis::shares(0.0, 1.0).titled(t!(msg::y_axis)),
        marks,
        summary: if model.offer == Offer::Always {
            t!(msg::summary_bound)
        } else {
            t!(msg::summary)
        },
    }
}

/// The host behind his mask, and whom the rules let him be.
pub fn stranger(offer: Offer) -> AnyView {
    let possible = match offer {
        Offer::Optional => &HostName::READY_MADE[..],
        Offer::Always => &[HostName::Classic, HostName::Biased],
    };
    let faces = possible.iter().map(|&host| hosts::portrait(Some(host))).collect_view();
    view! { <div class="stranger">{hosts::portrait(None)}<p>{faces}</p></div> }.into_any()
}

/// What to ask before switching.
pub fn advice() -> AnyView {
    let after_a_goat = |host| {
        let update =
            Game::three_doors(host).update(Door::FIRST, Doors::first(3).except(Doors::first(2)));
        update
            .map(|update| Text::from(&update.chance_behind(update.best_other())))
            .unwrap_or_default()
    };
    let never = Probability::try_from(fraction(0, 1));
    let safe =
        never.map(|never| Minimax::new(Offer::Optional).guarantee(&never)).unwrap_or_default();
    let items = [
        (Some(HostName::Classic), t!(msg::advice_bound, chance = after_a_goat(Host::Classic))),
        (Some(HostName::Ignorant), t!(msg::advice_random, chance = after_a_goat(Host::Ignorant))),
        (None, t!(msg::advice_free, chance = &safe)),
    ];
    let item = |(host, text): (_, Text)| view! { <li>{hosts::portrait(host)}{text}</li> };
    view! { <ol class="advice">{items.map(item)}</ol> }.into_any()
}
