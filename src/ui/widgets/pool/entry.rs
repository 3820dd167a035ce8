//! One pair's result at a time.

use leptos::html::Input;
use leptos::prelude::*;
use suckerbet::input::read_count;
use suckerbet::math::pooled::Pool;

use super::paste::Paste;
use super::{Desks, msg, row_problem};
use crate::text::{Text, count_problem, t};
use crate::ui::widgets::{Alert, Button, Dialog};

/// Two counts and Add, with the way to paste a whole column.
#[component]
pub fn PoolEntry(desks: Desks, #[prop(into)] labels: Signal<[Text; 2]>) -> impl IntoView {
    let typed = [(); 2].map(|()| RwSignal::new(String::new()));
    let inputs = [(); 2].map(|()| NodeRef::<Input>::new());
    let problem = RwSignal::new(None);
    let is_pasting = RwSignal::new(false);

    let focus = move |side: usize| _ = inputs[side].get_untracked().map(|input| input.focus());
    let add = move || {
        let outcome = read_result(typed.map(|typed| typed.get_untracked()));
        problem.set(outcome.and_then(|result| desks.add(&result)).err());
        if problem.read_untracked().is_none() {
            typed.iter().for_each(|typed| typed.set(String::new()));
        }
    };
    let enter = move |side: usize| {
        if side == 1 {
            add();
        }
        focus(1 - side);
    };
    let field = move |side: usize| {
        let label = move || labels.read()[side].clone();
        view! {
            <label>
                {label}
                <input type="text" inputmode="numeric" autocomplete="off" node_ref=inputs[side]
                    aria-label=move || t!(msg::wins_of, side = label()).plain() prop:value=move || typed[side].get()
                    on:input=move |event| typed[side].set(event_target_value(&event))
                    on:keydown=move |event| if event.key() == "Enter" { enter(side) } />
            </label>
        }
    };
    view! {
        <div class="pool-entry" role="group" aria-label=t!(msg::entry)>
            {field(0)}
            {field(1)}
            <Button label=t!(msg::add) press=add />
            <Button label=t!(msg::paste) press=move || is_pasting.set(true) />
            <Alert problem />
        </div>
        <Dialog title=t!(msg::paste_title) open=is_pasting>
            <Paste desks labels done=move || is_pasting.set(false) />
        </Dialog>
    }
}

/// An empty field counts as no wins.
fn read_result(typed: [String; 2]) -> Result<Pool, Text> {
    let [first, second] = typed.map(|text| match text.trim() {
        "" => Ok(0),
        text => read_count(text, 0..=Pool::MAX_WINS).map_err(count_problem),
    });
    let mut result = Pool::default();
    result.add([first?, second?]).map_err(row_problem)?;
    Ok(result)
}
