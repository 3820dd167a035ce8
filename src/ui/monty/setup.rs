//! The keys that say who the host is, how many doors there are, and what he was seen to do.

use suckerbet::math::Probability;
use suckerbet::math::monty::{self, Door, Doors, Host, HostName, MontyError};

use super::doors::{list, number};
use super::hosts;
use super::table_fields::TableFields;
use crate::lesson::messages::monty::hosts as msg;
use crate::ui::prelude::*;

/// Against door 1, he always makes an offer if the pick is right, and half the time if not.
const EXAMPLE_TABLE: &str = "1/2,1/2,0;0,1/2,1/2;1/2,0,1/2";

/// At the default of one half, the biased host would be the classic one.
pub const CLEAR_BIAS: &str = "9/10";

#[derive(Clone, Copy)]
pub struct Setup {
    host_key: Param,
    q_key: Param,
    table_key: Param,
    pub doors_key: Param,
    name: Reading<HostName>,
    q: Reading<Probability>,
    table: Reading<monty::Table>,
    doors: Reading<u64>,
}

impl Setup {
    pub fn new() -> Self {
        let (host_key, q_key) = (Param::new("host", "classic"), Param::new("q", "1/2"));
        let (table_key, doors_key) = (Param::new("table", EXAMPLE_TABLE), Param::new("doors", "3"));
        let name = host_key.read(|text| Ok(text.parse::<HostName>()?));
        let count = doors_key.count(3..=Door::MAX as u64);
        let doors = Memo::new(move |_| match count.get()? {
            4.. if name.get().is_ok_and(HostName::needs_three_doors) => {
                Err(MontyError::NeedsThreeDoors.into())
            }
            count => Ok(count),
        });
        let table = table_key.read(|text| Ok(text.parse::<monty::Table>()?));
        Self { host_key, q_key, table_key, doors_key, name, q: q_key.chance(), table, doors }
    }

    pub fn host(self) -> Option<Host> {
        let (q, table) = (self.q.get().ok()?, self.table.get().ok()?);
        Some(self.name.get().ok()?.host(&q).unwrap_or(Host::Custom(table)))
    }

    pub fn doors(self) -> Option<usize> {
        self.doors.get().ok().map(|doors| doors as usize)
    }

    fn is(self, name: HostName) -> bool {
        self.name.get() == Ok(name)
    }
}

/// The row of hosts, the chosen one's rule, and the fields that he needs.
#[component]
pub fn HostFields(
    setup: Setup,
    /// The player's door, which decides the doors that a table speaks of.
    #[prop(into)]
    pick: Signal<Door>,
    /// Runs when the host or his rule changes.
    #[prop(into)]
    changed: Callback<()>,
    /// Runs when a new host brings the game back to three doors.
    #[prop(into)]
    doors_changed: Callback<()>,
) -> impl IntoView {
    let choose = move |name: HostName| {
        if name.needs_three_doors() && setup.doors_key.is_set() {
            setup.doors_key.clear();
            doors_changed.run(());
        }
        if name == HostName::Biased && !setup.q_key.is_set() {
            setup.q_key.set(CLEAR_BIAS);
        }
        setup.host_key.set(name);
        changed.run(());
    };
    let option = move |name: HostName| {
        let chosen = move || setup.is(name).to_string();
        view! {
            <button type="button" title=hosts::name(name) aria-pressed=chosen on:click=move |_| choose(name)>
                {hosts::badge(name)}
            </button>
        }
    };
    let rule = move || {
        let rule = |name| t!(msg::introduction, name = hosts::name(name), rule = hosts::rule(name));
        setup.name.get().map(rule).unwrap_or_default()
    };
    view! {
        <div class="host-fields">
            <div class="host-choice" role="group" aria-label=t!(msg::host)>{HostName::ALL.map(option)}</div>
            <Alert problem=problem_of(setup.name) />
            <p class="host-rule">{rule}</p>
            <Show when=move || setup.is(HostName::Biased) || setup.q.read().is_err()>
                <ChanceField label=t!(msg::q) param=setup.q_key problem=problem_of(setup.q) changed />
            </Show>
            <Show when=move || setup.is(HostName::Custom) || setup.table.read().is_err()>
                <TableFields param=setup.table_key pick changed />
                <Alert problem=problem_of(setup.table) />
            </Show>
        </div>
    }
}

#[component]
pub fn DoorCountField(setup: Setup, #[prop(into)] changed: Callback<()>) -> impl IntoView {
    let range = 3..=Door::MAX as u64;
    view! { <CountField label=t!(msg::doors) param=setup.doors_key reading=setup.doors slider=range changed /> }
}

/// The keys `pick` and `opened`.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub pick_key: Param,
    pub opened_key: Param,
    pub pick: Reading<Door>,
    pub opened: Reading<Doors>,
}

impl Sighting {
    pub fn new(doors: Signal<usize>) -> Self {
        let (pick_key, opened_key) = (Param::new("pick", "1"), Param::new("opened", ""));
        let within = move |read: Result<Doors, MontyError>| match read {
            Ok(read) if Doors::first(doors.get()).contains(read) => Ok(read),
            Ok(_) | Err(MontyError::NoSuchDoor { .. }) => {
                Err(MontyError::NoSuchDoor { doors: doors.get() })
            }
            Err(error) => Err(error),
        };
        let pick = pick_key.read(move |text| {
            let pick = text.parse::<Door>();
            within(pick.clone().map(Doors::from))?;
            Ok(pick?)
        });
        let opened = opened_key.read(move |text| {
            if !text.trim().is_empty() {
                return Ok(within(text.parse())?);
            }
            let others = Doors::first(doors.get()).except(pick.get().unwrap_or(Door::FIRST));
            Ok(others.iter().skip(1).collect())
        });
        Self { pick_key, opened_key, pick, opened }
    }

    pub fn get(self) -> Option<(Door, Doors)> {
        self.pick.get().ok().zip(self.opened.get().ok())
    }
}

#[component]
pub fn SightingFields(sighting: Sighting) -> impl IntoView {
    let Sighting { pick_key, opened_key, pick, opened } = sighting;
    view! {
        <Field label=t!(msg::pick) param=pick_key problem=problem_of(pick)
            read_as=move || pick.get().map(number).unwrap_or_default() />
        <Field label=t!(msg::opened) param=opened_key problem=problem_of(opened)
            read_as=move || opened.get().map(list).unwrap_or_default() />
    }
}
