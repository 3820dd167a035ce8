//! The score beside the exact answer, and how far the run has come.

use suckerbet::math::{Fraction, to_float};

use super::run::Run;
use crate::lesson::penney::simulate::sample::Sample;
use crate::lesson::penney::simulate::wording::{pace, significant};
use crate::text::messages::penney::simulate as msg;
use crate::ui::prelude::*;

/// Enough digits that the last one or two are still moving after so many games.
fn digits(games: u64) -> u32 {
    3 + games.max(1).ilog10() / 2
}

/// A percentage that shows 100% only for a certainty.
fn fine_percent(value: &Fraction, digits: u32) -> Text {
    let rounds_to_all = 1.0 - to_float(value) < 0.1f64.powi(digits as i32);
    let hundredfold = Fraction::new_raw(value.numer() * 100, value.denom().clone());
    if rounds_to_all { percent(value) } else { percent_sign(&decimal(&hundredfold, digits)) }
}

pub fn scoreboard(sample: &Sample) -> AnyView {
    let games = sample.total().games();
    let row = |(word, chance): (usize, &Fraction)| {
        let number = word + 1;
        let wins = sample.total().wins[word];
        let share = Fraction::new_raw(wins.into(), games.max(1).into());
        let share = if games == 0 { "?".into() } else { fine_percent(&share, digits(games)) };
        let percentage = fine_percent(chance, digits(games)).classed("percent");
        let exact = Text::join(
            [Text::from(chance).named(&format!("win:{number}"), chance), percentage],
            " ",
        );
        view! {
            <tr>
                <th scope="row">{sample.word(word)}</th>
                <td>{Text::from(wins).named(&format!("wins:{number}"), wins)}</td>
                <td>{share.toned(Tone::Player(word))}</td>
                <td class="chance">{exact}</td>
            </tr>
        }
    };
    let headings = [t!(msg::word), t!(msg::wins), t!(msg::share), t!(msg::exact)];
    view! {
        <table class="data-table">
            <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> })}</tr></thead>
            <tbody>{sample.theory.solution.chances.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
        <p class="hint">{mean_length(sample)}</p>
    }
    .into_any()
}

pub fn counter(sample: &Sample, run: Run) -> AnyView {
    let games = sample.total().games();
    let count = Text::from(games).named("games", games).classed("count");
    view! {
        <div class="counter">
            <p>{t!(msg::played, count)}</p>
            <p class="hint">{pace(&sample.progress, run.goal.get(), run.is_running())}</p>
        </div>
    }
    .into_any()
}

fn mean_length(sample: &Sample) -> Text {
    let total = sample.total();
    let length = &sample.theory.solution.length;
    let mean = match total.games() {
        0 => "?".into(),
        games => significant(total.mean_length(), digits(games)),
    };
    t!(msg::mean_length, mean, exact = Text::from(length).named("length", length))
}
