//! The line to the relay: one request after another, begun afresh whenever there is doubt.

use std::pin::pin;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{Either, abortable, select};
use gloo_net::http::Request;
use leptos::prelude::*;
use leptos::task::spawn_local;
use relay::limits;
use relay::protocol::Refusal;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::AbortController;

use crate::text::messages::live as msg;
use crate::text::{Text, t};

/// How long a reply may take, beyond any waiting for news.
const PATIENCE: Duration = Duration::from_secs(8);
/// Between requests, so that a hall's answers come in batches.
const PAUSE: Duration = Duration::from_millis(100);
/// After a failure: from this to twice this, so that a hall does not come back all at once.
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    CutOff,
    Refused(Refusal),
}

impl Trouble {
    /// `cut_off` is for a relay that cannot be reached.
    pub fn words(self, cut_off: Text) -> Text {
        let Self::Refused(refusal) = self else { return cut_off };
        match refusal {
            Refusal::NoRoom => t!(msg::no_room),
            Refusal::Closed => t!(msg::room_closed),
            Refusal::RoomFull => t!(msg::room_full, limit = limits::PHONES_IN_ROOM),
            Refusal::TooManyPhones => t!(msg::too_many_phones, limit = limits::PHONES),
            Refusal::TooManyRooms => t!(msg::too_many_rooms, limit = limits::ROOMS),
            Refusal::TooOften => t!(msg::too_often),
            Refusal::TooLarge | Refusal::Unreadable | Refusal::NotTheTeacher => t!(msg::refused),
        }
    }
}

/// Keeps running `exchange` until it gives `None`, and notes in `trouble` how each run went.
///
/// Each run is given what the last one saw. With `None` the relay answers at once, which is how it
/// starts: at first, after trouble, when `revision` changes, and when a locked phone wakes.
pub fn keep_in_touch<Seen: 'static>(
    revision: Memo<u64>,
    exchange: impl AsyncFn(Option<Seen>) -> Result<Option<Seen>, Trouble> + Copy + 'static,
    trouble: RwSignal<Option<Trouble>>,
) {
    let woken = Trigger::new();
    let listeners = ["online", "offline", "pageshow", "visibilitychange"]
        .map(|event| window_event_listener_untyped(event, move |_| woken.notify()));
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    let run = async move || {
        let mut seen = None;
        loop {
            let result = exchange(seen.take()).await;
            let found = result.as_ref().err().copied();
            trouble.maybe_update(|old| std::mem::replace(old, found) != found);
            match result {
                Ok(None) => return,
                Ok(latest) => seen = latest,
                Err(_) => sleep(RETRY.mul_f64(1.0 + js_sys::Math::random())).await,
            }
            sleep(PAUSE).await;
        }
    };
    Effect::new(move || {
        woken.track();
        // A memo that is only tracked never runs, and so would never learn of a change.
        _ = revision.get();
        let (task, handle) = abortable(async move { run().await });
        on_cleanup(move || handle.abort());
        spawn_local(async move { _ = task.await });
    });
}

/// `may_wait` is whether the relay may hold the request until there is news.
pub async fn post<T: DeserializeOwned>(
    address: &str,
    request: &impl Serialize,
    may_wait: bool,
) -> Result<T, Trouble> {
    let body = serde_json::to_string(request).unwrap_or_default();
    let patience = if may_wait { limits::WAIT + PATIENCE } else { PATIENCE };
    let reply = match select(pin!(fetch(address, body)), pin!(sleep(patience))).await {
        Either::Left((reply, _)) => reply,
        Either::Right(_) => None,
    };
    // A proxy or a Wi-Fi's login page may answer in the relay's place.
    match reply.ok_or(Trouble::CutOff)? {
        (true, text) => serde_json::from_str(&text).map_err(|_| Trouble::CutOff),
        (false, text) => Err(serde_json::from_str(&text).map_or(Trouble::CutOff, Trouble::Refused)),
    }
}

/// Whether it succeeded, and the reply. Dropping it frees the connection, of which there are six.
async fn fetch(address: &str, body: String) -> Option<(bool, String)> {
    struct AbortOnDrop(AbortController);
    impl Drop for AbortOnDrop {
        fn drop(&mut self) {
            self.0.abort();
        }
    }
    let guard = AbortOnDrop(AbortController::new().ok()?);
    let request = Request::post(address).abort_signal(Some(&guard.0.signal())).body(body).ok()?;
    let reply = request.send().await.ok()?;
    Some((reply.ok(), reply.text().await.ok()?))
}

async fn sleep(time: Duration) {
    let (ring, rung) = oneshot::channel();
    set_timeout(move || _ = ring.send(()), time);
    _ = rung.await;
}
