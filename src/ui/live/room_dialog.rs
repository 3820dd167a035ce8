//! The way into the room, large enough for the back row, and the teacher's controls.

use leptos::prelude::*;

use super::host::Host;
use crate::lesson::live::invitation::is_own_computer;
use crate::lesson::live::ledger::Ledger;
use crate::text::messages::{live as msg, share};
use crate::text::{Language, Text, t};
use crate::ui::browser::download;
use crate::ui::frame::QrCode;
use crate::ui::reactive::Show;
use crate::ui::widgets::{Alert, Button, Segments, Toggle};

#[component]
pub fn RoomDialog(host: Host, #[prop(into)] open_room: Callback<()>) -> impl IntoView {
    let ended = move || {
        view! {
            <div class="dialog-body room-words">
                <p>{t!(msg::ended)}</p>
                <div class="row"><SaveAnswers host /></div>
                <Button label=t!(msg::open_another) primary=true press=open_room />
            </div>
        }
    };
    view! { <Show when=move || !host.is_over() fallback=ended><OpenRoom host /></Show> }
}

#[component]
fn OpenRoom(host: Host) -> impl IntoView {
    let invitation = Memo::new(move |_| host.invitation());
    let url = Signal::derive(move || invitation.get().map(|it| it.link).unwrap_or_default());
    let way_in = move || {
        let Some(invitation) = invitation.get() else {
            return view! { <p role="status">{t!(msg::connecting)}</p> }.into_any();
        };
        let code = host.code();
        view! {
            <p>{if code.is_some() { t!(msg::scan) } else { t!(msg::code_taken) }}</p>
            <a class="room-address" data-role="join" target="_blank" href=invitation.link>
                {if code.is_some() { Text::from(invitation.typed) } else { t!(msg::title) }}
            </a>
            {code.map(|code| view! { <p class="room-code">{t!(msg::code)} " " <strong>{code}</strong></p> })}
        }
        .into_any()
    };
    let networks = move || {
        let sites = host.reach.get().map(|reach| reach.sites).filter(|sites| sites.len() > 1)?;
        let options = Vec::from_iter((1..=sites.len()).map(Text::from));
        Some(view! {
            <Segments label=t!(msg::network) options chosen=move || Some(host.network.get())
                choose=move |index: usize| host.network.set(index) />
        })
    };
    let problem = move || {
        host.problem().or_else(|| is_own_computer(&url.read()).then(|| t!(msg::unreachable)))
    };
    let is_ending = RwSignal::new(false);
    let confirm = move || {
        view! { <Button label=t!(msg::end_now) primary=true press=move || host.tell(Ledger::end) /> }
    };
    view! {
        <div class="dialog-body room-body">
            <Show when=move || invitation.read().is_some()><QrCode url /></Show>
            <div class="room-words">
                {way_in}
                <p role="status">{move || t!(msg::joined, phones = host.summary.read().joined)}</p>
                {networks}
                <Alert problem />
            </div>
            <div class="row">
                <Toggle label=t!(msg::close_room) on=move || host.summary.read().is_closed
                    set=move |on: bool| host.tell(|ledger| ledger.set_closed(on)) />
                <Show when=move || !is_ending.get() fallback=confirm><SaveAnswers host /></Show>
                <button type="button" class="button" aria-expanded=move || is_ending.get().to_string()
                    on:click=move |_| is_ending.update(|is| *is = !*is)>{t!(msg::end)}</button>
            </div>
        </div>
    }
}

#[component]
fn SaveAnswers(host: Host) -> impl IntoView {
    let problem = RwSignal::new(None);
    let button = move |dialect: Language| {
        let label = t!(share::csv, example = format!("0{}5", dialect.rules().decimal_mark));
        let press = move || {
            let csv = host.with(Ledger::table).to_csv(Language::current(), dialect);
            let saved = download("suckerbet-class.csv", "text/csv;charset=utf-8", &csv);
            problem.set(saved.err().map(|_| t!(share::not_saved)));
        };
        view! { <Button label press /> }
    };
    view! {
        <Show when=move || host.summary.read().has_answers>{Vec::from(Language::all().map(button))}</Show>
        <Alert problem />
    }
}
