//! What a student hands in. It shows their own answers, and never the right ones.

use suckerbet::math::practice::{Attempt, Exercise, Standing};

use super::card::sign;
use super::desk::Desk;
use super::{setup, wording};
use crate::lesson::messages::practice as msg;
use crate::ui::prelude::*;
use crate::ui::shell::absolute;
use crate::ui::widgets::boxes::{group, words};

/// Leaves the link room for the longest set of answers.
const MAX_NAME: usize = 80;

struct Line {
    heading: Text,
    statement: Text,
    answers: Text,
    outcome: Text,
}

fn lines(desk: Desk) -> Vec<Line> {
    let work = desk.work.read();
    let line = |(place, exercise): (usize, &Exercise)| {
        let attempt = work.attempt(place);
        let answer = |(part, mark)| match attempt.typed(part).trim() {
            "" => "—".into(),
            typed => Text::join([typed.into(), sign(&mark)], "\u{a0}"),
        };
        let answers = attempt.marks(exercise).into_iter().enumerate().map(answer);
        Line {
            heading: wording::heading(place, exercise),
            statement: wording::statement(exercise.task()),
            answers: if attempt.is_blank() { Text::default() } else { Text::join(answers, "; ") },
            outcome: outcome(&attempt, exercise),
        }
    };
    desk.exercises.read().iter().enumerate().map(line).collect()
}

pub fn outcome(attempt: &Attempt, exercise: &Exercise) -> Text {
    let mut remarks = vec![match attempt.standing(exercise) {
        Standing::Untried => t!(msg::is_untried),
        Standing::Tried => t!(msg::is_tried),
        Standing::Solved => t!(msg::is_solved),
    }];
    remarks.extend((attempt.misses() > 0).then(|| t!(msg::misses, count = attempt.misses())));
    remarks.extend(attempt.saw_solution().then(|| t!(msg::saw_solution)));
    Text::join(remarks, ", ")
}

fn score(desk: Desk) -> Text {
    let exercises = desk.exercises.read();
    let (solved, total) = (desk.work.read().score(&exercises), exercises.len());
    let named = |name, count: usize| Text::from(count).named(name, count);
    t!(msg::score, solved = named("solved", solved), total = named("exercises", total))
}

fn which_set(desk: Desk) -> Text {
    let variant = desk.variant.get().unwrap_or_default();
    let assignment = desk.setup.assignment.read();
    assignment.as_ref().map(|set| setup::describe(set, variant)).unwrap_or_default()
}

pub fn table(desk: Desk) -> Table {
    let row = |line: Line| [line.heading, line.answers, line.outcome].map(Cell::Words).to_vec();
    Table {
        columns: vec![t!(msg::exercises), t!(msg::answers), t!(msg::summary)],
        rows: lines(desk).into_iter().map(row).collect(),
    }
}

/// Ends with the link, which opens the same answers for the teacher.
fn as_plain_text(desk: Desk, visit: Visit) -> String {
    let mut text = vec![desk.name.text().into(), which_set(desk), score(desk)];
    let line = |line: Line| Text::join([line.heading, line.answers, line.outcome], " | ");
    text.extend(lines(desk).into_iter().map(line));
    text.push(absolute(&visit.link().get().without("mode")).into());
    Text::join(text, "\n").plain()
}

#[component]
pub fn Summary(desk: Desk) -> impl IntoView {
    let visit = Visit::current();
    let draw = |line: Line| {
        let Line { heading, statement, answers, outcome } = line;
        let cells =
            [("name", heading), ("outcome", outcome), ("task", statement), ("typed", answers)];
        group("summary-line", cells.into_iter().map(|(class, text)| words(class, text)).collect())
    };
    let body = move || {
        let head = vec![words("score", score(desk)), words("hint", which_set(desk))];
        vec![
            group("summary-head", head),
            group("summary", lines(desk).into_iter().map(draw).collect()),
        ]
    };
    let rename = move |event| desk.name.set(event_target_value(&event));
    view! {
        {body}
        <div class="hand-in">
            <label class="student">
                {t!(msg::name)}
                <input type="text" autocomplete="name" maxlength=MAX_NAME prop:value=move || desk.name.text() on:input=rename />
            </label>
            <CopyButton label=t!(msg::to_hand_in) text=move || as_plain_text(desk, visit) rows=1 />
        </div>
    }
}
