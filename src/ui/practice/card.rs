//! One exercise on screen: what is given, a picture of it, and the fields for the answers.

use leptos::ev::KeyboardEvent;
use suckerbet::math::practice::{AnswerError, Attempt, Exercise, Mark, Part, Task};

use super::desk::Desk;
use super::picture::{picture, two_way_table};
use super::{hints, wording};
use crate::lesson::messages::practice as msg;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::group;

type Marks = Vec<Option<Result<Mark, AnswerError>>>;

#[component]
pub fn Card(desk: Desk, exercise: Exercise) -> impl IntoView {
    let place = untrack(|| desk.place());
    let attempt = Memo::new(move |_| desk.work.read().attempt(place));
    let marks = Memo::new({
        let exercise = exercise.clone();
        move |_| attempt.read().marks(&exercise)
    });
    let in_table = matches!(exercise.task(), Task::Table(_));
    let field = |(index, part)| response(desk, attempt, marks, index, Part::clone(part), in_table);
    let fields = exercise.parts().iter().enumerate().map(field).collect();
    let fields = match exercise.task() {
        Task::Table(words) => two_way_table(words, fields),
        _ => group("responses", fields),
    };
    let (heading, statement) =
        (wording::heading(place, &exercise), wording::statement(exercise.task()));
    let task = exercise.task().clone();
    let problem = move || {
        let marks = marks.read();
        let mut faults = marks.iter().enumerate().filter(|_| !desk.shows_answers());
        faults.find_map(|(index, mark)| {
            let error = mark.clone()?.err()?;
            Some(hints::about(&exercise, index, hints::unreadable(error)))
        })
    };
    view! {
        <h2>{heading}</h2>
        <div class="statement">{statement}</div>
        <div class="bench">
            {move || picture(&task)}
            {fields}
        </div>
        <div id="unreadable"><Alert problem /></div>
    }
}

/// The field for one answer, with how it was read and its mark.
fn response(
    desk: Desk,
    attempt: Memo<Attempt>,
    marks: Memo<Marks>,
    index: usize,
    part: Part,
    hide_label: bool,
) -> AnyView {
    let (label, right) = (wording::label(part.ask()), wording::right_answers(&part));
    let mark = move || marks.read()[index].clone();
    let note = move || {
        if desk.shows_answers() {
            return right.toned(Tone::Match).markup();
        }
        let read_as = part.read(attempt.read().typed(index)).map(|it| wording::answer(&it));
        Text::join([sign(&mark()), read_as.unwrap_or_default()], " ").markup()
    };
    let class = move || match mark() {
        _ if desk.shows_answers() => "response shown",
        Some(Ok(Mark::Right)) => "response right",
        _ => "response",
    };
    let write = move |event| {
        let typed = event_target_value(&event);
        desk.edit(&|attempt, _| attempt.write(index, &typed));
    };
    let submit = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !desk.is_finished() {
            desk.submit();
        }
    };
    let id = format!("answer-{index}");
    view! {
        <div class=class>
            <label for=id.clone() class:unseen=hide_label>{label}</label>
            <input id=id.clone() type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                maxlength=Attempt::MAX_CHARACTERS aria-describedby=format!("{id}-note unreadable")
                aria-invalid=move || matches!(mark(), Some(Err(_) | Ok(Mark::Wrong(_)))).to_string()
                prop:value=move || attempt.read().typed(index).to_owned() on:input=write on:keydown=submit />
            <span class="reading" id=format!("{id}-note") inner_html=note />
        </div>
    }
    .into_any()
}

/// A tick, a cross, or the sign for "about".
pub fn sign(mark: &Option<Result<Mark, AnswerError>>) -> Text {
    match mark {
        Some(Ok(Mark::Right)) => t!(msg::sign_right),
        Some(Ok(Mark::Close)) => t!(msg::sign_close),
        Some(Ok(Mark::Wrong(_))) => t!(msg::sign_wrong),
        _ => Text::default(),
    }
}
