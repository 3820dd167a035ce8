use leptos::prelude::*;
use suckerbet::input::Link;

use super::{Address, Mode, Steps, WantedJobs};
use crate::lesson::act::{Act, Errand};
use crate::lesson::editor::{Editor, Undo, with_own_seed};
use crate::lesson::handover::{handed_on, with_settings, without_settings};
use crate::lesson::key::{Key, SEED, STEP};
use crate::lesson::reader::{Reader, is_on};
use crate::lesson::record::State;
use crate::lesson::work::{Known, Request};
use crate::text::Text;
use crate::ui::browser::now;

/// One stay in one scene: what the scene and the frame around it know of each other.
#[derive(Clone, Copy)]
pub struct Visit {
    address: Address,
    scene: &'static str,
    arrival: u32,
    /// The scene's own view of the link, which stops changing once the reader has moved on.
    link: Memo<Link>,
    /// These fire at each edit, and at each change of step. Leptos would not rerun a view that reads
    /// an unchanged memo of a value before it reads the value itself.
    changed: Trigger,
    stepped: Trigger,
    keys: StoredValue<&'static [Key]>,
    steps: StoredValue<Option<Steps>>,
    jobs: WantedJobs,
    listeners: StoredValue<Vec<(Errand, Callback<()>)>>,
    /// Sees each act first, and says whether it may run.
    guard: StoredValue<Option<Callback<Act, bool>>>,
    /// This visit's entry in the record.
    kept: StoredValue<State>,
    /// Whether the reader has changed anything yet.
    is_touched: RwSignal<bool>,
    is_dragging: RwSignal<bool>,
    has_skipped_story: RwSignal<bool>,
    /// The link before the latest wipe.
    undo: RwSignal<Option<Link>>,
    notices: RwSignal<Vec<Signal<Option<Text>>>>,
}

impl Visit {
    pub fn provide(address: Address, scene: &'static str) -> Self {
        let arrival = address.arrivals().get_untracked();
        let link = Memo::new(move |last: Option<&Link>| match last {
            Some(last) if address.arrivals().get() != arrival => last.clone(),
            _ => address.link().get(),
        });
        let own = own_keys(&link.read_untracked(), scene);
        let record = address.memory().read();
        let kept = record.states_of(scene).find(|state| state.link == own).cloned();
        let kept = kept.unwrap_or_else(|| State { given: handed_on(&own, scene), link: own });
        let visit = Self {
            address,
            scene,
            arrival,
            link,
            changed: Trigger::new(),
            stepped: Trigger::new(),
            keys: StoredValue::new(&[]),
            steps: StoredValue::new(None),
            jobs: WantedJobs::new(Known::new(record.guesses().to_vec())),
            listeners: StoredValue::new(Vec::new()),
            guard: StoredValue::new(None),
            kept: StoredValue::new(kept),
            is_touched: RwSignal::new(false),
            is_dragging: RwSignal::new(false),
            has_skipped_story: RwSignal::new(false),
            undo: RwSignal::new(None),
            notices: RwSignal::new(Vec::new()),
        };
        provide_context(visit);
        visit
    }

    pub fn current() -> Self {
        expect_context()
    }

    pub fn link(self) -> Memo<Link> {
        self.link
    }

    pub fn mode(self) -> Mode {
        self.address.mode()
    }

    pub fn jobs(self) -> WantedJobs {
        self.jobs
    }

    pub fn is_touched(self) -> bool {
        self.is_touched.get()
    }

    /// Whether a slider is in motion. A figure may then draw roughly, if it is exact at rest.
    pub fn is_dragging(self) -> bool {
        self.is_dragging.get()
    }

    pub fn set_dragging(self, is_dragging: bool) {
        if self.is_dragging.try_get_untracked() == Some(!is_dragging) && self.is_here() {
            self.is_dragging.set(is_dragging);
            self.remember();
        }
    }

    /// Whether the reader asked for the figure without the questions.
    pub fn is_exploring(self) -> bool {
        is_on(&self.link.read(), "explore")
    }

    /// Whether the reader tried a new subject at the last step, and may want it explained.
    pub fn has_skipped_story(self) -> bool {
        self.has_skipped_story.get()
    }

    pub(super) fn track_change(self) {
        self.changed.track();
        self.jobs.track();
    }

    pub(super) fn track_step(self) {
        self.stepped.track();
    }

    pub(super) fn declare(self, keys: &'static [Key]) {
        self.keys.set_value(keys);
        let link = self.link.get_untracked();
        if keys.contains(&SEED) && link.get(SEED.name).is_none() {
            // Not an edit: this is no work of the reader's, to be remembered.
            self.address.rewrite(with_own_seed(link, fresh_seed()));
        }
    }

    pub(super) fn follow(self, steps: Steps) {
        self.steps.set_value(Some(steps));
    }

    /// Reads the link, and also gives the reader's notices and the jobs that it lacked.
    pub(super) fn read<T>(self, read: impl FnOnce(&Reader) -> T) -> (T, Vec<Text>, Vec<Request>) {
        let (link, known) = (self.link.get(), self.jobs.known());
        let reader = Reader::new(&link, &known);
        let value = read(&reader);
        let (notices, requests) = reader.finish();
        (value, notices, requests)
    }

    /// What the link says now. Unlike a [`reading`](super::reading), it does not follow the link.
    pub fn read_once<T>(self, read: impl FnOnce(&Reader) -> T) -> T {
        untrack(|| self.read(read).0)
    }

    /// False once the reader has moved on, so that a late timer cannot touch the next scene.
    fn is_here(self) -> bool {
        self.address.arrivals().try_get_untracked() == Some(self.arrival)
    }

    fn with_editor<T>(self, edit: impl FnOnce(Editor) -> T) -> T {
        let script = untrack(|| self.steps.get_value()?.script());
        let keys = self.keys.get_value();
        untrack(|| edit(Editor { keys, script: script.as_deref(), fresh_seed: fresh_seed() }))
    }

    /// Every button and field comes through here.
    pub fn run(self, act: Act) {
        let is_stopped = |guard: Callback<Act, bool>| !guard.run(act.clone());
        if !self.is_here() || self.guard.get_value().is_some_and(is_stopped) {
            return;
        }
        let before = self.address.link().get_untracked();
        let (edited, guesses) = self.with_editor(|editor| {
            (editor.apply(&before, &act), editor.script.map(|script| script.guesses_in(&act)))
        });
        if let Some(guesses) = guesses.filter(|guesses| !guesses.is_empty()) {
            let memory = self.address.memory();
            memory.change(|record| guesses.into_iter().for_each(|it| record.note_guess(it)));
        }
        if edited.has_skipped_story || edited.link.get(STEP.name) != before.get(STEP.name) {
            self.has_skipped_story.set(edited.has_skipped_story);
        }
        match edited.undo {
            Undo::Offer => self.undo.set(Some(before)),
            Undo::Withdraw if self.undo.read_untracked().is_some() => self.undo.set(None),
            Undo::Withdraw | Undo::Keep => {}
        }
        self.show(edited.link);
        edited.errands.into_iter().for_each(|errand| self.run_errand(errand));
    }

    /// Runs an act that depends on the link as it is now.
    pub fn run_on(self, act: impl FnOnce(&Reader) -> Act) {
        self.run(untrack(|| self.read(act).0));
    }

    /// From now on, only the acts that `admits` lets through are run.
    pub fn guard(self, admits: impl Fn(Act) -> bool + Send + Sync + 'static) {
        self.guard.set_value(Some(Callback::new(admits)));
    }

    /// Shows a link that is no work of the reader's. False if it was on screen already.
    pub fn mirror(self, link: Link) -> bool {
        let before = self.address.link().get_untracked();
        if link == before {
            return false;
        }
        if link.get(STEP.name) != before.get(STEP.name) {
            self.stepped.notify();
        }
        self.address.rewrite(link);
        self.changed.notify();
        true
    }

    fn show(self, link: Link) {
        if !self.mirror(link) {
            return;
        }
        self.is_touched.maybe_update(|is_touched| !std::mem::replace(is_touched, true));
        if !self.is_dragging.get_untracked() {
            self.remember();
        }
    }

    pub fn run_errand(self, errand: Errand) {
        match errand {
            Errand::Print => _ = window().print(),
            Errand::Hurry | Errand::Named(_) => {
                let listeners = self.listeners.try_get_value().unwrap_or_default();
                listeners.into_iter().filter(|it| it.0 == errand).for_each(|it| it.1.run(()));
            }
        }
    }

    /// Lets the scene's view see to an errand.
    pub fn on(self, errand: Errand, listener: impl Fn() + Send + Sync + 'static) {
        self.listeners.write_value().push((errand, Callback::new(move |()| listener())));
    }

    pub fn can_undo(self) -> bool {
        self.undo.read().is_some()
    }

    pub fn undo(self) {
        if let Some(before) = self.undo.try_update(Option::take).flatten() {
            self.has_skipped_story.set(false);
            self.show(with_settings(&self.link.get_untracked(), without_settings(before)));
        }
    }

    /// The link with the same inputs, but nothing played or revealed yet.
    pub fn link_from_start(self) -> Link {
        let link = self.link.get();
        self.with_editor(|editor| editor.link_from_start(&link))
    }

    /// Puts the scene, as it stands, into the record.
    pub fn remember(self) {
        let link = own_keys(&self.link.read_untracked(), self.scene);
        // One link past the limit would make the whole record unreadable.
        if link.to_string().parse::<Link>().is_ok() {
            let before = self.kept.get_value();
            let state = State { link, given: before.given };
            self.address.memory().change(|record| record.keep(&before.link, state.clone()));
            self.kept.set_value(state);
        }
    }

    /// The latest state of this scene, if it is not the one on screen.
    pub fn other_state(self) -> Option<Link> {
        let own = self.kept.get_value().link;
        let record = self.address.memory().read();
        record.states_of(self.scene).map(|state| state.link.clone()).find(|link| *link != own)
    }

    /// Whether the link on screen is the scene's latest state.
    pub fn is_latest(self) -> bool {
        let record = self.address.memory().read();
        record.states_of(self.scene).next().is_none_or(|state| *state == self.kept.get_value())
    }

    pub fn add_notice(self, notice: Signal<Option<Text>>) {
        self.notices.write().push(notice);
    }

    /// What is wrong with the keys that have no field of their own.
    pub fn notices(self) -> Vec<Text> {
        self.notices.read().iter().filter_map(|notice| notice.try_get().flatten()).collect()
    }
}

/// The link without its settings, and under its scene's full path.
fn own_keys(link: &Link, scene: &str) -> Link {
    without_settings(link.pairs().fold(Link::to(scene), |own, (key, value)| own.with(key, value)))
}

/// Six digits: short enough to read out, or to keep a QR code coarse.
fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| (now() * 1000.0) as u64) % 900_000 + 100_000
}
