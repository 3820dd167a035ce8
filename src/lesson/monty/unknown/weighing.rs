//! One offer, weighed: the tempting average beside the right update.

use num_traits::Zero;
use suckerbet::math::Fraction;
use suckerbet::math::monty::{BayesRow, Door, Host, HostName};

use super::{Unknown, msg};
use crate::lesson::monty::doors::number;
use crate::lesson::monty::hosts;
use crate::lesson::monty::rectangle::Column;
use crate::lesson::prelude::*;

/// The hosts who have a chance, each with his row and with how often a switch beats him.
pub fn listed(model: &Unknown) -> impl Iterator<Item = (HostName, &BayesRow, &Option<Fraction>)> {
    let rows = model.mix.hosts().iter().zip(&model.update.hosts.rows).zip(&model.update.answers);
    rows.map(|((host, row), answer)| (host.name(), row, answer)).filter(|it| !it.1.prior.is_zero())
}

/// A host's chance after the offer, as a named result if the mix lists him.
pub fn posterior(model: &Unknown, name: HostName, write: fn(&Fraction) -> Text) -> Text {
    let mut rows = model.mix.hosts().iter().zip(&model.update.hosts.rows);
    match rows.find(|(host, _)| host.name() == name) {
        Some((_, row)) => write(&row.posterior).named(&format!("host:{name}"), &row.posterior),
        None => write(&Fraction::zero()),
    }
}

/// The hosts' answers, each times a weight, and what they add up to.
fn weighted_sum(model: &Unknown, weight: fn(&BayesRow) -> &Fraction, total: Formula) -> Text {
    let terms = listed(model)
        .filter_map(|(_, row, answer)| Some(formula![weight(row), "·", answer.as_ref()?].group()));
    formula![Formula::sum(terms), formula!["=", total].group()].into()
}

pub fn tempting_sum(model: &Unknown) -> Text {
    weighted_sum(model, |row| &row.prior, (&model.update.average).into())
}

pub fn right_sum(model: &Unknown) -> Text {
    weighted_sum(model, |row| &row.posterior, (&model.update.switch).into())
}

/// How often each host makes this very offer, and why.
pub fn reasons(model: &Unknown) -> Vec<Text> {
    let reason = |(host, row): (&Host, &BayesRow)| {
        let why = match host {
            Host::Classic => t!(msg::why_classic),
            Host::Ignorant => t!(msg::why_ignorant),
            Host::Biased(_) => t!(msg::why_biased),
            Host::Devil => t!(msg::why_devil),
            Host::Angel => t!(msg::why_angel),
            Host::Custom(_) => hosts::rule(host.name()),
        };
        t!(msg::reason, name = hosts::name(host.name()), chance = short(&row.likelihood), why)
    };
    let rows = model.mix.hosts().iter().zip(&model.update.hosts.rows);
    rows.filter(|(_, row)| !row.prior.is_zero()).map(reason).collect()
}

/// The first host's new chance, worked out.
pub fn working(model: &Unknown) -> Option<Text> {
    let area = |row: &BayesRow| formula![&row.prior, "·", &row.likelihood];
    let (name, row, _) = listed(model).next()?;
    let all = Formula::sum(listed(model).map(|(_, row, _)| area(row).group()));
    let share: Text = formula![area(row).over(all), "=", &row.posterior].into();
    Some(Text::join([hosts::name(name), share], ": "))
}

pub fn columns(model: &Unknown) -> Vec<Column> {
    let column = |(place, (name, row, _)): (usize, (HostName, &BayesRow, _))| {
        let deeds = [t!(msg::does_this), t!(msg::does_not)];
        let column = Column::of_clue(hosts::name(name), Tone::Player(2 + place), row, deeds);
        Column { result: posterior(model, name, chance), ..column }
    };
    listed(model).enumerate().map(column).collect()
}

/// The chance behind each closed door, as named results.
pub fn door_chances(model: &Unknown) -> Text {
    let door = |door: Door, value: &Fraction| {
        let chance = short(value).named(&format!("car:{door}"), value);
        t!(msg::door_chance, door = number(door), chance)
    };
    let update = &model.update;
    Text::join([door(model.sighting.pick, &update.stay()), door(update.other, &update.switch)], " ")
}
