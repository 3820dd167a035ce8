//! The equations, each as it now stands, with the latest rewrite worked in full.

use num_traits::{One, Zero};
use suckerbet::math::Fraction;
use suckerbet::math::penney::{Equation, Move, Rewrite, Rule};

use super::{Chain, Figure, Unknown};
use crate::layout::chain::{Edge, edges};
use crate::lesson::prelude::*;

/// An equation with more terms is not copied out again before it is changed.
const MOST_RECOPIED_TERMS: usize = 3;

/// A state's line on the board, in clauses between which it may break.
pub fn line(chain: &Chain, figure: Figure, state: usize) -> Vec<Formula> {
    match figure {
        Figure::Rewriting(index) if figure.focus(chain.board()) == Some(Move::To(state)) => {
            working(chain, index)
        }
        _ => vec![standing(chain, state, figure.rewritten())],
    }
}

/// Whether a box has room for the exact value.
pub fn fits_box(value: &Fraction) -> bool {
    value.numer().max(value.denom()) < &100_000.into()
}

/// Whether a line tells something that the step needs and the diagram lacks. A phone shows no others.
pub fn is_needed(chain: &Chain, figure: Figure, state: usize) -> bool {
    let is_in_box = chain.value(state, figure).is_some_and(fits_box);
    match figure {
        Figure::Written => true,
        Figure::Solved => !is_in_box,
        Figure::Rewriting(index) => {
            let rule = chain.board().steps.get(index).map(|rewrite| &rewrite.rule);
            !is_in_box
                && matches!(rule, Some(Rule::Substitute(sources)) if sources.contains(&state))
        }
        _ => false,
    }
}

/// A state's equation: as first written until it changes, and with its value once that is known.
fn standing(chain: &Chain, state: usize, rewritten: usize) -> Formula {
    let now = chain.board().equation(state, rewritten);
    let right = match now.value() {
        Some(value) => formula![first_written(chain, state), "=", found(value)],
        None if *now == chain.board().equations[state] => first_written(chain, state),
        None => side(chain, now, |other| chain.variable(other)),
    };
    formula![chain.variable(state), "=", right]
}

/// One term for each arrow, even where the end of the game makes it a plain number.
fn first_written(chain: &Chain, state: usize) -> Formula {
    let term = |Edge { to, faces, .. }: Edge| {
        let chances = chain.race.die().chances();
        let chance: Fraction = faces.iter().map(|&face| &chances[usize::from(face)]).sum();
        let worth = match to {
            Move::To(next) => chain.variable(next),
            Move::Win(word) => Formula::from(chain.at_end(word)).toned(Tone::Player(word)),
        };
        formula![&chance, "·", worth].group()
    };
    let toss = (chain.unknown == Unknown::Wait).then(|| Formula::from("1"));
    Formula::sum(toss.into_iter().chain(edges(&chain.automaton, state).into_iter().map(term)))
}

fn found(value: &Fraction) -> Formula {
    Formula::from(value).toned(Tone::FIRST)
}

/// The right side of an equation, with `unknown` standing for each state's value.
fn side(chain: &Chain, equation: &Equation, unknown: impl Fn(usize) -> Formula) -> Formula {
    let term = |(state, factor): &(usize, Fraction)| match factor.is_one() {
        true => unknown(*state),
        false => formula![formula![factor, "·"].group(), unknown(*state)],
    };
    let mut terms: Vec<Formula> = equation.terms.iter().map(term).collect();
    if !equation.constant.is_zero() {
        // A wait's equation begins with the toss that it spends.
        let place = if chain.unknown == Unknown::Wait { 0 } else { terms.len() };
        terms.insert(place, Formula::from(&equation.constant));
    }
    Formula::sum(terms)
}

/// The rewrite with this index, as it would be written out: in clauses, between which a line breaks.
fn working(chain: &Chain, index: usize) -> Vec<Formula> {
    let Rewrite { state, rule, result } = &chain.board().steps[index];
    let before = chain.board().equation(*state, index);
    let left = chain.variable(*state);
    let plain = |equation: &Equation| side(chain, equation, |other| chain.variable(other));
    let outcome = result.value().map_or_else(|| plain(result), found);
    let is_recopied = before.terms.len() <= MOST_RECOPIED_TERMS;
    let opening = is_recopied.then(|| formula![left.clone(), "=", plain(before)]);
    let therefore = || Formula::from("⇒").classed("therefore");
    let clauses = match rule {
        Rule::Collect => {
            let mut rest = before.clone();
            rest.terms.retain(|(other, _)| other != state);
            let moved = formula![&before.collected_factor(*state), "·", left.clone()].group();
            let lead = if is_recopied { therefore() } else { Formula::default() };
            [formula![lead, moved, "=", plain(&rest)], formula![therefore(), left, "=", outcome]]
        }
        Rule::Substitute(sources) => {
            let put_in = |other: usize| {
                let source = chain.board().equation(other, index);
                // Toned term by term, so that a long one can still break across lines.
                let toned = |inner| chain.variable(inner).toned(Tone::Match);
                match (sources.contains(&other), source.value()) {
                    (false, _) => chain.variable(other),
                    (true, Some(value)) => Formula::from(value).toned(Tone::Match),
                    (true, None) => formula!["(", side(chain, source, toned), ")"],
                }
            };
            let lead = if is_recopied { Formula::default() } else { left };
            [formula![lead, "=", side(chain, before, put_in)], formula!["=", outcome]]
        }
    };
    opening.into_iter().chain(clauses).collect()
}
