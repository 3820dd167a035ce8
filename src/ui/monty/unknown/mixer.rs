//! The sliders and the fields for the reader's hunch about the host.

use suckerbet::math::Probability;
use suckerbet::math::monty::HostName;

use super::msg;
use crate::lesson::monty::hosts;
use crate::lesson::monty::unknown::mix::{self, BIAS, HOSTS, read_bias, read_mix};
use crate::lesson::monty::unknown::{Unknown, weighing};
use crate::text::messages::common;
use crate::text::messages::monty::hosts as hosts_msg;
use crate::ui::monty::dial::percentage;
use crate::ui::monty::hosts::{badge, portrait};
use crate::ui::monty::table_fields::chance_input;
use crate::ui::prelude::*;

/// A slider for each host, and beside it his chance after the offer.
#[component]
pub fn Mixer(live: Live<Unknown>) -> impl IntoView {
    let visit = Visit::current();
    let row = move |name: HostName| {
        let text = reading(move |link| mix::text_of(link, name));
        let before = move || text.read().parse().ok().map(|it: Probability| percent(it.value()));
        let after = live.select(move |story, _| Some(weighing::posterior(story, name, percent)));
        let slide = move |value: u64| {
            visit.run_on(|link| mix::slide(link, name, value).unwrap_or_default())
        };
        view! {
            <tr>
                <th scope="row" title=hosts::rule(name)>{badge(name)}</th>
                <td>
                    <Slider label=t!(common::slider, label = hosts::name(name)) min=0 max=100
                        value=move || percentage(&text.read()) set=slide />
                </td>
                <td>{before}</td>
                <td><b>{move || after.get()}</b></td>
            </tr>
        }
    };
    view! {
        <table class="data-table mixer">
            <thead><tr><td /><th scope="col" colspan="2">{t!(msg::before)}</th><th scope="col">{t!(msg::after)}</th></tr></thead>
            <tbody>{HostName::READY_MADE.map(row)}</tbody>
        </table>
    }
}

#[component]
pub fn MixFields() -> impl IntoView {
    let visit = Visit::current();
    let param = Param::of(HOSTS);
    let field = move |name: HostName| {
        let type_in = Callback::new(move |(text,): (String,)| {
            visit.run_on(|link| mix::type_in(link, name, &text))
        });
        let text = reading(move |link| mix::text_of(link, name)).into();
        view! { <label>{portrait(Some(name))} {chance_input(hosts::name(name).into(), text, type_in)}</label> }
    };
    view! {
        <p class="hint">{t!(msg::before)}</p>
        <div class="host-chances">{HostName::READY_MADE.map(field)}</div>
        <Alert problem=reading(|link| read_bias(link).ok().and(read_mix(link).err())) />
        <Show when=move || param.is_set()>
            <Button label=t!(msg::example) press=move || param.clear() />
        </Show>
        <ChanceField label=t!(hosts_msg::q) param=BIAS problem=problem_of(reading(read_bias)) />
    }
}
