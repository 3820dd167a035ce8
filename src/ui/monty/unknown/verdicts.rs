//! The tempting average beside the right update.

use num_traits::Zero;
use suckerbet::math::Fraction;
use suckerbet::math::monty::{Advice, BayesRow, Door, Mix, MixUpdate};

use super::mixer::headings;
use super::{AVERAGE_STEP, LAST_STEP, LIKELIHOOD_STEP, UPDATE_STEP};
use crate::lesson::messages::monty::unknown as msg;
use crate::ui::monty::doors::number;
use crate::ui::monty::hosts;
use crate::ui::prelude::*;

fn advise(advice: Advice) -> Text {
    match advice {
        Advice::Stay => t!(msg::stay),
        Advice::Switch => t!(msg::switch),
        Advice::Either => t!(msg::either),
    }
}

/// The hosts' answers, each times a weight, and what they add up to.
fn weighted_sum(update: &MixUpdate, weight: fn(&BayesRow) -> &Fraction, total: &Fraction) -> Text {
    let rows =
        update.hosts.rows.iter().zip(&update.answers).filter(|(row, _)| !row.prior.is_zero());
    let terms =
        rows.filter_map(|(row, answer)| Some(formula![weight(row), "·", answer.as_ref()?].group()));
    formula![Formula::sum(terms), formula!["=", total].group()].into()
}

pub fn cards(update: &MixUpdate, pick: Door, step: usize) -> AnyView {
    let door = |door: Door, value: &Fraction| {
        t!(
            msg::door_chance,
            door = number(door),
            chance = chance(value).named(&format!("car:{door}"), value)
        )
    };
    let tempting = [
        weighted_sum(update, |row| &row.prior, &update.average),
        t!(
            msg::tempting_says,
            chance = percent(&update.average),
            advice = advise(update.tempting_advice())
        ),
    ];
    let advice = advise(update.advice()).named("advice", update.advice());
    let right = [
        weighted_sum(update, |row| &row.posterior, &update.switch),
        Text::join([door(pick, &update.stay()), door(update.other, &update.switch), advice], " "),
    ];
    let card = |class: &str, title: Text, from: usize, lines: [Text; 2]| {
        let [sum, verdict] = if step >= from { lines } else { ["?".into(), Text::default()] };
        view! {
            <div class=format!("monty-card {class}")>
                <strong>{title}</strong><p class="formula">{sum}</p><p>{verdict}</p>
            </div>
        }
    };
    // Until the update is known, the average passes for an answer.
    let (class, title) = match step {
        ..UPDATE_STEP => ("muted", t!(msg::average)),
        _ => ("muted mistaken", t!(msg::mistaken_average)),
    };
    let second_title =
        if step < UPDATE_STEP { t!(msg::second_look) } else { t!(msg::right_update) };
    view! {
        <div class="verdicts">
            {card(class, title, AVERAGE_STEP, tempting)}
            {card("match", second_title, UPDATE_STEP, right)}
        </div>
    }
    .into_any()
}

pub fn caption(update: &MixUpdate, step: usize) -> Text {
    let contrast = match update.advice() == update.tempting_advice() {
        false => t!(msg::opposite),
        true if update.average == update.switch => t!(msg::same_number),
        true => t!(msg::same_advice),
    };
    match step {
        0 => t!(msg::mix),
        AVERAGE_STEP => t!(msg::averaged),
        LIKELIHOOD_STEP => t!(msg::likelihoods),
        LAST_STEP => Text::join([t!(msg::recap), contrast], " "),
        _ => Text::join([t!(msg::updated, evidence = &update.hosts.evidence), contrast], " "),
    }
}

pub fn export(mix: &Mix, update: &MixUpdate) -> Table {
    let rows = mix.hosts().iter().zip(&update.hosts.rows).zip(&update.answers);
    let rows = rows.map(|((host, row), answer)| {
        let answer = answer.clone().unwrap_or_default();
        let chances = [&row.prior, &answer, &row.likelihood, &row.posterior].map(Fraction::clone);
        [Cell::Words(hosts::name(host.name()))]
            .into_iter()
            .chain(chances.map(Cell::Exact))
            .collect()
    });
    Table { columns: headings().into(), rows: rows.collect() }
}
