//! A live class on screen. This file is all that a page without one loads.

mod chart;
mod corner;
mod host;
mod join;
mod line;
mod phone;
mod phone_card;
mod room_dialog;
pub mod setup;
mod storage;
mod votes;

use leptos::prelude::*;

use super::frame::Narrator;
use super::part::{Download, Loader, loader};
use super::reactive::{Show, remount};
use super::state::{Address, Mode, Visit};
use super::widgets::{Icon, Tool};
use crate::lesson::key::VOTES;
use crate::text::messages::common;
use crate::text::t;
use host::Host;

/// The phone's page.
pub const JOIN: Loader = loader!(join, join::page, live);

/// The room that this tab has open. It outlives the scenes.
#[derive(Clone, Copy)]
struct Room(RwSignal<Option<Host>>);

/// The card of a phone that follows a class. The memo is whether the figure is still moving.
#[derive(Clone, Copy)]
pub struct PhoneCard(pub fn(Narrator, Memo<bool>) -> AnyView);

/// The projector's side. It comes once the page presents with a relay known, and then stays.
pub fn projector() -> AnyView {
    let address = Address::of_page();
    provide_context(Room(RwSignal::new(None)));
    let is_wanted = Memo::new(move |was: Option<&bool>| {
        was == Some(&true) || address.mode() == Mode::Present && storage::relay().is_some()
    });
    fetched_while(is_wanted, loader!(corner, corner::button, live))
}

/// The class's part of a card: how many have answered, and what.
pub fn votes(narrator: Narrator) -> AnyView {
    provide_context(narrator);
    let (Room(host), link) = (expect_context(), Visit::current().link());
    let is_wanted =
        Memo::new(move |_| host.read().is_some() || link.read().get(VOTES.name).is_some());
    fetched_while(is_wanted, loader!(in_card, votes::in_card, live))
}

/// The lesson goes on without it meanwhile.
fn fetched_while(is_wanted: Memo<bool>, load: Loader) -> AnyView {
    let show = move || {
        let download = Download::start(load);
        download.show(move |_| {
            view! {
                <Show when=move || download.has_failed()>
                    <span class="live-retry"><Tool icon=Icon::Phone label=t!(common::retry) press=move || download.retry() /></span>
                </Show>
            }
            .into_any()
        })
    };
    remount(move || is_wanted.get(), move |is_wanted| is_wanted.then(show).into_any())
}
