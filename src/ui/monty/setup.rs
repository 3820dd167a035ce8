//! The keys that say who the host is and how many doors there are.

use suckerbet::math::Probability;
use suckerbet::math::monty::{self, Door, Host, HostName, MontyError};

use super::dial::Dial;
use super::hosts;
use super::table_fields::TableFields;
use crate::text::messages::monty::{doors as doors_msg, hosts as msg};
use crate::ui::prelude::*;

/// Against door 1, he always makes an offer if the pick is right, and half the time if not.
const EXAMPLE_TABLE: &str = "1/2,1/2,0;0,1/2,1/2;1/2,0,1/2";

/// At the default of one half, the biased host would be the classic one.
pub const CLEAR_BIAS: &str = "9/10";

#[derive(Clone, Copy)]
pub struct Setup {
    visit: Visit,
    host_key: Param,
    q_key: Param,
    table_key: Param,
    doors_key: Param,
    /// The scene's keys that make sense only for a given number of doors.
    tied_to_doors: StoredValue<Vec<Param>>,
    name: Reading<HostName>,
    q: Reading<Probability>,
    table: Reading<monty::Table>,
    doors: Reading<u64>,
}

impl Setup {
    pub fn new() -> Self {
        let host_key = Param::subject("host", "classic");
        let q_key = Param::new("q", "1/2");
        let table_key = Param::subject("table", EXAMPLE_TABLE);
        let doors_key = Param::subject("doors", "3");
        let name = host_key.read(|text| Ok(text.parse::<HostName>()?));
        let count = doors_key.count(3..=Door::MAX as u64);
        let doors = Memo::new(move |_| match count.get()? {
            4.. if name.get().is_ok_and(HostName::needs_three_doors) => {
                Err(MontyError::NeedsThreeDoors.into())
            }
            count => Ok(count),
        });
        Self {
            visit: Visit::current(),
            host_key,
            q_key,
            table_key,
            doors_key,
            tied_to_doors: StoredValue::new(Vec::new()),
            name,
            q: q_key.chance(),
            table: table_key.read(|text| Ok(text.parse::<monty::Table>()?)),
            doors,
        }
    }

    /// These keys are cleared when a new host brings the game back to three doors.
    pub fn tie_to_doors(self, keys: impl IntoIterator<Item = Param>) {
        self.tied_to_doors.write_value().extend(keys);
    }

    pub fn host(self) -> Option<Host> {
        self.host_named(self.name.get().ok()?)
    }

    /// Any host, with the link's bias or table.
    pub fn host_named(self, name: HostName) -> Option<Host> {
        let q = self.q.get().ok()?;
        let table = self.table.get().ok()?;
        Some(name.host(&q).unwrap_or(Host::Custom(table)))
    }

    pub fn doors(self) -> Option<usize> {
        self.doors.get().ok().map(|doors| doors as usize)
    }

    pub fn is(self, name: HostName) -> bool {
        self.name.get() == Ok(name)
    }

    pub fn problem(self) -> Option<Text> {
        let host = self.name.get().err().or(self.q.get().err()).or(self.table.get().err());
        host.or(self.doors.get().err())
    }

    /// A `guest` is a host who is on screen in place of the link's.
    pub fn summary(self, guest: Option<HostName>) -> Text {
        let name = guest.or(self.name.get().ok());
        let host = name.map(|name| t!(msg::summary, name = hosts::name(name)));
        let q = self.q.get().ok().filter(|_| name == Some(HostName::Biased));
        let q = q.map(|q| t!(msg::bias, q = q.to_string()));
        let doors = self.doors.get().map(|count| t!(doors_msg::counted, count));
        Text::dotted([host.unwrap_or_default(), q.unwrap_or_default(), doors.unwrap_or_default()])
    }

    /// A table speaks of the doors that were not picked, so its rows move with the pick.
    pub fn follow_pick(self, from: Door, to: Door) {
        if let Some(Host::Custom(table)) = self.host() {
            self.table_key.set(table.following(from, to));
        }
    }

    fn choose(self, name: HostName) {
        self.visit.undoably(|| {
            if name.needs_three_doors() && self.doors_key.is_set() {
                self.doors_key.clear();
                self.tied_to_doors.get_value().into_iter().for_each(Param::clear);
            }
            if name == HostName::Biased && !self.is(name) && !self.q_key.is_set() {
                self.q_key.set(CLEAR_BIAS);
            }
            if !self.is(name) {
                self.host_key.set(name);
            }
        });
    }
}

/// The hosts' faces, to choose from.
pub fn host_choice(
    names: impl IntoIterator<Item = HostName>,
    is_chosen: impl Fn(HostName) -> bool + Copy + Send + Sync + 'static,
    choose: impl Fn(HostName) + Copy + Send + Sync + 'static,
) -> AnyView {
    let option = move |name: HostName| {
        view! {
            <button type="button" title=hosts::name(name) aria-label=hosts::name(name)
                aria-pressed=move || is_chosen(name).to_string() on:click=move |_| choose(name)>
                {hosts::portrait(Some(name))}
            </button>
        }
    };
    let options = names.into_iter().map(option).collect_view();
    view! { <div class="host-choice" role="group" aria-label=t!(msg::host)>{options}</div> }
        .into_any()
}

/// The hosts, the chosen one's rule, the fields that he needs, and the number of doors.
#[component]
pub fn SetupFields(
    setup: Setup,
    /// The player's door, which decides the doors that a table speaks of.
    #[prop(into)]
    pick: Signal<Door>,
) -> impl IntoView {
    let rule = move || {
        let rule = |name| t!(msg::introduction, name = hosts::name(name), rule = hosts::rule(name));
        setup.name.get().map(rule).unwrap_or_default()
    };
    let range = 3..=Door::MAX as u64;
    view! {
        {host_choice(HostName::ALL, move |name| setup.is(name), move |name| setup.choose(name))}
        <Alert problem=problem_of(setup.name) />
        <p class="hint">{rule}</p>
        <Show when=move || setup.is(HostName::Biased) || setup.q.read().is_err()>
            <ChanceField label=t!(msg::q) param=setup.q_key problem=problem_of(setup.q) />
        </Show>
        <Show when=move || setup.is(HostName::Custom) || setup.table.read().is_err()>
            <TableFields param=setup.table_key pick />
            <Alert problem=problem_of(setup.table) />
        </Show>
        <CountField label=t!(msg::doors) param=setup.doors_key reading=setup.doors slider=range />
    }
}

/// The biased host's `q`, beside a figure.
#[component]
pub fn BiasSlider(setup: Setup) -> impl IntoView {
    view! {
        <Show when=move || setup.is(HostName::Biased)>
            <Dial label=t!(msg::q) param=setup.q_key />
        </Show>
    }
}
