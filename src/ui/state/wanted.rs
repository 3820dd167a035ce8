use std::sync::Arc;

use leptos::prelude::*;

use crate::lesson::work::{Known, Request};

/// The jobs that a scene is waiting for, and the results that it has.
#[derive(Clone, Copy)]
pub struct WantedJobs {
    known: StoredValue<Arc<Known>>,
    finished: Trigger,
    wanted: RwSignal<Option<Memo<Vec<Request>>>>,
    /// Cancelled by the reader, or failed.
    given_up: RwSignal<Vec<Request>>,
}

impl WantedJobs {
    pub(super) fn new(known: Known) -> Self {
        Self {
            known: StoredValue::new(Arc::new(known)),
            finished: Trigger::new(),
            wanted: RwSignal::new(None),
            given_up: RwSignal::new(Vec::new()),
        }
    }

    pub(super) fn want(self, requests: Memo<Vec<Request>>) {
        self.wanted.set(Some(requests));
    }

    pub(super) fn known(self) -> Arc<Known> {
        self.track();
        self.known.get_value()
    }

    pub(super) fn track(self) {
        self.finished.track();
    }

    pub fn requests(self) -> Vec<Request> {
        self.wanted.get().map(|wanted| wanted.get()).unwrap_or_default()
    }

    pub fn has_given_up(self, requests: &[Request]) -> bool {
        self.given_up.read().iter().any(|request| requests.contains(request))
    }

    pub fn is_busy(self) -> bool {
        self.requests().iter().any(|request| !self.given_up.read().contains(request))
    }

    pub fn set_given_up(self, request: &Request, is_given_up: bool) {
        self.given_up.try_maybe_update(|all| {
            let count = all.len();
            all.retain(|other| other != request);
            all.extend(is_given_up.then(|| request.clone()));
            (all.len() != count, ())
        });
    }

    /// False if the answer cannot be read.
    pub fn finish(self, request: &Request, answer: &[u8]) -> bool {
        let is_read = self.known.try_with_value(|known| known.finish(request, answer));
        self.finished.notify();
        is_read == Some(true)
    }
}
