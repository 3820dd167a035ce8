//! A phone in a room. It shows the projector's scene at an address of its own, which the address
//! bar never holds, so that neither Back nor an edited link runs ahead.

use leptos::prelude::*;
use relay::protocol::{PhoneReply, RoomId};
use suckerbet::input::Link;

use super::join::notice;
use super::line::{Trouble, keep_in_touch, post};
use super::{PhoneCard, phone_card, storage};
use crate::lesson::live::seat::Seat;
use crate::lesson::live::{Task, invitation::spaced_code};
use crate::text::messages::{live as msg, shell};
use crate::text::{Text, t};
use crate::ui::browser::target_within;
use crate::ui::frame::language_buttons;
use crate::ui::reactive::remount;
use crate::ui::scenes::Entry;
use crate::ui::shell::Arrival;
use crate::ui::state::Address;
use crate::ui::widgets::{Alert, SceneLink};

#[derive(Clone, Copy)]
pub struct Phone {
    room: StoredValue<RoomId>,
    pub seat: RwSignal<Seat>,
    trouble: RwSignal<Option<Trouble>>,
    has_teacher: RwSignal<bool>,
    /// The latest revision that the relay has taken.
    delivered: RwSignal<Option<u64>>,
}

impl Phone {
    fn join(relay: &str, room: RoomId) -> Self {
        let address = StoredValue::new(format!("{relay}live/{room}/phone"));
        // It stays exact as a number in JavaScript.
        let new_seat = || Seat::new(getrandom::u64().unwrap_or_default() >> 16);
        let phone = Self {
            seat: RwSignal::new(storage::recall(&room.to_string()).unwrap_or_else(new_seat)),
            room: StoredValue::new(room),
            trouble: RwSignal::new(None),
            has_teacher: RwSignal::new(true),
            delivered: RwSignal::new(None),
        };
        // Its id is kept before the relay hears of it, so that no reload makes two phones of it.
        phone.keep();
        let revision = Memo::new(move |_| phone.seat.read().revision);
        let exchange = async move |seen| phone.exchange(address.get_value(), seen).await;
        keep_in_touch(revision, exchange, phone.trouble);
        phone
    }

    async fn exchange(self, address: String, seen: Option<u64>) -> Result<Option<u64>, Trouble> {
        if self.seat.read_untracked().show.task == Task::Leave {
            return Ok(None);
        }
        let request = self.seat.read_untracked().request(seen);
        let reply: PhoneReply = post(&address, &request, seen.is_some()).await?;
        self.delivered.set(Some(request.state.revision));
        self.has_teacher.set(reply.has_teacher);
        reply.show.inspect(|show| self.change(|seat| seat.hear(show)));
        Ok(Some(reply.revision))
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Seat) -> T) -> T {
        let mut seat = self.seat.get_untracked();
        let result = change(&mut seat);
        if *self.seat.read_untracked() != seat {
            self.seat.set(seat);
            self.keep();
        }
        result
    }

    fn keep(self) {
        storage::keep(&self.room.read_value().to_string(), &*self.seat.read_untracked());
    }

    pub fn is_delivered(self) -> bool {
        self.delivered.get() == Some(self.seat.read().revision)
    }

    pub fn problem(self) -> Option<Text> {
        let trouble = self.trouble.get().map(|trouble| trouble.words(t!(msg::phone_cut_off)));
        trouble.or_else(|| (!self.has_teacher.get()).then(|| t!(msg::no_teacher)))
    }
}

pub fn in_room(relay: &str, room: RoomId) -> AnyView {
    let code = spaced_code(&room);
    let phone = Phone::join(relay, room);
    provide_context(phone);
    // Within one of these, the scene follows its link without being built anew.
    let setting = Memo::new(move |_| {
        let seat = phone.seat.read();
        let link = seat.link().unwrap_or_default();
        let entry = Entry::find(link.scene())
            .filter(|it| seat.show.link.is_some() && it.chapter.is_lesson());
        let task = Some(seat.show.task).filter(|task| matches!(task, Task::Play(_) | Task::Leave));
        (entry, task, link.get("lesson").map(str::to_owned))
    });
    let waiting = move || match (phone.problem(), phone.delivered.get()) {
        (Some(_), _) => Text::default(),
        (None, Some(_)) => t!(msg::waiting, code = code.clone()),
        (None, None) => t!(msg::connecting),
    };
    let show = move |(entry, task, _): (Option<&'static Entry>, Option<Task>, Option<String>)| {
        match entry {
        _ if task == Some(Task::Leave) => notice(
            view! {
                <p role="status">{t!(msg::class_over)}</p>
                <SceneLink to=Link::to("contents") label=t!(shell::contents) class="button primary" />
            }
            .into_any(),
        ),
        Some(entry) => following(phone, entry),
        None => notice(
            view! { <p role="status">{waiting.clone()}</p> <Alert problem=move || phone.problem() /> }.into_any(),
        ),
    }
    };
    remount(move || setting.get(), show)
}

fn following(phone: Phone, entry: &'static Entry) -> AnyView {
    let languages = language_buttons(Address::of_page(), "tool");
    Address::provide_detached(phone.seat.read_untracked().link().unwrap_or_default());
    provide_context(PhoneCard(phone_card::card));
    let tap = |event: web_sys::MouseEvent| {
        if target_within(&event, "a[href^='#/']").is_some() {
            event.prevent_default();
        }
        target_within(&event, ".stage [data-role=answer]").inspect(mark_as_tapped);
    };
    view! {
        <div class="following" on:click=tap>
            <div class="following-tools">{languages}</div>
            <Arrival entry />
        </div>
    }
    .into_any()
}

/// A figure knows only the link, which holds no phone's answer, so it cannot show the choice itself.
fn mark_as_tapped(answer: &web_sys::Element) {
    if let Ok(Some(earlier)) = document().query_selector("[data-tapped]") {
        _ = earlier.remove_attribute("data-tapped");
    }
    _ = answer.set_attribute("data-tapped", "");
}
