//! The pictures of one offer, weighed.

use suckerbet::math::Fraction;
use suckerbet::math::monty::{BayesRow, Door, HostName};

use super::msg;
use crate::lesson::monty::advice;
use crate::lesson::monty::rectangle::Phase;
use crate::lesson::monty::unknown::Unknown;
use crate::lesson::monty::unknown::weighing::{self, listed, posterior, right_sum, tempting_sum};
use crate::ui::monty::doors::{DoorRow, Wall};
use crate::ui::monty::{hosts, rectangle};
use crate::ui::prelude::*;

pub fn hunch(model: &Unknown) -> AnyView {
    let host = |(name, row, _): (HostName, &BayesRow, _)| {
        view! { <li>{hosts::badge(name)} " " <b>{percent(&row.prior)}</b></li> }
    };
    let wall = Wall::still(3, Some(model.sighting.pick), model.sighting.opened);
    view! {
        <ul class="hunch">{listed(model).map(host).collect_view()}</ul>
        <DoorRow wall press=|_: Door| () min_height=100.0 />
    }
    .into_any()
}

fn table(model: &Unknown, is_updated: bool) -> AnyView {
    let row = |(name, row, answer): (HostName, &BayesRow, &Option<Fraction>)| {
        view! {
            <tr>
                <th scope="row">{hosts::badge(name)}</th>
                <td>{short(&row.prior)}</td>
                {is_updated.then(|| view! { <td>{posterior(model, name, short).toned(Tone::Match)}</td> })}
                <td>{answer.as_ref().map_or("–".into(), short)}</td>
            </tr>
        }
    };
    view! {
        <table class="data-table answers">
            <thead>
                <tr>
                    <td />
                    <th scope="col">{t!(msg::before)}</th>
                    {is_updated.then(|| view! { <th scope="col">{t!(msg::after)}</th> })}
                    <th scope="col">{t!(msg::switch_wins)}</th>
                </tr>
            </thead>
            <tbody>{listed(model).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn average(model: &Unknown) -> AnyView {
    view! { {table(model, false)} <p class="formula centred">{tempting_sum(model)}</p> }.into_any()
}

/// How often each host makes this very offer, and why.
pub fn clue(model: &Unknown) -> AnyView {
    let reasons =
        weighing::reasons(model).into_iter().map(|it| view! { <li>{it}</li> }).collect_view();
    view! { {columns(model, &Phase::Split)} <ul class="reasons">{reasons}</ul> }.into_any()
}

/// The hosts' new chances, with the first one's worked out.
pub fn update(model: &Unknown) -> AnyView {
    let working = weighing::working(model);
    view! { {columns(model, &Phase::Rescaled)} <p class="formula centred working">{working}</p> }
        .into_any()
}

fn columns(model: &Unknown, phase: &Phase) -> AnyView {
    rectangle::draw(t!(msg::who), &weighing::columns(model), phase)
}

pub fn compare(model: &Unknown) -> AnyView {
    (table(model, true), two_cards(model, [tempting_sum(model), right_sum(model)])).into_any()
}

/// The two methods with their results alone.
pub fn cards(model: &Unknown) -> AnyView {
    two_cards(model, [&model.update.average, &model.update.switch].map(percent))
}

fn two_cards(model: &Unknown, [tempting, right]: [Text; 2]) -> AnyView {
    let update = &model.update;
    let doors = weighing::door_chances(model);
    let advice = advice::sentence(update.advice()).named("advice", update.advice());
    view! {
        <div class="methods">
            <div class="muted">
                <b>{t!(msg::mistaken_average)}</b>
                <p>{tempting} " " {advice::sentence(update.tempting_advice())}</p>
            </div>
            <div class="match">
                <b>{t!(msg::right_update)}</b>
                <p>{right} " " {advice} <span class="unseen">{doors}</span></p>
            </div>
        </div>
    }
    .into_any()
}
