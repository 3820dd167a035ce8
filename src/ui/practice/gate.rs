//! The fields of homework's [`Gate`], and what they tell the desk.

use leptos::ev::KeyboardEvent;

use super::desk::{Desk, memory};
use crate::homework::practice::gate::{Arrival, Gate, MAX_NAME, read_given_variant};
use crate::homework::practice::{VARIANT, errands, seat};
use crate::text::messages::practice as msg;
use crate::ui::prelude::*;

/// The name under which a tab remembers who is working in it.
const AT_THIS_TAB: &str = "student";

#[derive(Clone, Copy)]
pub struct Entrance {
    desk: Desk,
    gate: RwSignal<Gate>,
    name: RwSignal<String>,
    variant: RwSignal<String>,
}

impl Entrance {
    pub fn new(desk: Desk) -> Self {
        let given = desk.visit.link().read_untracked().get(VARIANT.name).map(str::to_owned);
        let entrance = Self {
            desk,
            gate: RwSignal::new(untrack(|| first_gate(desk)).unwrap_or(Gate::Open)),
            name: RwSignal::new(String::new()),
            variant: RwSignal::new(given.unwrap_or_default()),
        };
        desk.visit.on(errands::ENTER, move || entrance.enter());
        desk.visit.on(errands::ASK_AFRESH, move || entrance.ask_afresh());
        Effect::new(move || {
            if !entrance.is_shut() {
                desk.catch_up();
            }
        });
        Effect::new(move || {
            if !entrance.is_shut() && desk.name.is_set() {
                Memory::Tab.change(|record| record.keep_homework(AT_THIS_TAB, desk.name.text()));
            }
        });
        entrance
    }

    pub fn is_shut(self) -> bool {
        *self.gate.read() != Gate::Open
    }

    /// `None` once the gate is open.
    pub fn card(self) -> Option<StepCard> {
        self.gate.read().card()
    }

    fn ask_afresh(self) {
        // A variant that came with somebody's name is theirs, and not the teacher's for this link.
        if untrack(|| self.desk.name.is_set()) {
            self.variant.set(String::new());
        }
        self.gate.set(Gate::Asking);
    }

    fn enter(self) {
        let Ok(variant) = read_given_variant(&self.variant.get_untracked()) else { return };
        let Some(student) = self.gate.get_untracked().student(&self.name.get_untracked(), variant)
        else {
            return self.gate.set(Gate::Insisting);
        };
        self.desk.change_paper(seat(&student));
        self.desk.edit(&|_| ());
        self.gate.set(Gate::Open);
    }

    pub fn view(self) -> AnyView {
        let problem = Memo::new(move |_| read_given_variant(&self.variant.read()).err());
        let typing = move |text: RwSignal<String>| {
            move |event: web_sys::Event| {
                text.set(event_target_value(&event));
                self.gate.set(Gate::Asking);
            }
        };
        let submit = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                self.enter();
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
                <Show when=move || !matches!(*self.gate.read(), Gate::Returning(_))>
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

/// `None` in a course system, which knows the student, and while any key is bad.
fn first_gate(desk: Desk) -> Option<Gate> {
    let story = desk.live.story().filter(|_| desk.course.is_none())?;
    let tab = Memory::Tab.read();
    let arrival = Arrival {
        link: &desk.visit.link().get(),
        record: &memory(desk.visit).read(),
        known: tab.homework(AT_THIS_TAB),
        is_from_outside: Address::of_page().came_from_outside(),
    };
    Some(Gate::at(&story, arrival))
}
