//! One word of the sentence. It keeps its element as the question changes, and so the focus.

use std::mem::discriminant;

use crate::lesson::lab::sentence::{Entry, Menu, Token};
use crate::ui::prelude::*;

#[component]
pub fn Control(token: Callback<(), Option<Token>>, slip: RwSignal<Option<Text>>) -> impl IntoView {
    let kind = Memo::new(move |_| token.run(()).as_ref().map(discriminant));
    let word = move || match token.run(()) {
        Some(Token::Word(word) | Token::Break(word)) => word,
        _ => Text::default(),
    };
    let is_comma = move || word().plain() == ",";
    let draw = move |_| match token.run(()) {
        Some(Token::Word(_)) => {
            view! { <span class="plain" class:comma=is_comma>{changing(word)}</span> }.into_any()
        }
        Some(Token::Break(_)) => {
            view! { <span class="break" /><span class="lead">{changing(word)}</span> }.into_any()
        }
        Some(Token::Menu(_)) => pick(Memo::new(move |_| match token.run(())? {
            Token::Menu(menu) => Some(menu),
            _ => None,
        })),
        Some(Token::Entry(_)) => {
            let entry = move || match token.run(())? {
                Token::Entry(entry) => Some(entry),
                _ => None,
            };
            blank(entry.into(), slip)
        }
        None => ().into_any(),
    };
    remount(move || kind.get(), draw)
}

/// The browser's own menu, unseen over a label that is only as wide as its words.
fn pick(menu: Memo<Option<Menu>>) -> AnyView {
    let visit = Visit::current();
    let label = move || menu.read().as_ref().map(|menu| menu.label.clone()).unwrap_or_default();
    let options = move || menu.read().as_ref().map(options).unwrap_or_default();
    let choose = move |event| {
        let Some(menu) = menu.get_untracked() else { return };
        let chosen =
            event_target_value(&event).parse().ok().and_then(|at: usize| menu.options.get(at));
        // An option such as "and then H" may leave this menu as it was.
        event_target::<web_sys::Element>(&event).set_inner_html(&untrack(|| self::options(&menu)));
        chosen.into_iter().for_each(|(_, act)| visit.run(act.clone()));
    };
    view! {
        <span class="pick" class:adder=move || label().is_empty()>
            <span aria-hidden="true" inner_html=move || if label().is_empty() { "+".into() } else { label().markup() } />
            <select aria-label=move || menu.read().as_ref().map(|menu| menu.name.plain()) inner_html=options on:change=choose />
        </span>
    }
    .into_any()
}

fn options(menu: &Menu) -> String {
    let chosen = menu.options.iter().position(|(label, _)| *label == menu.label);
    let option = |(place, (label, _)): (usize, &(Text, Act))| {
        let selected = if chosen == Some(place) { " selected" } else { "" };
        format!("<option value=\"{place}\"{selected}>{}</option>", escape(&label.plain()))
    };
    let stand_in = if menu.label.is_empty() { &menu.name } else { &menu.label };
    let stand_in = chosen
        .is_none()
        .then(|| format!("<option selected disabled>{}</option>", escape(&stand_in.plain())));
    stand_in.into_iter().chain(menu.options.iter().enumerate().map(option)).collect()
}

fn blank(entry: Callback<(), Option<Entry>>, slip: RwSignal<Option<Text>>) -> AnyView {
    let visit = Visit::current();
    let stored = Memo::new(move |_| entry.run(()).map(|entry| entry.text).unwrap_or_default());
    // What was typed, and what the question held then. It stays until something else changes that.
    let draft = RwSignal::new(None::<(String, String)>);
    let typed =
        move || draft.get().filter(|(_, then)| *then == stored.get()).map(|(typed, _)| typed);
    let shown = move || typed().unwrap_or_else(|| stored.get());
    let edit = move |text: String, is_final: bool| {
        let Some(entry) = untrack(|| entry.run(())) else { return };
        let read = (entry.read)(&text);
        let is_done = is_final && read.is_ok();
        slip.set(read.clone().err().filter(|_| is_final));
        read.into_iter().filter(|_| is_final || entry.is_eager).for_each(|act| visit.run(act));
        draft.try_set((!is_done).then(|| (text, stored.get_untracked())));
    };
    let select = |event: web_sys::Event| event_target::<web_sys::HtmlInputElement>(&event).select();
    view! {
        <input type="text" class="blank" autocomplete="off" autocapitalize="off" spellcheck="false" maxlength="40"
            aria-label=move || entry.run(()).map(|entry| entry.name.plain())
            inputmode=move || entry.run(()).filter(|entry| entry.is_digits).map(|_| "numeric")
            aria-invalid=move || (typed().is_some() && slip.read().is_some()).to_string()
            style=move || format!("--letters:{}", shown().chars().count()) prop:value=shown
            on:focus=move |event| select(event.into())
            on:input=move |event| edit(event_target_value(&event), false)
            on:change=move |event| edit(event_target_value(&event), true) />
    }
    .into_any()
}
