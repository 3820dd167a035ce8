//! The page's end of `worker.js`.

use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::{self, UnboundedReceiver};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, Event, MessageEvent, Url};

use super::pool::{Outcome, Report};
use super::{JobError, sleep, unless};

const TIME_TO_START: Duration = Duration::from_secs(10);

/// A worker that is still inside one slice this long after a cancellation is given up.
const TIME_TO_STOP: Duration = Duration::from_millis(500);

thread_local! {
    static SCRIPT_URL: Option<String> = script_url().ok();
}

/// A worker with the module loaded. Dropping it ends the thread.
pub struct Worker {
    thread: web_sys::Worker,
    messages: UnboundedReceiver<Message>,
    _listener: Closure<dyn Fn(Event)>,
}

enum Message {
    Progress(f64),
    Reply(Outcome),
}

impl Worker {
    /// `None` where the page may not have workers.
    pub async fn start(module: &Uint8Array) -> Option<Self> {
        let thread = web_sys::Worker::new(&SCRIPT_URL.with(Clone::clone)?).ok()?;
        let (sender, messages) = mpsc::unbounded();
        let listener = Closure::<dyn Fn(Event)>::new(move |event| {
            let _ = sender.unbounded_send(read_message(&event));
        });
        thread.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        thread.set_onerror(Some(listener.as_ref().unchecked_ref()));

        let mut worker = Self { thread, messages, _listener: listener };
        worker.send(module).ok()?;
        unless(sleep(TIME_TO_START), worker.reply(&drop)).await?.ok()?;
        Some(worker)
    }

    pub async fn run(
        &mut self,
        request: &[u8],
        report: &Report,
        cancelled: impl Future,
    ) -> Outcome {
        self.send(&Uint8Array::from(request))?;
        if let Some(outcome) = unless(cancelled, self.reply(report)).await {
            return outcome;
        }
        self.send(&JsValue::NULL)?;
        unless(sleep(TIME_TO_STOP), self.reply(&drop)).await.unwrap_or(Err(JobError::Crashed))
    }

    fn send(&self, message: &JsValue) -> Result<(), JobError> {
        self.thread.post_message(message).map_err(|_| JobError::Crashed)
    }

    async fn reply(&mut self, report: &Report) -> Outcome {
        while let Some(message) = self.messages.next().await {
            match message {
                Message::Progress(share) => report(share),
                Message::Reply(outcome) => return outcome,
            }
        }
        Err(JobError::Crashed)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.set_onmessage(None);
        self.thread.set_onerror(None);
        self.thread.terminate();
    }
}

fn read_message(event: &Event) -> Message {
    let Some(message) = event.dyn_ref::<MessageEvent>() else {
        // The scene reports the failure, so it is no uncaught error of the page.
        event.prevent_default();
        return Message::Reply(Err(JobError::Crashed));
    };
    let data = message.data();
    match data.as_f64() {
        Some(share) => Message::Progress(share),
        None => Message::Reply(Ok(data.dyn_ref().map(Uint8Array::to_vec))),
    }
}

fn script_url() -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("text/javascript");
    let source = Array::of1(&include_str!("worker.js").into());
    Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(&source, &options)?)
}
