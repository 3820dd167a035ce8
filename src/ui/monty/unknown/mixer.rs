//! The reader's hunch about the host: its keys, its sliders and its fields.

use num_traits::Zero;
use suckerbet::math::monty::{Host, HostName, Mix, MontyError};
use suckerbet::math::{Probability, fraction};

use super::{Model, msg, verdicts};
use crate::text::messages::common;
use crate::text::messages::monty::hosts as hosts_msg;
use crate::ui::monty::dial::percentage;
use crate::ui::monty::hosts;
use crate::ui::monty::setup::CLEAR_BIAS;
use crate::ui::monty::table_fields::chance_input;
use crate::ui::prelude::*;

/// The tempting average and the right update give opposite advice here.
const EXAMPLE: &str = "classic:3/5,devil:2/5";

/// The keys `hosts` and `q`.
#[derive(Clone, Copy)]
pub struct MixKey {
    param: Param,
    q_key: Param,
    /// `None` unless the link gives it.
    q: Reading<Option<Probability>>,
}

impl MixKey {
    pub fn new() -> Self {
        let q_key = Param::new("q", "");
        let q = q_key.read(|text| match text.trim() {
            "" => Ok(None),
            _ => text.parse().map(Some).map_err(chance_problem),
        });
        Self { param: Param::new("hosts", EXAMPLE), q_key, q }
    }

    fn q(self) -> Option<Probability> {
        Some(self.q.get().ok()?.unwrap_or_else(Probability::half))
    }

    fn read(self) -> Option<Result<Mix, MontyError>> {
        Some(Mix::read(&self.param.text(), &self.q()?))
    }

    pub fn get(self) -> Option<Mix> {
        self.read()?.ok()
    }

    /// All five hosts. Unless the link gives his bias, the biased one can be told from the classic.
    pub fn everyone(self) -> Option<Mix> {
        Some(Mix::everyone(&self.q.get().ok()?.or_else(|| CLEAR_BIAS.parse().ok())?))
    }

    pub fn problem(self) -> Option<Text> {
        self.q.get().err().or_else(|| self.read()?.err().map(Text::from))
    }

    pub fn summary(self) -> Text {
        match self.get() {
            Some(mix) if mix.hosts().len() <= 2 => describe(&mix),
            _ => t!(msg::own_hunch),
        }
    }

    pub fn bias_summary(self) -> Text {
        let q = self.q.get().ok().flatten();
        q.map(|q| t!(hosts_msg::bias, q = q.to_string())).unwrap_or_default()
    }

    /// A host's place in the link's list, and the text of his chance.
    fn item(self, name: HostName) -> Option<(usize, String)> {
        self.param.items().iter().enumerate().find_map(|(place, item)| {
            let (listed, chance) = item.split_once(':')?;
            (listed.parse() == Ok(name)).then(|| (place, chance.to_owned()))
        })
    }

    fn text_of(self, name: HostName) -> String {
        self.item(name).map_or("0".into(), |(_, text)| text)
    }

    /// Typing changes one host's chance, and leaves the total to the reader.
    fn type_in(self, name: HostName, text: &str) {
        let place = self.item(name).map_or(self.param.items().len(), |(place, _)| place);
        self.param.item(place).set(format!("{name}:{text}"));
    }

    /// A slider keeps the total at 1.
    fn slide(self, name: HostName, percentage: u64) -> Option<()> {
        let spare = if name == HostName::Classic { Host::Devil } else { Host::Classic };
        let chance = fraction(percentage, 100).try_into().ok()?;
        self.param.set(self.get()?.with_chance(&name.host(&self.q()?)?, &chance, &spare));
        Some(())
    }
}

/// "Classic 60%, Devil 40%".
pub fn describe(mix: &Mix) -> Text {
    let hosts = mix.hosts().iter().zip(mix.chances()).filter(|(_, chance)| !chance.is_zero());
    let hosts =
        hosts.map(|(host, chance)| Text::join([hosts::name(host.name()), percent(chance)], " "));
    Text::join(hosts, ", ")
}

/// A slider for each host, and beside it his chance after the offer.
#[component]
pub(super) fn Mixer(mix: MixKey, model: Signal<Option<Model>>) -> impl IntoView {
    let row = move |name: HostName| {
        let before =
            move || mix.text_of(name).parse().ok().map(|it: Probability| percent(it.value()));
        let after =
            move || model.read().as_ref().map(|model| verdicts::posterior(model, name, percent));
        view! {
            <tr>
                <th scope="row" title=hosts::rule(name)>{hosts::badge(name)}</th>
                <td>
                    <Slider label=t!(common::slider, label = hosts::name(name)) min=0 max=100
                        value=move || percentage(&mix.text_of(name)) set=move |value: u64| _ = mix.slide(name, value) />
                </td>
                <td>{before}</td>
                <td><b>{after}</b></td>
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
pub fn MixFields(mix: MixKey) -> impl IntoView {
    let field = move |name: HostName| {
        let type_in = Callback::new(move |(text,): (String,)| mix.type_in(name, &text));
        let text = Signal::derive(move || mix.text_of(name));
        view! { <label>{hosts::portrait(Some(name))} {chance_input(hosts::name(name).into(), text, type_in)}</label> }
    };
    view! {
        <p class="hint">{t!(msg::before)}</p>
        <div class="host-chances">{HostName::READY_MADE.map(field)}</div>
        <Alert problem=move || mix.read()?.err().map(Text::from) />
        <Show when=move || mix.param.is_set()>
            <Button label=t!(msg::example) press=move || mix.param.clear() />
        </Show>
        <ChanceField label=t!(hosts_msg::q) param=mix.q_key problem=problem_of(mix.q) />
    }
}
