//! The teacher's tab at work: its [`Ledger`], kept in storage and in touch with the relay.

use leptos::prelude::*;
use relay::protocol::{Cursor, TeacherReply};

use super::line::{Trouble, keep_in_touch, post};
use super::storage;
use crate::lesson::live::Task;
use crate::lesson::live::invitation::{Invitation, is_own_computer, spaced_code};
use crate::lesson::live::ledger::{Ledger, Summary};
use crate::text::messages::live as msg;
use crate::text::{Language, Text, t};

const STORED_AS: &str = "ledger";

#[derive(Clone, Copy)]
pub struct Host {
    ledger: StoredValue<Ledger>,
    pub summary: RwSignal<Summary>,
    /// Fires when phones or the teacher's buttons have changed the ledger.
    pub news: Trigger,
    trouble: RwSignal<Option<Trouble>>,
    /// `None` until the relay has answered.
    pub reach: RwSignal<Option<Reach>>,
    /// Which of the computer's addresses the phones are given.
    pub network: RwSignal<usize>,
    pub is_inviting: RwSignal<bool>,
}

/// What the relay says of the ways into the room.
#[derive(Clone, PartialEq)]
pub struct Reach {
    pub has_code: bool,
    /// Where the phones can get the page. Never empty.
    pub sites: Vec<String>,
    is_relay: bool,
}

impl Host {
    /// Takes up the room that this tab had before a reload.
    pub fn resume() -> Option<Self> {
        storage::recall(STORED_AS).map(Self::new)
    }

    pub fn open() -> Option<Self> {
        let [high, low] = [getrandom::u64().ok()?, getrandom::u64().ok()?];
        let ledger = Ledger::new(format!("{high:016x}{low:016x}"));
        storage::keep(STORED_AS, &ledger);
        Some(Self::new(ledger))
    }

    fn new(ledger: Ledger) -> Self {
        let host = Self {
            summary: RwSignal::new(ledger.summary()),
            ledger: StoredValue::new(ledger),
            news: Trigger::new(),
            trouble: RwSignal::new(None),
            reach: RwSignal::new(None),
            network: RwSignal::new(0),
            is_inviting: RwSignal::new(false),
        };
        let revision = Memo::new(move |_| host.summary.read().revision);
        keep_in_touch(revision, async move |seen| host.exchange(seen).await, host.trouble);
        host
    }

    async fn exchange(self, seen: Option<Cursor>) -> Result<Option<Cursor>, Trouble> {
        let relay = storage::relay_address().ok_or(Trouble::CutOff)?;
        let (room, request) = self.with(|ledger| (ledger.room(), ledger.request(seen)));
        let address = format!("{relay}live/{room}/teacher");
        let reply: TeacherReply = post(&address, &request, seen.is_some()).await?;
        let reach = Some(Reach::new(relay, reply.has_code, reply.addresses));
        self.reach.maybe_update(|old| std::mem::replace(old, reach.clone()) != reach);
        if !reply.phones.is_empty() {
            self.tell(|ledger| ledger.hear(reply.phones));
        }
        Ok((!untrack(|| self.is_over())).then_some(reply.cursor))
    }

    pub fn with<T>(self, read: impl FnOnce(&Ledger) -> T) -> T {
        self.ledger.with_value(read)
    }

    /// Changes the ledger, and fires no [`news`](Self::news).
    pub fn change<T>(self, change: impl FnOnce(&mut Ledger) -> T) -> T {
        let result = change(&mut self.ledger.write_value());
        let summary = self.with(Ledger::summary);
        self.summary.maybe_update(|old| std::mem::replace(old, summary) != summary);
        self.with(|ledger| storage::keep(STORED_AS, ledger));
        result
    }

    pub fn tell(self, change: impl FnOnce(&mut Ledger)) {
        self.change(change);
        self.news.notify();
    }

    pub fn is_over(self) -> bool {
        self.summary.read().task == Task::Leave
    }

    pub fn is_in_trouble(self) -> bool {
        self.trouble.read().is_some() && !self.is_over()
    }

    pub fn problem(self) -> Option<Text> {
        let trouble = self.trouble.get().filter(|_| !self.is_over());
        let is_first_try = self.reach.read().is_none() && self.summary.read().joined == 0;
        let cut_off = if is_first_try { t!(msg::relay_silent) } else { t!(msg::teacher_cut_off) };
        let trouble = trouble.map(|trouble| trouble.words(cut_off));
        trouble.or_else(|| self.summary.read().is_link_full.then(|| t!(msg::link_full)))
    }

    /// `None` while another room on the relay holds it.
    pub fn code(self) -> Option<String> {
        let has_code = self.reach.read().as_ref().is_none_or(|reach| reach.has_code);
        has_code.then(|| spaced_code(&self.with(Ledger::room)))
    }

    pub fn invitation(self) -> Option<Invitation> {
        let Reach { sites, is_relay, .. } = self.reach.get()?;
        let site = sites.get(self.network.get()).or(sites.first())?;
        Some(Invitation::new(site, is_relay, &self.with(Ledger::room), Language::current()))
    }
}

impl Reach {
    /// Phones use the teacher's copy of the site if it names the relay, and they can reach it.
    fn new(relay: String, has_code: bool, addresses: Vec<String>) -> Self {
        let page = window().location().href().unwrap_or_default();
        let page = page.split(['?', '#']).next().unwrap_or_default();
        let is_shared = page.starts_with("http") && !is_own_computer(page);
        if is_shared && storage::relay_of_page().is_some() && !page.starts_with(&relay) {
            return Self { has_code, sites: vec![page.into()], is_relay: false };
        }
        let is_local = is_own_computer(&relay) && !addresses.is_empty();
        Self { has_code, sites: if is_local { addresses } else { vec![relay] }, is_relay: true }
    }
}
