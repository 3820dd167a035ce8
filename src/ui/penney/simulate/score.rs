//! The score beside the exact answer, and how far the run has come.

use suckerbet::math::{Fraction, to_float};

use super::Sample;
use super::narration::{pace, significant};
use super::run::Phase;
use crate::lesson::messages::penney::simulate as msg;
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

fn cell(text: Text) -> AnyView {
    view! { <td inner_html=text.markup() /> }.into_any()
}

pub fn scoreboard(sample: &Sample) -> AnyView {
    let games = sample.total().games();
    let row = |(word, chance): (usize, &Fraction)| {
        let (wins, number) = (sample.total().wins[word], word + 1);
        let share = Fraction::new_raw(wins.into(), games.max(1).into());
        let cells = [
            Text::from(wins).named(&format!("wins:{number}"), wins),
            if games == 0 { "?".into() } else { fine_percent(&share, digits(games)) }
                .toned(Tone::Player(word)),
            Text::join(
                [
                    Text::from(chance).named(&format!("win:{number}"), chance),
                    fine_percent(chance, digits(games)).classed("hint"),
                ],
                " ",
            ),
        ];
        view! { <tr><th scope="row" inner_html=sample.word(word).markup() />{Vec::from(cells.map(cell))}</tr> }
    };
    let heading = |name: Text| view! { <th scope="col">{name.plain()}</th> };
    view! {
        <table class="score">
            <thead><tr>{Vec::from([t!(msg::word), t!(msg::wins), t!(msg::share), t!(msg::exact)].map(heading))}</tr></thead>
            <tbody>{sample.theory.solution.chances.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

pub fn meter(sample: &Sample, phase: Phase) -> AnyView {
    let (games, asked) = (sample.total().games(), sample.progress.simulation.games());
    let part = if asked == 0 { 0.0 } else { games as f64 / asked as f64 };
    let count = Text::from(games).named("games", games).classed("count");
    view! {
        <div class="meter">
            <p inner_html=t!(msg::played, count).markup() />
            <div class="track" role="progressbar" aria-label=t!(msg::progress).plain()
                aria-valuenow=(part * 100.0).floor().to_string()>
                <div style:width=format!("{}%", part * 100.0) />
            </div>
            <p class="hint" inner_html=pace(&sample.progress, phase).markup() />
        </div>
    }
    .into_any()
}

pub fn mean_length(sample: &Sample) -> Text {
    let (total, length) = (sample.total(), &sample.theory.solution.length);
    let exact = Text::from(length).named("length", length);
    let mean = if total.games() == 0 {
        "?".into()
    } else {
        significant(total.mean_length(), digits(total.games()))
    };
    t!(msg::mean_length, mean, exact)
}
