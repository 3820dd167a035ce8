//! What is asked and said at each step.

use suckerbet::math::monty::{Advice, Sieve};

use super::{EVIDENCE, LIKELIHOOD, PRIOR, Slide, Step};
use crate::lesson::messages::monty::bayes as msg;
use crate::ui::monty::doors::{list, number};
use crate::ui::monty::rounds::host_move;
use crate::ui::prelude::*;

pub fn question(slide: &Slide) -> Text {
    match slide.step {
        Step::Prior => {
            t!(
                msg::question_prior,
                pick = number(slide.update.pick()),
                seen = host_move(slide.update.opened())
            )
        }
        Step::Split => t!(msg::question_split, seen = host_move(slide.update.opened())),
        Step::Cut => t!(msg::question_cut),
        Step::Rescale => t!(msg::question_rescale),
        Step::Deal => t!(msg::question_deal),
        Step::Sift => t!(msg::question_sift),
        Step::Formula => t!(msg::question_next),
    }
}

pub fn next_step(step: Step) -> Text {
    match step {
        Step::Prior => t!(msg::next_split),
        Step::Split => t!(msg::next_cut),
        Step::Cut => t!(msg::next_rescale),
        Step::Rescale => t!(msg::next_deal),
        Step::Deal => t!(msg::next_sift),
        Step::Sift | Step::Formula => t!(msg::next_formula),
    }
}

pub fn caption(slide: &Slide) -> Text {
    let evidence = Text::from(slide.update.evidence());
    match (slide.step, &slide.sieve) {
        (Step::Prior, _) => t!(msg::prior),
        (Step::Split, _) => t!(msg::split),
        (Step::Cut, _) => t!(msg::cut, evidence),
        (Step::Deal, Some(sieve)) => t!(msg::dealt, games = sieve.games().len()),
        (Step::Sift, Some(sieve)) => sifted(slide, sieve),
        (Step::Formula, _) => t!(msg::terms, doors = list(slide.target().doors)),
        _ => t!(msg::rescaled, evidence),
    }
}

fn sifted(slide: &Slide, sieve: &Sieve) -> Text {
    let (games, kept, target) = (sieve.games().len(), sieve.kept(), slide.target());
    if kept == 0 {
        return t!(msg::none_kept, games, evidence = percent(slide.update.evidence()));
    }
    let wins = sieve.kept_behind(target.doors);
    let (share, exact) = (share(wins as u64, kept as u64), chance(&target.row.posterior));
    t!(msg::sifted, games, kept, doors = list(target.doors), wins, share, exact)
}

/// Bayes' formula, in signs and then in this game's numbers.
pub fn formula(slide: &Slide) -> Text {
    let row = &slide.target().row;
    let quotient = |[prior, likelihood, evidence]: [Formula; 3]| {
        formula![prior.toned(PRIOR), "·", likelihood.toned(LIKELIHOOD)]
            .over(evidence.toned(EVIDENCE))
    };
    let signs = [
        formula!["P", "(", "C", ")"],
        formula!["P", "(", "H", "|", "C", ")"],
        formula!["P", "(", "H", ")"],
    ];
    let numbers = [&row.prior, &row.likelihood, slide.update.evidence()].map(Formula::from);
    let posterior = formula!["P", "(", "C", "|", "H", ")"].group();
    formula![posterior, "=", quotient(signs), "=", quotient(numbers), "=", &row.posterior].into()
}

/// The advice, beside the chance over all games, which no single open door changes.
pub fn verdict(slide: &Slide) -> Text {
    let update = &slide.update;
    if slide.step < Step::Rescale {
        return Text::default();
    }
    let advice = match update.advice() {
        _ if update.opened().is_empty() => return t!(msg::no_choice),
        Advice::Stay => t!(msg::stay, door = number(update.pick())),
        Advice::Switch => t!(msg::switch, door = number(update.best_other())),
        Advice::Either => t!(msg::either),
    };
    let overall = update
        .game()
        .chances(update.pick())
        .map(|chances| t!(msg::overall, chance = &chances.switch));
    let advice = advice.named("advice", update.advice()).classed("advice");
    Text::join([advice, overall.unwrap_or_default()], " ")
}
