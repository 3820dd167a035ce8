//! One pair's result at a time, and the ways to enter a whole class.

use leptos::html::Input;
use leptos::prelude::*;

use super::paste::Paste;
use super::tally::TallyEntry;
use super::{Desks, msg};
use crate::lesson::pool::read_pair;
use crate::text::{Text, t};
use crate::ui::widgets::{Alert, Button, Dialog};

#[component]
pub fn PoolEntry(
    desks: Desks,
    #[prop(into)] labels: Signal<[Text; 2]>,
    /// Every name by which a pasted sheet may call each side, if its label is not the only one.
    #[prop(optional)]
    names: Option<[Text; 2]>,
) -> impl IntoView {
    let names = names.map_or(labels, Signal::stored);
    let typed = [(); 2].map(|()| RwSignal::new(String::new()));
    let inputs = [(); 2].map(|()| NodeRef::<Input>::new());
    let problem = RwSignal::new(None);
    let is_pasting = RwSignal::new(false);
    let is_tallying = RwSignal::new(false);

    let focus = move |side: usize| _ = inputs[side].get_untracked().map(|input| input.focus());
    let add = move || {
        let outcome = read_pair(&typed.map(|typed| typed.get_untracked()));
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
        <div class="pool-entry" role="group" aria-label=t!(msg::entry) hidden=move || is_tallying.get()>
            {field(0)}
            {field(1)}
            <Button label=t!(msg::add) press=add />
            <Button label=t!(msg::tally) press=move || is_tallying.set(true) />
            <Button label=t!(msg::paste) press=move || is_pasting.set(true) attr:data-role="paste" />
            <Alert problem />
        </div>
        <TallyEntry desks labels open=is_tallying />
        <Dialog title=t!(msg::paste_title) open=is_pasting>
            <Paste desks labels names=names.get() done=move || is_pasting.set(false) />
        </Dialog>
    }
}
