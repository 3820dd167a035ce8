//! Homework asks whose it is before it shows.

use leptos::ev::KeyboardEvent;
use suckerbet::input::read_count;
use suckerbet::math::practice::Set;

use super::desk::{Desk, memory};
use crate::homework::shelf::{self, Student};
use crate::text::messages::practice as msg;
use crate::ui::prelude::*;

/// Leaves the link room for the longest set of answers.
pub const MAX_NAME: usize = 80;

/// The name under which a tab remembers who is working in it.
const AT_THIS_TAB: &str = "student";

#[derive(Clone, PartialEq)]
enum State {
    Open,
    /// Somebody has begun this set on this device.
    Returning(Student),
    Asking,
    /// Start was pressed with both fields empty.
    Insisting,
}

#[derive(Clone, Copy)]
pub struct Gate {
    desk: Desk,
    state: RwSignal<State>,
    name: RwSignal<String>,
    variant: RwSignal<String>,
}

impl Gate {
    pub fn new(desk: Desk) -> Self {
        let given = untrack(|| desk.variant_param.is_set().then(|| desk.variant_param.text()));
        let gate = Self {
            desk,
            state: RwSignal::new(untrack(|| first_state(desk).unwrap_or(State::Open))),
            name: RwSignal::new(String::new()),
            variant: RwSignal::new(given.unwrap_or_default()),
        };
        Effect::new(move || {
            if !gate.is_shut() {
                desk.catch_up();
            }
        });
        Effect::new(move || {
            if !gate.is_shut() && desk.name.is_set() {
                Memory::Tab.change(|record| record.keep_homework(AT_THIS_TAB, desk.name.text()));
            }
        });
        gate
    }

    pub fn is_shut(self) -> bool {
        *self.state.read() != State::Open
    }

    /// `None` once the gate is open.
    pub fn tell(self) -> Option<StepCard> {
        let start = move || self.start();
        Some(match self.state.get() {
            State::Open => return None,
            State::Returning(student) => {
                let question = match student.name.as_str() {
                    "" => t!(msg::continue_variant, variant = student.variant.to_string()),
                    name => t!(msg::continue_as, name),
                };
                say(question)
                    .acting(t!(msg::resume), move || self.admit(&student))
                    .aside(t!(msg::somebody_else), move || self.ask_afresh())
            }
            State::Asking => say(t!(msg::who)).acting(t!(msg::start), start),
            State::Insisting => say(t!(msg::who_again)).acting(t!(msg::start_nameless), start),
        })
    }

    fn ask_afresh(self) {
        // A variant that came with somebody's name is theirs, and not the teacher's for this link.
        if untrack(|| self.desk.name.is_set()) {
            self.variant.set(String::new());
        }
        self.state.set(State::Asking);
    }

    fn admit(self, student: &Student) {
        self.desk.seat(student);
        self.desk.edit(&|_| ());
        self.state.set(State::Open);
    }

    /// The variant that was typed, if any.
    fn read_variant(self) -> Result<Option<u32>, Text> {
        match self.variant.get().trim() {
            "" => Ok(None),
            typed => match read_count(typed, 1..=Set::MAX_VARIANT.into()) {
                Ok(variant) => Ok(Some(variant as u32)),
                Err(error) => Err(count_problem(error)),
            },
        }
    }

    fn start(self) {
        let name = self.name.get_untracked().trim().to_owned();
        let variant = match untrack(|| self.read_variant()) {
            Err(_) => return,
            Ok(Some(variant)) => variant,
            Ok(None) if !name.is_empty() => Set::variant_for(&name),
            Ok(None) if self.state.get_untracked() == State::Insisting => 1,
            Ok(None) => return self.state.set(State::Insisting),
        };
        self.admit(&Student { name, variant });
    }

    pub fn view(self) -> AnyView {
        let problem = Memo::new(move |_| self.read_variant().err());
        let typing = move |text: RwSignal<String>| {
            move |event: web_sys::Event| {
                text.set(event_target_value(&event));
                self.state.set(State::Asking);
            }
        };
        let submit = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                self.start();
            }
        };
        let count = move || {
            let count = self.desk.with_paper(|paper| paper.problems().len()).unwrap_or(0);
            let promise = self.desk.is_kept.get().then(|| t!(msg::saved_here));
            Text::join([t!(msg::so_many, count)].into_iter().chain(promise), " ")
        };
        view! {
            <div class="gate">
                <h2>{t!(msg::homework)}</h2>
                <p class="hint">{count}</p>
                <Show when=move || !matches!(*self.state.read(), State::Returning(_))>
                    <label>
                        {t!(msg::name)}
                        <input type="text" autocomplete="name" maxlength=MAX_NAME
                            prop:value=move || self.name.get() on:input=typing(self.name) on:keydown=submit />
                    </label>
                    <label>
                        {t!(msg::given_variant)}
                        <input type="text" inputmode="numeric" autocomplete="off" aria-invalid=move || problem.read().is_some().to_string()
                            prop:value=move || self.variant.get() on:input=typing(self.variant) on:keydown=submit />
                    </label>
                    <Alert problem />
                </Show>
            </div>
        }
        .into_any()
    }
}

/// A link that names its student, its variant or its step shows at once. Whatever the record
/// would add under a name is asked about first, since the computer may be shared.
fn first_state(desk: Desk) -> Option<State> {
    if !desk.is_homework.get() || desk.course.is_some() {
        return None;
    }
    let link = desk.visit.link().get();
    let variant = desk.variant.get().ok()? as u32;
    let record = memory(desk.visit).read();
    if desk.name.is_set() {
        let name = desk.name.text();
        let is_known = Memory::Tab.read().homework(AT_THIS_TAB) == Some(&name);
        let is_from_record = !Address::of_page().came_from_outside()
            || desk.with_paper(|paper| shelf::has_work(&record, paper, &name))?;
        return (is_from_record && !is_known)
            .then_some(State::Returning(Student { name, variant }));
    }
    let names_variant = link.get("variant").or(link.get("work")).is_some();
    let last = shelf::last_student(&record, &desk.setup.set.get()?);
    match last {
        Some(last) if !names_variant => Some(State::Returning(last)),
        Some(last) if last.variant == variant && !last.name.is_empty() => {
            Some(State::Returning(last))
        }
        _ => (!names_variant && link.get("step").is_none()).then_some(State::Asking),
    }
}
