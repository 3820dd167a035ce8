//! One exercise on the stage: what is given, a picture of it, and the blanks.

use leptos::ev::KeyboardEvent;
use suckerbet::input::interpret_number;
use suckerbet::math::practice::{Attempt, Blank, Verdict};
use wasm_bindgen::JsCast;

use super::picture::{draw, two_way_table};
use super::session::Session;
use super::tabs::Tabs;
use crate::homework::exercise::{self as wording, Picture};
use crate::homework::feedback::first_fault;
use crate::homework::practice::Step;
use crate::ui::browser::{Timer, focus_quietly};
use crate::ui::prelude::*;

/// More blanks than this stand in columns.
const FEW_BLANKS: usize = 3;

#[component]
pub fn Exercise(session: Session, place: usize) -> impl IntoView {
    let read = || session.desk.with_paper(|paper| paper.problems().get(place).cloned());
    let problem = untrack(read).flatten()?;
    let picture = wording::picture(&problem);
    let field = |(index, blank): (usize, &Blank)| {
        field(session, place, index, blank.clone(), wording::label(&problem, blank))
    };
    let fields = Vec::from_iter(problem.blanks().iter().enumerate().map(field));
    let is_many = fields.len() > FEW_BLANKS;
    let fields = match &picture {
        Picture::Table(words) => two_way_table(words, fields),
        _ => view! { <div class="blanks" class:many=is_many data-kind=problem.topic().name()>{fields}</div> }.into_any(),
    };
    let drawing = draw(&picture).map(|drawing| view! { <div class="spare-room">{drawing}</div> });
    keep_blanks_in_view(session, place);
    let exercise = view! {
        <Tabs session />
        <h2>{wording::heading(place, &problem)}</h2>
        <p class="statement">{wording::statement(&problem)}</p>
        <div class="bench">{drawing}{fields}</div>
    };
    Some(exercise.into_any())
}

/// A long hint leaves the stage less room. The statement's top gives way then, and not the answers.
fn keep_blanks_in_view(session: Session, place: usize) {
    let fault = Memo::new(move |_| session.desk.with_paper(|it| first_fault(it, place)).flatten());
    let later = Timer::new();
    let scroll_down = || {
        if let Ok(Some(stage)) = document().query_selector("[data-role=stage]") {
            stage.set_scroll_top(stage.scroll_height());
        }
    };
    Effect::new(move || {
        if fault.read().is_some() {
            later.start(0.0, scroll_down);
        }
    });
}

fn id_of(blank: usize) -> String {
    format!("blank-{blank}")
}

pub fn focus_blank(blank: usize) {
    if let Some(input) = document().get_element_by_id(&id_of(blank)) {
        focus_quietly(input.unchecked_ref());
    }
}

/// The field for one answer, with how it was read and its mark.
fn field(session: Session, place: usize, index: usize, blank: Blank, label: Text) -> AnyView {
    let desk = session.desk;
    let typed = Memo::new(move |_| {
        desk.with_paper(|paper| paper.attempt(place).typed(index).to_owned()).unwrap_or_default()
    });
    let verdict =
        Memo::new(move |_| desk.with_paper(|paper| paper.verdict(place, index)).flatten());
    let is_revealed = move || matches!(session.step(), Some(Step::Answers(_)));
    let is_right = move || verdict.get() == Some(Ok(Verdict::Right));
    let is_wrong = move || matches!(verdict.get(), Some(Err(_) | Ok(Verdict::Wrong(_))));
    let note = move || {
        if is_revealed() {
            return wording::right_answers(&blank).toned(Tone::Match).markup();
        }
        let read_as = blank.read(&typed.get()).map(|answer| wording::answer(&answer));
        let read_as = read_as.unwrap_or_default().classed("read");
        let doubt = interpret_number(&typed.get()).map(|read| other_number(&read.notes));
        Text::join([wording::sign(&verdict.get()), read_as, doubt.unwrap_or_default()], " ")
            .markup()
    };
    let submit = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.repeat() {
            session.submit(place);
        }
    };
    let id = id_of(index);
    let note_id = format!("{id}-note");
    view! {
        <div class="blank" class:right=is_right class:revealed=is_revealed>
            <label for=id.clone()>{label}</label>
            <input id=id.clone() data-role="blank" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
                enterkeyhint="done" maxlength=Attempt::MAX_CHARACTERS aria-describedby=note_id.clone()
                aria-invalid=move || is_wrong().to_string() prop:value=move || typed.get()
                on:input=move |event| session.write(place, index, &event_target_value(&event)) on:keydown=submit />
            <span class="reading" id=note_id.clone() inner_html=note />
        </div>
    }
    .into_any()
}
