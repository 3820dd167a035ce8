//! The chart of guarantees, the list of rivals, and the closing advice.

use suckerbet::math::monty::{Chances, Door, Doors, Game, Host, HostName, Minimax, Offer};
use suckerbet::math::{Fraction, Probability, fraction, to_float};

use super::{BOTH_RULES_STEP, RIVALS_STEP, Slide, WORST_STEP};
use crate::lesson::messages::monty::minimax as msg;
use crate::ui::monty::hosts;
use crate::ui::prelude::*;

fn tone(offer: Offer) -> Tone {
    Tone::Player(if offer == Offer::Optional { 3 } else { 2 })
}

/// A chance of winning as the chance of switching runs from 0 to 1, by tenths.
fn curve(chance: &dyn Fn(&Probability) -> Fraction) -> Vec<(f64, f64)> {
    let switches = (0..=10).filter_map(|tenths| Probability::try_from(fraction(tenths, 10)).ok());
    switches.map(|switch| (to_float(switch.value()), to_float(&chance(&switch)))).collect()
}

pub fn plot(slide: &Slide) -> Plot {
    let (contest, x) = (Minimax::new(slide.offer), to_float(slide.switch.value()));
    let mut marks = vec![(Tone::Ink, Mark::Dashed(vec![(x, 0.0), (x, 1.0)]))];
    for (host, chances) in contest.rivals() {
        if slide.step < RIVALS_STEP && *host != Host::Classic {
            continue;
        }
        let line = curve(&|switch| chances.switching(switch));
        // Lifted by the line's slope, so that its ends clear the line too.
        let ((x, y), slope) = (line[8], to_float(&(&chances.switch - &chances.stay)));
        let label = Mark::Label((x, y + slope.abs() / 10.0), hosts::name(host.name()));
        marks.extend([(Tone::Muted, Mark::Dashed(line)), (Tone::Muted, label)]);
    }
    for offer in [Offer::Always, Offer::Optional] {
        if slide.step < if offer == slide.offer { WORST_STEP } else { BOTH_RULES_STEP } {
            continue;
        }
        let contest = Minimax::new(offer);
        let line = curve(&|switch| contest.guarantee(switch));
        if offer == slide.offer {
            marks.push((tone(offer), Mark::Band(line.iter().map(|&(x, y)| (x, 0.0, y)).collect())));
            marks.push((
                tone(offer),
                Mark::Dots(vec![(x, to_float(&contest.guarantee(&slide.switch)))]),
            ));
        }
        marks.push((tone(offer), Mark::Line(line)));
    }
    Plot {
        x: Axis::shares(0.0, 1.0).titled(t!(msg::x_axis)),
        y: Axis::shares(0.0, 1.0).titled(t!(msg::y_axis)),
        marks,
        summary: t!(msg::summary),
    }
}

/// The student's chance against each host, and the least of them.
pub fn rivals(slide: &Slide) -> AnyView {
    let contest = Minimax::new(slide.offer);
    let worst = if slide.step < WORST_STEP { Vec::new() } else { contest.worst(&slide.switch) };
    let rival = |(host, chances): &(Host, Chances)| {
        let is_allowed = contest.rivals().iter().any(|(allowed, _)| allowed == host);
        let result = match slide.step {
            _ if !is_allowed => t!(msg::barred).classed("hint"),
            ..RIVALS_STEP if host.name() != HostName::Classic => Text::from("?").classed("hint"),
            _ => chance(&chances.switching(&slide.switch)),
        };
        view! { <li class:worst=worst.contains(&host)>{hosts::badge(host.name())}{result}</li> }
    };
    let guarantee = contest.guarantee(&slide.switch);
    let guarantee = match slide.step {
        ..WORST_STEP => "?".into(),
        _ => chance(&guarantee).named("guarantee", &guarantee),
    };
    view! {
        <div class=format!("rivals {}", tone(slide.offer).class())>
            <ul>{Minimax::new(Offer::Optional).rivals().iter().map(rival).collect_view()}</ul>
            <p class="monty-card"><strong>{t!(msg::guarantee)}</strong>{guarantee}</p>
        </div>
    }
    .into_any()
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
    view! { <ol class="advice" aria-label=t!(msg::next_advice)>{items.map(item)}</ol> }.into_any()
}
