//! A slider for each host, and beside it what the offer says about him.

use suckerbet::math::monty::{Host, HostName, Mix, MixUpdate, MontyError};
use suckerbet::math::{Probability, fraction, to_float};

use super::suspects::bar;
use super::{AVERAGE_STEP, LIKELIHOOD_STEP, UPDATE_STEP};
use crate::lesson::messages::common;
use crate::lesson::messages::monty::unknown as msg;
use crate::ui::monty::hosts;
use crate::ui::monty::table_fields::chance_input;
use crate::ui::prelude::*;

/// The tempting average and the right update give opposite advice here.
const EXAMPLE: &str = "classic:3/5,devil:2/5";

/// The keys `hosts` and `q`.
#[derive(Clone, Copy)]
pub struct MixKey {
    pub param: Param,
    pub q_key: Param,
    pub q: Reading<Probability>,
}

impl MixKey {
    pub fn new() -> Self {
        let q_key = Param::new("q", "1/2");
        Self { param: Param::new("hosts", EXAMPLE), q_key, q: q_key.chance() }
    }

    fn read(self) -> Option<Result<Mix, MontyError>> {
        Some(Mix::read(&self.param.text(), &self.q.get().ok()?))
    }

    pub fn get(self) -> Option<Mix> {
        self.read()?.ok()
    }

    pub fn problem(self) -> Option<Text> {
        self.read()?.err().map(Text::from)
    }

    /// A host's place in the link's list, and the text of his chance.
    fn item(self, name: HostName) -> Option<(usize, String)> {
        self.param.items().iter().enumerate().find_map(|(place, item)| {
            let (listed, chance) = item.split_once(':')?;
            (listed.parse() == Ok(name)).then(|| (place, chance.to_owned()))
        })
    }

    /// Typing changes one host's chance, and leaves the total to the student.
    fn type_in(self, name: HostName, text: &str) {
        let place = self.item(name).map_or(self.param.items().len(), |(place, _)| place);
        self.param.item(place).set(format!("{name}:{text}"));
    }

    /// A slider keeps the total at 1, starting afresh if it was not.
    fn slide(self, name: HostName, percentage: u64) -> Option<()> {
        let q = self.q.get().ok()?;
        let mix = self.get().or_else(|| Mix::read(EXAMPLE, &q).ok())?;
        let spare = if name == HostName::Classic { Host::Devil } else { Host::Classic };
        let chance = fraction(percentage, 100).try_into().ok()?;
        self.param.set(mix.with_chance(&name.host(&q)?, &chance, &spare));
        Some(())
    }
}

/// A host's three results, as far as the script has come.
fn results(name: HostName, mix: &Mix, update: &MixUpdate, step: usize) -> Option<[AnyView; 3]> {
    let place = mix.hosts().iter().position(|host| host.name() == name)?;
    let (row, answer) = (update.hosts.rows.get(place)?, update.answers.get(place)?);
    let posterior = Text::from(&row.posterior).named(&format!("host:{name}"), &row.posterior);
    let results = [
        (AVERAGE_STEP, answer.as_ref().map_or("–".into(), Text::from).into_any()),
        (LIKELIHOOD_STEP, Text::from(&row.likelihood).into_any()),
        (UPDATE_STEP, bar(&row.posterior, posterior)),
    ];
    Some(results.map(|(from, result)| {
        if step >= from { result } else { Text::from("?").classed("hint").into_any() }
    }))
}

#[component]
pub fn Mixer(mix: MixKey, update: Signal<Option<MixUpdate>>, script: Script) -> impl IntoView {
    let row = move |name: HostName| {
        let text = Signal::derive(move || mix.item(name).map_or("0".into(), |(_, text)| text));
        let percentage = move || {
            text.read()
                .parse::<Probability>()
                .map_or(0, |chance| (to_float(chance.value()) * 100.0).round() as u64)
        };
        let type_in = Callback::new(move |(text,): (String,)| mix.type_in(name, &text));
        let input = chance_input(hosts::name(name).into(), text, type_in);
        let cells = move || {
            let results = mix
                .get()
                .zip(update.get())
                .and_then(|(mix, update)| results(name, &mix, &update, script.step()));
            results
                .unwrap_or_else(|| [(); 3].map(IntoAny::into_any))
                .map(|result| view! { <td>{result}</td> })
        };
        view! {
            <tr>
                <th scope="row" title=hosts::rule(name)>{hosts::badge(name)}</th>
                <td>
                    <div class="weight">
                        <Slider label=t!(common::slider, label = hosts::name(name)) min=0 max=100 value=percentage
                            set=move |percentage: u64| _ = mix.slide(name, percentage) />
                        {input}
                    </div>
                </td>
                {cells}
            </tr>
        }
    };
    view! {
        <table class="monty-table mixer">
            <thead><tr>{headings().map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{HostName::READY_MADE.map(row)}</tbody>
        </table>
    }
}

pub fn headings() -> [Text; 5] {
    [
        t!(msg::column_host),
        t!(msg::column_before),
        t!(msg::column_answer),
        t!(msg::column_likelihood),
        t!(msg::column_after),
    ]
}
