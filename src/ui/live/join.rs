//! `join`: a phone's way into a room, by the QR code's link or by a short code.

use leptos::prelude::*;
use leptos::task::spawn_local;
use relay::protocol::{Refusal, RoomId};

use super::line::{Trouble, post};
use super::{phone, storage};
use crate::lesson::live::invitation::{ROOM, read_code};
use crate::text::messages::live as msg;
use crate::text::{Text, t};
use crate::ui::frame::{Header, Heading};
use crate::ui::reactive::remount;
use crate::ui::state::Address;
use crate::ui::widgets::{Alert, Button};

pub fn page() -> AnyView {
    let address = Address::of_page();
    let Some(relay) = storage::relay_address() else {
        return notice(view! { <p>{t!(msg::no_relay)}</p> }.into_any());
    };
    let given = move || address.link().read().get(ROOM).unwrap_or_default().to_owned();
    let room = Memo::new(move |_| RoomId::try_from(given()).ok());
    remount(
        move || room.get(),
        move |room| match room {
            Some(room) => phone::in_room(&relay, room),
            None => notice(code_form(relay.clone(), given())),
        },
    )
}

/// A page with no scene on it.
pub fn notice(words: AnyView) -> AnyView {
    view! { <Header /> <main class="join"><Heading title=t!(msg::title) /> {words}</main> }
        .into_any()
}

fn code_form(relay: String, given: String) -> AnyView {
    let address = Address::of_page();
    let relay = StoredValue::new(relay);
    let has_code = !given.is_empty();
    let typed = RwSignal::new(given);
    let problem = RwSignal::new(None::<Text>);
    let is_asking = RwSignal::new(false);
    let enter = move || {
        let Some(code) = read_code(&typed.read_untracked()) else {
            return problem.set(Some(t!(msg::bad_code)));
        };
        let lookup = format!("{}live/{code}", *relay.read_value());
        is_asking.set(true);
        spawn_local(async move {
            let found = post::<RoomId>(&lookup, &(), false).await;
            // The reader may have left the page meanwhile.
            if is_asking.try_set(false).is_none() {
                match found {
                    Ok(room) => address.set(ROOM, Some(room.to_string())),
                    Err(Trouble::Refused(Refusal::NoRoom)) => {
                        problem.set(Some(t!(msg::unknown_code)))
                    }
                    Err(trouble) => problem.set(Some(trouble.words(t!(msg::no_network)))),
                }
            }
        });
    };
    if has_code {
        enter();
    }
    view! {
        <label>
            {t!(msg::enter_code)}
            <input type="text" inputmode="numeric" autocomplete="off" enterkeyhint="go"
                aria-invalid=move || problem.read().is_some().to_string() prop:value=move || typed.get()
                on:input=move |event| { typed.set(event_target_value(&event)); problem.set(None); }
                on:keydown=move |event| if event.key() == "Enter" { enter() } />
        </label>
        <Button label=t!(msg::enter) primary=true disabled=is_asking press=enter />
        <Alert problem />
    }
    .into_any()
}
