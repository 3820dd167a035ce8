//! One offer, weighed: the tempting average beside the right update.

use num_traits::Zero;
use suckerbet::math::Fraction;
use suckerbet::math::monty::{BayesRow, Door, Doors, HostName};

use super::{Model, msg};
use crate::ui::monty::doors::{DoorRow, Wall, number};
use crate::ui::monty::rectangle::{self, Column, Phase};
use crate::ui::monty::{advice, hosts};
use crate::ui::prelude::*;

/// The hosts who have a chance, each with his row and with how often a switch beats him.
fn listed(model: &Model) -> impl Iterator<Item = (HostName, &BayesRow, &Option<Fraction>)> {
    let rows = model.mix.hosts().iter().zip(&model.update.hosts.rows).zip(&model.update.answers);
    rows.map(|((host, row), answer)| (host.name(), row, answer)).filter(|it| !it.1.prior.is_zero())
}

/// A host's chance after the offer, as a named result if the mix lists him.
pub fn posterior(model: &Model, name: HostName, write: fn(&Fraction) -> Text) -> Text {
    let mut rows = model.mix.hosts().iter().zip(&model.update.hosts.rows);
    match rows.find(|(host, _)| host.name() == name) {
        Some((_, row)) => write(&row.posterior).named(&format!("host:{name}"), &row.posterior),
        None => write(&Fraction::zero()),
    }
}

pub fn hunch(model: &Model) -> AnyView {
    let host = |(name, row, _): (HostName, &BayesRow, _)| {
        view! { <li>{hosts::badge(name)} " " <b>{percent(&row.prior)}</b></li> }
    };
    let inert = Doors::first(3);
    let wall =
        Wall { count: 3, open: model.opened, pick: Some(model.pick), inert, ..Wall::default() };
    view! {
        <ul class="hunch">{listed(model).map(host).collect_view()}</ul>
        <DoorRow wall press=|_: Door| () min_height=100.0 />
    }
    .into_any()
}

fn table(model: &Model, is_updated: bool) -> AnyView {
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

/// The hosts' answers, each times a weight, and what they add up to.
fn weighted_sum(model: &Model, weight: fn(&BayesRow) -> &Fraction, total: Formula) -> Text {
    let terms = listed(model)
        .filter_map(|(_, row, answer)| Some(formula![weight(row), "·", answer.as_ref()?].group()));
    formula![Formula::sum(terms), formula!["=", total].group()].into()
}

fn tempting_sum(model: &Model) -> Text {
    weighted_sum(model, |row| &row.prior, (&model.update.average).into())
}

pub fn average(model: &Model) -> AnyView {
    view! { {table(model, false)} <p class="formula centred">{tempting_sum(model)}</p> }.into_any()
}

/// How often each host makes this very offer, and why.
pub fn clue(model: &Model) -> AnyView {
    let reason = |(name, row, _): (HostName, &BayesRow, _)| {
        let why = match name {
            _ if model.opened.is_empty() => hosts::habit(name),
            HostName::Classic => t!(msg::why_classic),
            HostName::Ignorant => t!(msg::why_ignorant),
            HostName::Devil => t!(msg::why_devil),
            HostName::Angel => t!(msg::why_angel),
            HostName::Biased | HostName::Custom => hosts::habit(name),
        };
        let chance = short(&row.likelihood);
        view! { <li>{t!(msg::reason, name = hosts::name(name), chance, why)}</li> }
    };
    let reasons = listed(model).map(reason).collect_view();
    view! { {columns(model, &Phase::Split)} <ul class="reasons">{reasons}</ul> }.into_any()
}

/// The hosts' new chances, with the first one's worked out.
pub fn update(model: &Model) -> AnyView {
    let area = |row: &BayesRow| formula![&row.prior, "·", &row.likelihood];
    let working = listed(model).next().map(|(name, row, _)| {
        let all = Formula::sum(listed(model).map(|(_, row, _)| area(row).group()));
        let share: Text = formula![area(row).over(all), "=", &row.posterior].into();
        Text::join([hosts::name(name), share], ": ")
    });
    view! { {columns(model, &Phase::Rescaled)} <p class="formula centred working">{working}</p> }
        .into_any()
}

fn columns(model: &Model, phase: &Phase) -> AnyView {
    let column = |(place, (name, row, _)): (usize, (HostName, &BayesRow, _))| {
        let deeds = [t!(msg::does_this), t!(msg::does_not)];
        let column = Column::of_clue(hosts::name(name), Tone::Player(2 + place), row, deeds);
        Column { result: posterior(model, name, chance), ..column }
    };
    let columns = Vec::from_iter(listed(model).enumerate().map(column));
    rectangle::draw(t!(msg::who), &columns, phase)
}

pub fn compare(model: &Model) -> AnyView {
    let right_sum = weighted_sum(model, |row| &row.posterior, (&model.update.switch).into());
    (table(model, true), two_cards(model, [tempting_sum(model), right_sum])).into_any()
}

/// The two methods with their results alone.
pub fn cards(model: &Model) -> AnyView {
    two_cards(model, [&model.update.average, &model.update.switch].map(percent))
}

fn two_cards(model: &Model, [tempting, right]: [Text; 2]) -> AnyView {
    let update = &model.update;
    let door = |door: Door, value: &Fraction| {
        let chance = short(value).named(&format!("car:{door}"), value);
        t!(msg::door_chance, door = number(door), chance)
    };
    let doors =
        Text::join([door(model.pick, &update.stay()), door(update.other, &update.switch)], " ");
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
