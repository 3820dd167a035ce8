//! The card under the figure: the step's words, its question, and the buttons.

use leptos::html;
use leptos::prelude::*;
use suckerbet::input::Link;

use super::asking::Asking;
use super::hands::{self, Hands};
use super::narrator::Narrator;
use crate::lesson::act::Act;
use crate::lesson::ask::Verdict;
use crate::lesson::card::StepCard;
use crate::text::messages::{card as msg, common};
use crate::text::{Text, t};
use crate::ui::browser::{Timer, focus_quietly};
use crate::ui::live;
use crate::ui::part::loader;
use crate::ui::reactive::{Show, changing, optional};
use crate::ui::state::{Address, Mode, Visit};
use crate::ui::widgets::Icon;

#[component]
pub fn Card(
    narrator: Narrator,
    /// While the input is bad, the big button opens this.
    sheet: RwSignal<bool>,
) -> impl IntoView {
    let address = Address::of_page();
    let visit = Visit::current();
    let steps = narrator.steps();
    let is_stopped = move || visit.jobs().has_given_up(&visit.jobs().requests());
    let is_stuck =
        Memo::new(move |_| narrator.is_stuck.get() || steps.script().is_none() && is_stopped());
    let told = move |part: fn(&StepCard) -> Text| narrator.card.read().as_ref().map(part);
    let say = Memo::new(move |_| match told(|card| card.say.clone()) {
        _ if narrator.is_stuck.get() => t!(common::waiting),
        None if is_stopped() => t!(common::no_answer),
        say => say.unwrap_or_else(|| t!(common::working)),
    });
    let verdict = Memo::new(move |_| narrator.verdict());
    let ask = Memo::new(move |_| narrator.card.read().as_ref()?.ask.clone());
    let asides = Memo::new(move |_| {
        let asides = narrator.card.get().unwrap_or_default().asides;
        Vec::from_iter(asides.into_iter().map(|(label, _)| label))
    });

    let can_go_back = Memo::new(move |_| {
        steps.place() > 0 || address.mode() != Mode::Embed && narrator.route.previous().is_some()
    });
    let is_plain = move || narrator.card.read().as_ref().is_some_and(StepCard::is_skippable);
    let is_leaving = move || narrator.is_leaving() && !is_stuck.get();
    let label =
        move || if is_stuck.get() { t!(msg::change_inputs) } else { narrator.onward_label() };
    let press = move |_| {
        if is_stuck.get_untracked() {
            sheet.set(true);
        } else if !narrator.onward() {
            address.go(Link::to("contents"));
        }
    };
    let aside = move |(index, label): (usize, Text)| {
        let press = move |_| narrator.aside(index);
        view! { <button type="button" class="button" on:click=press inner_html=label.markup() /> }
            .into_any()
    };
    let offers_story = move || {
        visit.has_skipped_story() && !is_stuck.get() && steps.count() > 1 && asides.read().len() < 2
    };
    let hands = Hands::provide(narrator);
    let onward = NodeRef::new();
    catch_dropped_focus(onward);

    view! {
        <section class="card" aria-label=t!(msg::name)>
            <CardWords narrator say verdict />
            {live::votes(narrator)}
            {hands.when_used(loader!(count, hands::count, extras), false)}
            {optional(move || ask.get().map(|ask| view! { <Asking narrator form=ask.form /> }))}
            <div class="card-buttons">
                <Show when=move || can_go_back.get()>
                    <button type="button" class="button back" aria-label=t!(common::back) on:click=move |_| narrator.back()>
                        {Icon::Back}
                    </button>
                </Show>
                <button type="button" class="button onward" data-role="onward" node_ref=onward on:click=press
                    class:primary=move || !is_plain() || narrator.has_first_job() class:leaving=is_leaving>
                    <span inner_html=move || label().markup() />
                </button>
                {hands.when_used(loader!(button, hands::button, extras), true)}
                <Show when=offers_story>
                    <button type="button" class="button" on:click=move |_| narrator.run(Act::new().start_again())>{t!(msg::walk_me_through)}</button>
                </Show>
                {changing(move || asides.get().into_iter().enumerate().map(aside).collect_view())}
            </div>
        </section>
    }
}

#[component]
pub fn CardWords(
    narrator: Narrator,
    say: Memo<Text>,
    verdict: Memo<Option<Verdict>>,
) -> impl IntoView {
    let speaker = Memo::new(move |_| narrator.card.read().as_ref()?.speaker);
    view! {
        <div class="card-words">
            {optional(move || speaker.get().map(|face| view! { <span class="speaker" aria-hidden="true" inner_html=face /> }))}
            <p aria-live="polite" aria-atomic="true">
                {optional(move || verdict.get().map(|verdict| view! {
                    <span data-role="verdict" data-right=verdict.is_right.to_string() class:mistaken=!verdict.is_right inner_html=verdict.text.markup() /> " "
                }))}
                <span data-role="say" inner_html=move || say.read().markup() />
            </p>
        </div>
    }
}

/// When a press takes away the control that had the focus, the big button gets it.
fn catch_dropped_focus(onward: NodeRef<html::Button>) {
    let link = Visit::current().link();
    let later = Timer::new();
    let focused = StoredValue::new_local(None::<web_sys::Element>);
    let listener = window_event_listener(leptos::ev::focusin, move |_| {
        focused.set_value(document().active_element());
    });
    on_cleanup(move || listener.remove());
    Effect::new(move || {
        link.track();
        later.start(0.0, move || {
            let is_gone = focused.get_value().is_some_and(|element| !element.is_connected());
            if let Some(onward) = onward.get_untracked().filter(|_| is_gone) {
                focus_quietly(&onward);
            }
        });
    });
}
