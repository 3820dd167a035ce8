//! The exercises on Monty Hall.

use suckerbet::math::Fraction;
use suckerbet::math::monty::{Doors, Host, HostName};
use suckerbet::math::practice::{Phrase, Problem, Value};

use super::givens::{number, value};
use super::{Picture, Wording};
use crate::text::messages::monty::hosts;
use crate::text::messages::{exercises as msg, hints};
use crate::text::{Text, t};

pub const HOST: Wording = Wording {
    topic: "host",
    name: || t!(msg::host_name),
    question: || t!(msg::host_question),
    method: || t!(hints::host_method),
    conclusion: Text::default,
    statement: known_host,
    label: |ask| match ask.name() {
        "car" => t!(msg::ask_car, door = value!(ask, "door", Door).to_string()),
        _ => t!(msg::ask_host, name = name_and_rule(*value!(ask, "host", Host)).0),
    },
    hint,
    picture: |givens| {
        Picture::Doors(*value!(givens, "doors", Count), *value!(givens, "opened", Doors))
    },
    solution: |problem, _| problem.givens().link_to("monty/bayes"),
};

pub const UNKNOWN: Wording = Wording {
    topic: "unknown",
    name: || t!(msg::unknown_name),
    method: || t!(hints::unknown_method),
    statement: unknown_host,
    picture: |givens| Picture::Hosts(value!(givens, "hosts", Mix).clone()),
    solution: |problem, _| problem.givens().link_to("monty/unknown"),
    ..HOST
};

fn known_host(problem: &Problem) -> Text {
    let givens = problem.givens();
    let car = match givens.get("prior") {
        Some(Value::Numbers(prior)) => {
            t!(msg::uneven_prior, chances = Text::list(prior.iter().map(Text::from)))
        }
        _ => t!(msg::even_prior, count = *value!(givens, "doors", Count)),
    };
    let rule = match value!(givens, "host", Host) {
        HostName::Biased => t!(msg::biased_host, q = number(givens, "q")),
        HostName::Ignorant => t!(msg::ignorant_host),
        _ => t!(msg::classic_host),
    };
    Text::join([car, rule, seen(*value!(givens, "opened", Doors))], " ")
}

fn seen(opened: Doors) -> Text {
    let doors = opened.to_string().replace('-', "–").replace(',', ", ");
    if opened.len() == 1 { t!(msg::seen_one, doors) } else { t!(msg::seen_several, doors) }
}

fn unknown_host(problem: &Problem) -> Text {
    let mix = value!(problem.givens(), "hosts", Mix);
    let line = |(host, chance): (&Host, &Fraction)| {
        let (name, rule) = name_and_rule(host.name());
        t!(msg::suspect, name, chance, rule).classed("line")
    };
    let suspects = Text::join(mix.hosts().iter().zip(mix.chances()).map(line), " ");
    Text::join([t!(msg::unknown), suspects, t!(msg::unknown_seen)], " ")
}

/// The rules are shorter than the chapter's, so that three fit on a phone.
fn name_and_rule(host: HostName) -> (Text, Text) {
    match host {
        HostName::Ignorant => (t!(hosts::ignorant), t!(msg::ignorant_rule)),
        HostName::Devil => (t!(hosts::devil), t!(msg::devil_rule)),
        HostName::Angel => (t!(hosts::angel), t!(msg::angel_rule)),
        _ => (t!(hosts::classic), t!(msg::classic_rule)),
    }
}

fn hint(hint: &Phrase) -> Option<Text> {
    Some(match hint.name() {
        "even_doors" => t!(hints::even_doors),
        "nothing_learned" => t!(hints::nothing_learned),
        "classic_host" => t!(hints::classic_host),
        "other_door" => t!(hints::other_door),
        "all_other_doors" => t!(hints::all_other_doors),
        "averaged_hosts" => t!(hints::averaged_hosts),
        _ => return None,
    })
}
