//! The fields for the host and the number of doors.

use suckerbet::math::monty::{Door, HostName};

use super::hosts::portrait;
use super::table_fields::TableFields;
use crate::lesson::monty::hosts;
use crate::lesson::monty::setup::{
    BIAS, DOORS, TABLE, choose_host, read_doors, read_name, read_table,
};
use crate::text::messages::monty::hosts as msg;
use crate::ui::prelude::*;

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
                {portrait(Some(name))}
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
    /// The scene's keys that make sense only for a given number of doors.
    tied_to_doors: &'static [Key],
    /// The player's door, which decides the doors that a table speaks of.
    #[prop(into)]
    pick: Signal<Door>,
) -> impl IntoView {
    let visit = Visit::current();
    let name = reading(read_name);
    let q = reading(|link| link.chance(BIAS));
    let table = reading(read_table);
    let is = move |host: HostName| name.get() == Ok(host);
    let choose = move |host| visit.run_on(|link| choose_host(link, host, tied_to_doors));
    let range = 3..=Door::MAX as u64;
    view! {
        {host_choice(HostName::ALL, is, choose)}
        <Alert problem=problem_of(name) />
        <p class="hint">{move || name.get().map(hosts::name_and_rule).unwrap_or_default()}</p>
        <Show when=move || is(HostName::Biased) || q.read().is_err()>
            <ChanceField label=t!(msg::q) param=BIAS problem=problem_of(q) />
        </Show>
        <Show when=move || is(HostName::Custom) || table.read().is_err()>
            <TableFields param=Param::of(TABLE) pick />
            <Alert problem=problem_of(table) />
        </Show>
        <CountField label=t!(msg::doors) param=DOORS reading=reading(read_doors) slider=range />
    }
}
