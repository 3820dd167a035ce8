//! The last lines of the working: adding up the outcomes, and Bayes's rule.

use std::collections::BTreeMap;

use num_traits::Zero;
use suckerbet::math::lab::{Outcome, SourceShare, Working};
use suckerbet::math::monty::{Bayes, BayesRow};
use suckerbet::math::{Fraction, fraction};

use super::Lab;
use super::equations::factor;
use super::naming::{outcome_name, source_name, tone_of};
use crate::lesson::prelude::*;
use crate::text::messages::lab_figures as msg;

/// A longer sum shows its first terms and its last.
const MAX_TERMS: usize = 6;

/// The rectangle has room for no more columns.
const MAX_COLUMNS: usize = 6;

/// The chance and the outcome of each cell, leaf or stop.
fn ends(lab: &Lab) -> Vec<(&Fraction, Outcome)> {
    match lab.solution().map(|solution| &solution.working) {
        Some(Working::Grids(grids)) => {
            grids[0].cells.iter().flatten().flatten().map(|(chance, end)| (chance, *end)).collect()
        }
        Some(Working::Tree(twigs)) => {
            twigs.iter().filter_map(|twig| Some((&twig.reach, twig.outcome?))).collect()
        }
        Some(Working::Table(table)) => {
            let stops = table.rows.iter().flat_map(|row| &row.stops);
            stops.map(|stop| (&stop.cell.chance, stop.outcome)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn shortened_sum(mut terms: Vec<Formula>) -> Formula {
    if terms.len() > MAX_TERMS {
        terms.splice(3..terms.len() - 1, ["…".into()]);
    }
    Formula::sum(terms)
}

/// Whether it is much less work to add up the games in which the event does not happen.
pub fn is_by_complement(lab: &Lab) -> bool {
    let count = |wanted| ends(lab).iter().filter(|(_, outcome)| *outcome == wanted).count();
    !lab.has_given() && count(Outcome::No) == 1 && count(Outcome::Yes) > 2
}

/// `left = working = result`, without the working if it is only the result.
fn line(left: Text, working: Option<Formula>, result: &Fraction) -> Text {
    let working = working.filter(|working| *working != Formula::from(result));
    let working = working.map(|working| formula![working, "="]).unwrap_or_default();
    formula![left, "=", working, result].into()
}

/// The sums that the cells, leaves or stops give.
pub fn totals(lab: &Lab) -> Vec<Text> {
    let Some(solution) = lab.solution() else { return Vec::new() };
    let (answer, ends) = (&solution.answer, ends(lab));
    let is_even = matches!(&solution.working, Working::Grids(grids) if grids[0].is_even());
    let chance_of = |counts: &dyn Fn(Outcome) -> bool| {
        let chances =
            ends.iter().filter(|(_, outcome)| counts(*outcome)).map(|(chance, _)| *chance);
        match is_even {
            true => Formula::from(chances.count()).over(ends.len()),
            false => shortened_sum(chances.map(Formula::from).collect()),
        }
    };
    let asked = if lab.is_mean() {
        let mut by_value = BTreeMap::<i64, Fraction>::new();
        for (chance, outcome) in &ends {
            outcome
                .worth()
                .into_iter()
                .for_each(|value| *by_value.entry(value).or_default() += *chance);
        }
        let term = |(value, chance)| formula![factor(&fraction(value, 1)), "·", &chance].group();
        shortened_sum(by_value.into_iter().map(term).collect())
    } else if is_by_complement(lab) && !is_even {
        formula!["1", "−", chance_of(&|outcome| outcome == Outcome::No)]
    } else {
        chance_of(&|outcome| outcome == Outcome::Yes)
    };
    let known = |working: Formula| (!ends.is_empty()).then_some(working);
    let joint = line(joint_name(lab), known(asked), &(&answer.value * &answer.given));
    if !lab.has_given() {
        return vec![joint];
    }
    let given = chance_of(&|outcome| outcome != Outcome::Excluded);
    vec![line(t!(msg::p_given), known(given), &answer.given), joint]
}

fn joint_name(lab: &Lab) -> Text {
    match (lab.is_mean(), lab.has_given()) {
        (true, true) => t!(msg::weighted_sum),
        (true, false) => t!(msg::mean),
        (false, true) => t!(msg::p_both),
        (false, false) => t!(msg::p_yes),
    }
}

/// The sources weighed, and the division by the chance of what is given.
pub fn bayes(lab: &Lab) -> Option<Text> {
    let answer = &lab.solution()?.answer;
    let weighed = |part: fn(&SourceShare) -> &Fraction| {
        let shares = answer.sources.iter().filter(|share| !part(share).is_zero());
        let term = |share: &SourceShare| match lab.has_sources() {
            true => formula![&share.prior, "·", factor(part(share))].group(),
            false => part(share).into(),
        };
        shortened_sum(shares.map(term).collect())
    };
    let (joint, given) = (weighed(|share| &share.joint), weighed(|share| &share.given));
    let working = match (lab.has_given(), lab.has_sources()) {
        (false, _) => joint,
        (true, true) => joint.over(given),
        (true, false) => formula![joint, ":", given],
    };
    Some(line(
        if lab.is_mean() { t!(msg::mean) } else { t!(msg::answer) },
        Some(working),
        &answer.value,
    ))
}

/// The columns of the Bayes rectangle, if it has something to show.
pub fn columns(lab: &Lab) -> Option<Vec<(Text, Tone, BayesRow)>> {
    let answer = &lab.solution()?.answer;
    let one = fraction(1, 1);
    let columns: Vec<(Text, Tone, Fraction, Fraction)> = if lab.has_sources() {
        (lab.has_given() || !lab.is_mean()).then_some(())?;
        let column = |(source, share): (usize, &SourceShare)| {
            let seen = if lab.has_given() { &share.given } else { &share.joint };
            (source_name(source), Tone::Player(source), share.prior.clone(), seen.clone())
        };
        answer.sources.iter().enumerate().map(column).collect()
    } else {
        (!lab.is_mean()).then_some(())?;
        let both = &answer.value * &answer.given;
        let parts = [
            (Outcome::Yes, both.clone(), one.clone()),
            (Outcome::No, &answer.given - both, one.clone()),
            (Outcome::Excluded, &one - &answer.given, Fraction::zero()),
        ];
        let parts = parts.into_iter().filter(|(_, chance, _)| !chance.is_zero());
        parts.map(|(end, chance, kept)| (outcome_name(end), tone_of(end), chance, kept)).collect()
    };
    // Reducing fractions of thousands of digits would hold up the page.
    (columns.len() <= MAX_COLUMNS && answer.given.denom().bits() < 4000).then_some(())?;
    let bayes =
        Bayes::new(columns.iter().map(|(_, _, prior, seen)| (prior.clone(), seen.clone())))?;
    Some(
        columns
            .into_iter()
            .zip(bayes.rows)
            .map(|((name, tone, ..), row)| (name, tone, row))
            .collect(),
    )
}
