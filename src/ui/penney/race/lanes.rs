//! A lane for each word: its exact chance, its share of the games played, and its mean wait.

use suckerbet::math::to_float;

use super::{Act, Model, msg, name};
use crate::ui::penney::bars::css_share;
use crate::ui::prelude::*;

const ROOMY_LANES: usize = 4;
/// A longer word is set small, and may break across lines.
const UNBROKEN_LETTERS: usize = 11;

pub fn view(model: Model) -> AnyView {
    // Written once for each answer, since the bars are redrawn at every toss.
    let texts = Memo::new(move |_| {
        let (answer, is_revealed) = (model.solution.get()?, model.act.get() > Act::Guess);
        let result = |text: Text, name: String, value| {
            if is_revealed { text.named(&name, value) } else { "?".into() }
        };
        let lane = |(player, (win, wait))| {
            let [win_name, wait_name] =
                ["win", "wait"].map(|kind| format!("{kind}:{}", player + 1));
            let exact = if is_revealed { to_float(win) } else { 0.0 };
            (
                [
                    name(&answer.job, player),
                    result(chance(win), win_name, win),
                    result(Text::from(wait), wait_name, wait),
                ],
                exact,
            )
        };
        let lanes: Vec<_> =
            answer.output.chances.iter().zip(&answer.output.waits).enumerate().map(lane).collect();
        let length = &answer.output.length;
        let about = (is_revealed && !length.is_integer() && length.numer().bits() < 20)
            .then(|| decimal(length, 3));
        Some((
            lanes,
            Text::join(
                [result(length.into(), "length".into(), length)].into_iter().chain(about),
                " ≈ ",
            ),
        ))
    });
    let wins = Memo::new(move |_| model.dealer.wins());
    let track = move |player: usize, exact: f64| {
        let won = move || wins.read().get(player).copied().unwrap_or(0);
        let played = move || wins.read().iter().sum::<u64>();
        view! {
            <span class="track">
                <span class="sample" style=move || format!("width:{}", css_share(won() as f64 / played().max(1) as f64)) />
                <span class="theory" hidden=exact == 0.0 style=format!("width:{}", css_share(exact)) />
            </span>
            <span class="won">{move || (played() > 0).then(won)}</span>
        }
    };
    let draw = move || {
        let (lanes, length) = texts.get()?;
        let lane = |(player, ([word, win, wait], exact)): (usize, ([Text; 3], f64))| {
            view! {
                <tr class=Tone::Player(player).class()>
                    <th scope="row">{word}</th>
                    <td class="lane"><div>{track(player, exact)}</div></td>
                    <td>{win}</td>
                    <td>{wait}</td>
                </tr>
            }
        };
        let is_crowded = lanes.len() > ROOMY_LANES;
        let is_long =
            lanes.iter().any(|([word, ..], _)| word.plain().chars().count() > UNBROKEN_LETTERS);
        let headings = [t!(msg::word), t!(msg::won), t!(msg::chance), t!(msg::wait)];
        Some(view! {
            <table class="lanes" class:crowded=is_crowded class:long=is_long>
                <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
                <tbody>{lanes.into_iter().enumerate().map(lane).collect_view()}</tbody>
            </table>
            <p class="mean-length">{t!(msg::length, length)}</p>
        })
    };
    draw.into_any()
}

pub fn table(model: Model) -> Option<Table> {
    let (answer, wins) = (model.solution.get()?, model.dealer.wins());
    let row = |player: usize| {
        let [chance, wait] = [&answer.output.chances, &answer.output.waits]
            .map(|all| Cell::Exact(all[player].clone()));
        vec![
            Cell::Words(name(&answer.job, player)),
            chance,
            wait,
            Cell::Count(wins.get(player).copied().unwrap_or(0)),
        ]
    };
    let columns = vec![t!(msg::word), t!(msg::chance), t!(msg::wait), t!(msg::won)];
    Some(Table { columns, rows: (0..answer.job.words().len()).map(row).collect() })
}
