use leptos::prelude::*;
use suckerbet::input::Link;

use super::seed::{has_own_seed, with_own_seed};
use super::{Address, Mode};
use crate::lesson::handover::{handed_on, with_settings, without_settings};
use crate::lesson::record::State;
use crate::motion::drag::Pace;
use crate::text::Text;

/// What a key holds, which decides when it is cleared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Setting,
    Subject,
    Progress,
    PerStep,
    Work,
}

/// One stay in one scene: what the scene and the frame around it know of each other.
#[derive(Clone, Copy)]
pub struct Visit {
    address: Address,
    scene: &'static str,
    arrival: u32,
    /// The scene's own view of the link, which stops changing once the reader has moved on.
    link: Memo<Link>,
    /// Fires at each change of step. Leptos would not rerun a view that reads an unchanged memo of
    /// the step before it reads the step itself.
    stepped: Trigger,
    keys: StoredValue<Vec<(&'static str, Role)>>,
    /// This visit's entry in the record.
    kept: StoredValue<State>,
    /// Whether the reader has changed anything yet.
    is_touched: RwSignal<bool>,
    pace: RwSignal<Pace>,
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
            stepped: Trigger::new(),
            keys: StoredValue::new(Vec::new()),
            kept: StoredValue::new(kept),
            is_touched: RwSignal::new(false),
            pace: RwSignal::new(Pace::Still),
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

    pub fn is_touched(self) -> bool {
        self.is_touched.get()
    }

    /// How a slider is being dragged, if one is.
    pub fn pace(self) -> Pace {
        self.pace.get()
    }

    pub fn set_pace(self, pace: Pace) {
        self.pace.try_maybe_update(|old| (std::mem::replace(old, pace) != pace, ()));
    }

    /// Whether the reader asked for the figure without the questions.
    pub fn is_exploring(self) -> bool {
        self.link.read().get("explore").is_some_and(|value| value.eq_ignore_ascii_case("on"))
    }

    pub(super) fn track_step(self) {
        self.stepped.track();
    }

    pub(super) fn declare(self, key: &'static str, role: Role) {
        self.keys.write_value().push((key, role));
    }

    /// Changes several keys at once. Does nothing once the reader has moved on, so a late timer
    /// cannot touch the next scene.
    pub fn edit(self, edit: &dyn Fn(Link) -> Link) {
        if self.address.arrivals().get_untracked() != self.arrival {
            return;
        }
        let before = self.address.link().get_untracked();
        let after = edit(before.clone());
        if after.get("step") != before.get("step") {
            self.stepped.notify();
        }
        if after != before {
            self.address.rewrite(after);
            self.is_touched.set(true);
            self.remember();
        }
    }

    /// Sets a key, and clears whatever its role says that a change outdates.
    pub(super) fn set(self, key: &str, role: Role, value: Option<String>) {
        if self.address.arrivals().get_untracked() != self.arrival
            || self.address.link().read_untracked().get(key) == value.as_deref()
        {
            return;
        }
        match role {
            Role::Subject => self.wipe(),
            Role::Progress | Role::Work => self.undo.set(None),
            Role::Setting | Role::PerStep => {}
        }
        self.edit(&|mut link| {
            link.set(key, value.clone());
            link
        });
    }

    pub(super) fn set_step(self, name: Option<String>) {
        if self.address.arrivals().get_untracked() == self.arrival {
            self.undo.set(None);
        }
        self.edit(&|link| {
            let mut link = self.without(link, &[Role::PerStep]).without("explore");
            link.set("step", name.clone());
            link
        });
    }

    /// Shows the last step, and stays there as the inputs change.
    pub fn explore(self) {
        self.set_step(Some("last".into()));
        self.edit(&|link| link.with("explore", "on"));
    }

    /// Back to the first step, with the same inputs and every question open again.
    pub fn start_again(self) {
        self.undoably(|| {
            self.wipe();
            self.set_step(None);
        });
    }

    fn wipe(self) {
        let before = self.link.get_untracked();
        let wiped = self.without(before.clone(), &[Role::Progress, Role::PerStep]);
        let wiped = if untrack(|| self.is_exploring()) { wiped } else { wiped.without("step") };
        if wiped != before {
            let has_seed_to_renew = wiped.get("seed").is_some() && has_own_seed(&wiped);
            let wiped = if has_seed_to_renew { with_own_seed(wiped) } else { wiped };
            self.edit(&|_| wiped.clone());
            self.undo.set(Some(before));
        }
    }

    /// Runs `change`, and then offers to take it back.
    pub fn undoably(self, change: impl FnOnce()) {
        let before = self.link.get_untracked();
        change();
        if *self.link.read_untracked() != before {
            self.undo.set(Some(before));
        }
    }

    pub fn can_undo(self) -> bool {
        self.undo.read().is_some()
    }

    pub fn undo(self) {
        if let Some(before) = self.undo.try_update(Option::take).flatten() {
            self.edit(&|now| with_settings(&now, without_settings(before.clone())));
        }
    }

    fn without(self, link: Link, roles: &[Role]) -> Link {
        let keys = self.keys.get_value().into_iter().filter(|(_, role)| roles.contains(role));
        keys.fold(link, |link, (key, _)| link.without(key))
    }

    /// The link with the same inputs, but nothing played or revealed yet.
    pub fn link_from_start(self) -> Link {
        let link = self.link.get().without("step");
        let link = if has_own_seed(&link) { link.without("seed") } else { link };
        self.without(link.without("drawn"), &[Role::Progress, Role::PerStep, Role::Work])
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
