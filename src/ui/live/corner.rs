//! The button in the projector's corner. It opens a room, and then shows its code.

use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use super::Room;
use super::host::Host;
use super::room_dialog::RoomDialog;
use crate::text::messages::live as msg;
use crate::text::{Text, t};
use crate::ui::reactive::Show;
use crate::ui::state::{Address, Mode};
use crate::ui::widgets::{Dialog, Icon};

pub fn button() -> AnyView {
    let address = Address::of_page();
    let Room(room) = expect_context();
    // A room's line to the relay belongs to the page, and outlives the button that opened it.
    let page = StoredValue::new(Owner::current().unwrap_or_default());
    room.set(Host::resume());
    let is_inviting = RwSignal::new(false);
    let open_room = move || room.set(page.read_value().with(Host::open));
    let corner = NodeRef::<html::Button>::new();
    let press = move |event: MouseEvent| {
        // The dialog would hand the focus back, and the button would keep a clicker's Space.
        if let Some(button) = corner.get_untracked().filter(|_| event.detail() > 0) {
            _ = button.blur();
        }
        if room.read_untracked().is_none() {
            open_room();
        }
        is_inviting.set(true);
    };
    Effect::new(move || _ = room.get().map(|host| host.is_inviting.set(is_inviting.get())));

    let running = move || room.get().filter(|host| !host.is_over());
    let label = move || match running() {
        None => t!(msg::title),
        Some(host) => {
            let joined = host.summary.read().joined;
            Text::from(joined).named("joined", joined)
        }
    };
    let code = move || Some(view! { <strong>{running()?.code()}</strong> });
    let is_in_trouble = move || running().is_some_and(Host::is_in_trouble);
    view! {
        <Show when=move || address.mode() == Mode::Present>
            <button type="button" class="live-corner" class:cut-off=is_in_trouble data-role="live"
                node_ref=corner aria-haspopup="dialog" title=t!(msg::title) on:click=press>
                {code} {Icon::Phone} <span inner_html=move || label().markup() />
            </button>
        </Show>
        <Dialog title=t!(msg::title) open=is_inviting class="room">
            {move || room.get().map(|host| view! { <RoomDialog host open_room /> })}
        </Dialog>
    }
    .into_any()
}
