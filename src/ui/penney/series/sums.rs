//! The series as lists, their sums as a chart, and the limit.

use num_traits::{One, Zero};
use suckerbet::math::penney::{Geometric, PartialSums, Race, SumSeries, shortest_series};
use suckerbet::math::{Fraction, to_float};

use super::{Act, Model, both_words, msg};
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

const MOST_LISTED: usize = 7;
/// About how many letters of series fit on a phone's two lines.
const LISTED_LETTERS: usize = 28;

/// Each word's shortest series.
pub fn lists(model: Model) -> AnyView {
    let draw = move || {
        let race = model.race.get()?;
        let list = |(player, word): (usize, Text)| {
            let count =
                (LISTED_LETTERS / (race.words()[player].letters() + 2)).clamp(1, MOST_LISTED);
            let found = shortest_series(&race, player, *SumSeries::WITHIN.end(), count + 1);
            let series =
                Text::join(found.iter().take(count).map(|run| letters(run).classed("word")), ", ");
            let line = match found.len() > count {
                true => t!(msg::some_series, word, series),
                false => t!(msg::all_series, word, series),
            };
            view! { <p>{line}</p> }
        };
        Some(both_words(&race).into_iter().enumerate().map(list).collect_view())
    };
    view! { <div class="series-lists">{draw}</div> }.into_any()
}

pub fn chart(model: Model) -> AnyView {
    let limits = Memo::new(move |_| Some(model.race.get()?.solve().chances));
    let plot = move || {
        let (answer, within) = (model.answer.get()?, model.tosses()?);
        let end = within.max(1) as f64;
        let (mut bands, mut marks) = (Vec::new(), Vec::new());
        for (player, (word, limit)) in
            both_words(&answer.job.race).into_iter().zip(limits.get()?).enumerate()
        {
            let span = |(tosses, sums): (usize, &PartialSums)| {
                let won = to_float(&sums.won[player]);
                (tosses as f64, won, won + to_float(&sums.undecided))
            };
            let spans: Vec<_> =
                answer.output.iter().enumerate().take(within + 1).map(span).collect();
            let line: Vec<_> = spans.iter().map(|&(x, won, _)| (x, won)).collect();
            let (tone, tip) = (Tone::Player(player), line[line.len() - 1]);
            bands.push((tone, Mark::Band(spans)));
            marks.extend([(tone, Mark::Line(line)), (tone, Mark::Dots(vec![tip]))]);
            if model.act.get() == Act::Sums {
                marks.push((tone, Mark::Label(tip, word)));
            } else {
                let height = to_float(&limit);
                marks.push((tone, Mark::Dashed(vec![(0.0, height), (end, height)])));
                marks.push((
                    tone,
                    Mark::Label((end, height), Text::join([word, short(&limit)], " → ")),
                ));
            }
        }
        bands.extend(marks);
        let x = Axis::counts(0.0, end).titled(t!(msg::tosses));
        Some(Plot {
            x,
            y: Axis::shares(0.0, 1.0),
            marks: bands,
            summary: outcome(&answer.job.race),
        })
    };
    view! { <Chart plot /> }.into_any()
}

/// Where the sums end.
pub fn outcome(race: &Race) -> Text {
    let ([a, b], chances) = (both_words(race), race.solve().chances);
    t!(msg::outcome, a, b, first = &chances[0], second = &chances[1])
}

/// The sums in closed form where there is one, and otherwise the bounds that they give.
pub fn derivation(model: Model) -> AnyView {
    let draw = move || {
        let (words, sums) = (both_words(&model.race.get()?), model.sums()?);
        let line = |(player, word): (usize, Text)| {
            let line = match &*model.pattern.read() {
                Some(pattern) => closed_form(pattern, player, word),
                None => formula![
                    &sums.won[player],
                    "≤",
                    "P",
                    "(",
                    word,
                    ")",
                    "≤",
                    &sums.at_most(player)
                ],
            };
            view! { <p>{Text::from(line)}</p> }
        };
        Some(words.into_iter().enumerate().map(line).collect_view())
    };
    view! { <div class="series-derivation formula">{draw}</div> }.into_any()
}

fn closed_form(pattern: &Geometric, player: usize, word: Text) -> Formula {
    let (sum, ratio) = (&pattern.sums[player], &pattern.ratio);
    let name = formula![Formula::from("P").subscript("n"), "(", word, ")"].group();
    let limit = Formula::from(&sum.limit).toned(Tone::Player(player));
    if sum.first.is_zero() {
        return formula![name, "=", limit];
    }
    let powers =
        formula!["(", "1", "+", ratio, "+", "…", "+", power(ratio, pattern.start + 1), ")"];
    let head = (!sum.head.is_zero()).then(|| Formula::from(&sum.head));
    let terms = Formula::sum(head.into_iter().chain([formula![&sum.first, "·", powers].group()]));
    let (factor, lag) = pattern.as_power(&sum.rest);
    let missing = if factor.is_one() {
        power(ratio, lag)
    } else {
        formula![&factor, "·", power(ratio, lag)]
    };
    formula![name, "=", terms, formula!["=", &sum.limit, "−", missing, "→", limit].group()]
}

/// `ratio` to the power n − `lag`.
fn power(ratio: &Fraction, lag: usize) -> Formula {
    let exponent = if lag == 0 { formula!["n"] } else { formula!["n", "−", lag] };
    if ratio.numer().is_one() {
        Formula::from("1").over(Formula::from(&ratio.recip()).power(exponent))
    } else {
        formula!["(", ratio, ")"].power(exponent)
    }
}
