//! A few draws: the tree, growing from left to right.

use suckerbet::math::lab::Twig;

use crate::layout::tree::{leaves, spans};
use crate::lesson::lab::naming::{outcome_name, tone_of};
use crate::lesson::lab::{Lab, Step};
use crate::text::messages::lab_figures as msg;
use crate::ui::prelude::*;

/// The root's room, in columns.
const ROOT: f64 = 0.15;

pub fn draw(lab: &Lab, twigs: &[Twig], step: Step) -> AnyView {
    let spans = spans(&Vec::from_iter(twigs.iter().map(|twig| twig.parent)));
    let leaves = leaves(&spans);
    let levels = twigs.iter().map(|twig| twig.depth + 1).max().unwrap_or(1);
    let grown = if let Step::Level(depth) = step { depth } else { levels };
    let place = |index: usize| {
        (
            ROOT + twigs[index].depth as f64 + 0.5,
            (spans[index].start + spans[index].end) as f64 / 2.0,
        )
    };
    let shown = || twigs.iter().enumerate().filter(|(_, twig)| twig.depth <= grown);
    let (mut branches, mut leaders) = (String::new(), String::new());
    for (index, twig) in shown() {
        let ((x, y), (from_x, from_y)) =
            (place(index), twig.parent.map_or((0.0, leaves as f64 / 2.0), place));
        branches += &format!("M{from_x} {from_y}L{} {y}H{x}", x - 0.4);
        if twig.outcome.is_some() {
            leaders += &format!("M{x} {y}H{}", ROOT + levels as f64);
        }
    }
    let twig = |(index, twig): (usize, &Twig)| {
        let area = |column: usize| {
            format!("grid-area:{}/{column}/{}", spans[index].start + 1, spans[index].end + 1)
        };
        let leaf = twig.outcome.map(|outcome| {
            let reach = (grown == levels).then(|| short(&twig.reach));
            let colon = reach.is_some().then_some(":");
            view! { <p class=format!("leaf marked {}", tone_of(outcome).class()) style=area(levels + 2)><b>{outcome_name(outcome)}{colon}</b>{reach}</p> }
        });
        view! {
            <p class="twig" class:fresh={twig.depth == grown} style=area(twig.depth + 2)>
                <span class="on">{lab.naming.choices(&twig.on)}":"</span>{short(&twig.chance)}
            </p>
            {leaf}
        }
        .into_any()
    };
    view! {
        <div class="lab-tree" role="group" aria-label=t!(msg::tree) style=format!("--levels:{levels};--leaves:{leaves}")>
            <div class="lines">
                <svg viewBox=format!("0 0 {} {leaves}", ROOT + levels as f64) preserveAspectRatio="none" aria-hidden="true">
                    <path d=branches />
                    <path class="leader" d=leaders />
                </svg>
            </div>
            {shown().map(twig).collect_view()}
        </div>
    }
    .into_any()
}
