//! The doors as columns of the rectangle, and the formula that says the same.

use suckerbet::math::monty::{Case, Doors, Outcome, Update};

use super::{Bayes, Model, Step, msg};
use crate::lesson::monty::doors::{STAY, SWITCH, list, place};
use crate::lesson::monty::rectangle::{Column, Phase};
use crate::lesson::prelude::*;

/// The rectangle's heading, its columns and how far it has come.
pub fn rectangle(story: &Bayes, step: Step) -> Option<(Text, Vec<Column>, Phase)> {
    let model = &*story.model;
    let other = model.column_of(model.update.best_other());
    let phase = match step {
        Step::Seen => return None,
        Step::Prior => Phase::Whole,
        Step::Other => Phase::Probing { asked: other, known: None },
        Step::Own => {
            Phase::Probing { asked: model.column_of(model.update.pick()), known: Some(other) }
        }
        Step::Split => Phase::Split,
        Step::Cut => Phase::Cut,
        Step::Rescale => Phase::Rescaled,
        Step::Check => {
            let games = story.sample().games().iter();
            let games = games.map(|&(car, deed)| (model.column_of(car), deed == Outcome::Seen));
            Phase::Dealt(games.collect())
        }
        Step::StandIn => {
            let stand_in = model.stand_in()?;
            let columns = stand_in.cases.iter().map(|case| column(&stand_in.update, case));
            return Some((t!(msg::stand_in_heading), columns.collect(), Phase::Solved));
        }
        Step::Formula => Phase::Solved,
    };
    let columns = model.cases.iter().map(|case| {
        let column = column(&model.update, case);
        Column { result: named(&model.update, case), ..column }
    });
    Some((t!(msg::heading), columns.collect(), phase))
}

fn column(update: &Update, case: &Case) -> Column {
    let tone = match case.doors {
        doors if doors.contains(update.pick()) => STAY,
        doors if update.opened().contains(doors) => Tone::Muted,
        _ => SWITCH,
    };
    let others = case.outcomes.iter().filter(|(outcome, _)| *outcome != Outcome::Seen);
    let others = others.map(|(outcome, chance)| (deed(update, case, *outcome), chance.clone()));
    Column {
        name: place(case.doors),
        tone,
        row: case.row.clone(),
        seen: deed(update, case, Outcome::Seen),
        others: others.collect(),
        result: chance(&case.row.posterior),
    }
}

/// A case's posterior. Each closed door's own chance is a named result.
fn named(update: &Update, case: &Case) -> Text {
    let shown = chance(&case.row.posterior);
    let closed = case.doors.except(update.opened());
    if closed.len() == 1 {
        return shown.named(&format!("car:{closed}"), &case.row.posterior);
    }
    let each = closed.iter().map(|door| {
        let value = update.chance_behind(door);
        Text::join([place(door.into()), short(&value).named(&format!("car:{door}"), &value)], ": ")
    });
    Text::join([shown, Text::join(each, "; ").classed("unseen")], "")
}

/// What the host does in a piece.
fn deed(update: &Update, case: &Case, outcome: Outcome) -> Text {
    let opened = update.opened();
    let rest = update.closed().except(update.pick());
    match outcome {
        Outcome::Seen if opened.len() == 1 => t!(msg::opens, door = list(opened)),
        Outcome::Seen if opened != Doors::NONE => t!(msg::opens_these),
        Outcome::Seen | Outcome::NoOffer => t!(msg::no_offer),
        Outcome::CarShown => t!(msg::shows_car),
        Outcome::OtherGoats if case.doors.len() > 1 => t!(msg::otherwise),
        Outcome::OtherGoats if opened == Doors::NONE => t!(msg::shows_goat),
        Outcome::OtherGoats if rest.len() == 1 && opened.len() == 1 => {
            t!(msg::opens, door = list(rest))
        }
        Outcome::OtherGoats => t!(msg::otherwise),
    }
}

/// Bayes' formula, in signs and then in this game's numbers.
pub fn formula(model: &Model) -> Text {
    let row = &model.case_of(model.update.best_other()).row;
    let clue = || Formula::from(t!(msg::clue_letter));
    let signs = formula!["P", "(", "H", ")", "P", "(", clue(), Text::from("|"), "H", ")"]
        .over(formula!["P", "(", clue(), ")"]);
    let numbers = formula![&row.prior, "·", &row.likelihood].over(model.update.evidence());
    let posterior = formula!["P", "(", "H", Text::from("|"), clue(), ")"].group();
    formula![posterior, "=", signs, "=", numbers, "=", Formula::from(&row.posterior).toned(SWITCH)]
        .into()
}
