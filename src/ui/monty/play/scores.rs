//! Staying beside switching: as shares of all games, as a table and as a chart.

use num_traits::Zero;
use suckerbet::math::monty::{Chances, HostName, Score};
use suckerbet::math::{Fraction, fraction, to_float};

use super::msg;
use crate::lesson::monty::doors::{STAY, SWITCH};
use crate::lesson::monty::hosts;
use crate::lesson::monty::play::{BULK_GAMES, Model};
use crate::ui::monty::hosts::badge;
use crate::ui::prelude::*;

struct Strategy {
    name: Text,
    /// The end of its results' names.
    key: &'static str,
    tone: Tone,
    wins: fn(&Score) -> u64,
    exact: fn(&Chances) -> &Fraction,
}

fn strategies() -> [Strategy; 2] {
    [
        Strategy {
            name: t!(msg::staying),
            key: "stay",
            tone: STAY,
            wins: |score| score.stay,
            exact: |chances| &chances.stay,
        },
        Strategy {
            name: t!(msg::switching),
            key: "switch",
            tone: SWITCH,
            wins: |score| score.switch,
            exact: |chances| &chances.switch,
        },
    ]
}

/// All of each host's games as one bar, exactly.
pub fn shares(models: &[&Model]) -> AnyView {
    let bar = |model: &&Model| {
        let parts = parts(model).into_iter().filter(|(_, _, size)| !size.is_zero());
        let (shares, keys): (Vec<_>, Vec<_>) = parts
            .map(|(name, tone, size)| {
                let key = view! { <li>{Text::join([name, short(&size)], " ").toned(tone)}</li> };
                (Share { tone, length: to_float(&size), label: Text::default() }, key)
            })
            .unzip();
        view! { <div class="split-up">{badge(model.host())} <ShareBar shares /> <ul>{keys}</ul></div> }
    };
    models.iter().map(bar).collect_view().into_any()
}

fn parts(model: &Model) -> [(Text, Tone, Fraction); 4] {
    let offered = model.offered.as_ref().map(|it| it.share.clone()).unwrap_or_default();
    let [stay, switch] = strategies().map(|Strategy { exact, .. }| {
        model.offered.as_ref().map(|it| exact(&it.chances) * &offered).unwrap_or_default()
    });
    let missed = &offered - &stay - &switch;
    let spoiled =
        if model.host() == HostName::Ignorant { t!(msg::car_shown) } else { t!(msg::no_offer) };
    [
        (t!(msg::staying), STAY, stay),
        (t!(msg::switching), SWITCH, switch),
        (t!(msg::missed), Tone::Ink, missed),
        (spoiled, Tone::Muted, fraction(1, 1) - offered),
    ]
}

/// The chances given a goat, beside those over all games.
pub fn table(model: &Model) -> AnyView {
    let row = |Strategy { name, key, tone, wins, exact }| {
        let cell = |kind: &str, chances: Option<&Chances>, score: Score| {
            let named = |value: &Fraction| chance(value).named(&format!("{kind}-{key}"), value);
            let exact = chances.map(exact).map_or("–".into(), named);
            let sample = t!(msg::wins, wins = wins(&score), games = score.games);
            view! { <td><b>{exact}</b> " " <span class="hint">{sample}</span></td> }
        };
        let given_goat = model.offered.as_ref().map(|offered| &offered.chances);
        view! {
            <tr>
                <th scope="row">{name.toned(tone)}</th>
                {cell("goat", given_goat, model.sample.offered_score())}
                {cell("always", Some(&model.overall), model.sample.score())}
            </tr>
        }
    };
    view! {
        <table class="data-table scores">
            <thead>
                <tr>
                    <th scope="col">{hosts::name(model.host())}</th>
                    <th scope="col">{t!(msg::given_goat)}</th>
                    <th scope="col">{t!(msg::overall)}</th>
                </tr>
            </thead>
            <tbody>{strategies().map(row)}</tbody>
        </table>
    }
    .into_any()
}

pub fn plot(model: &Model) -> Plot {
    let Score { games, stay, switch } = model.sample.score();
    let trace = model.sample.trace();
    let end = games as f64;
    let mut marks = Vec::new();
    for Strategy { name, tone, wins, exact, .. } in strategies() {
        let point = |score: &Score| (score.games as f64, wins(score) as f64 / score.games as f64);
        let level = to_float(exact(&model.overall));
        marks.push((tone, Mark::Dashed(vec![(1.0, level), (end, level)])));
        marks.push((tone, Mark::Line(trace.iter().map(point).collect())));
        marks.extend(trace.last().map(|last| (tone, Mark::Label(point(last), name))));
    }
    let x = if games < BULK_GAMES { Axis::counts(1.0, end) } else { Axis::logarithmic(1.0, end) };
    Plot {
        x: x.titled(t!(msg::overall)),
        y: Axis::shares(0.0, 1.0),
        marks,
        summary: t!(msg::many, games, stay, switch),
    }
}
