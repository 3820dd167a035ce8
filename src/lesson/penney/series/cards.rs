//! What each step says and asks.

use num_traits::Zero;

use super::{Model, Step, msg};
use crate::lesson::prelude::*;
use crate::text::coins::letters;

const MOST_NAMED_SERIES: usize = 2;

pub fn card(model: &Model, within: usize, step: Step) -> StepCard {
    let [a, b] = model.labels();
    let sums = &model.sums[within];
    match step {
        Step::Grow(toss) => grow(model, toss),
        Step::Sums if sums.undecided.is_zero() => say(t!(msg::all_decided, within)),
        Step::Sums => {
            let behind = usize::from(sums.won[1] < sums.won[0]);
            let overtakes = sums.at_most(behind) > sums.won[1 - behind];
            let ask = Ask::choices([
                Answer::new("yes", t!(msg::yes), overtakes).if_wrong(t!(msg::too_little_left)),
                Answer::new("no", t!(msg::no), !overtakes).if_wrong(t!(msg::enough_left)),
            ]);
            say(t!(msg::sums, within, word = &model.labels()[behind])).asking(ask)
        }
        Step::Limit => say(match &model.pattern {
            Some(found) => t!(msg::pattern, toss = found.start + 1, ratio = &found.ratio),
            None if model.is_finite() => t!(msg::finite),
            None => t!(msg::bounds),
        }),
        Step::Ask(myth) => myth.question(model),
        Step::Refute(myth) => say(myth.refutation(model)),
        Step::Chances => {
            let first = &model.chances[0];
            let second = &model.chances[1];
            say(match model.is_summable() {
                true => t!(msg::summed, a, b, first, second),
                false => t!(msg::by_formula, a, b, first, second),
            })
        }
    }
}

fn grow(model: &Model, toss: usize) -> StepCard {
    let [a, b] = model.labels();
    let is_last = toss == model.tree.levels.len();
    let onward = if is_last { t!(msg::add_up) } else { t!(msg::toss_on) };
    let first_win = model.first_win();
    if toss < first_win {
        let words = if toss == 1 { t!(msg::opening, a, b) } else { t!(msg::no_series_yet, toss) };
        return say(words).onward(onward);
    }
    if toss > first_win {
        return say(Text::join([gains(model, toss), forestalling(model, toss)], " "))
            .onward(onward);
    }
    if is_last {
        return say(Text::join([t!(msg::first_series), gains(model, toss)], " ")).onward(onward);
    }
    let next = &model.sums[toss + 1].gained;
    let ask = Ask::choices([
        Answer::new(1, a, next[0] > next[1]),
        Answer::new("even", t!(msg::even), next[0] == next[1]),
        Answer::new(2, b, next[0] < next[1]),
    ]);
    say(Text::join([t!(msg::first_series), t!(msg::who_next, toss = toss + 1)], " ")).asking(ask)
}

/// What each word wins on this toss.
fn gains(model: &Model, toss: usize) -> Text {
    let gain = |(player, word): (usize, Text)| {
        let gain = &model.sums[toss].gained[player];
        let level = model.tree.levels.get(toss - 1).into_iter().flatten();
        let won: Vec<_> = level.filter(|branch| branch.winner == Some(player)).collect();
        let series = match won.len() {
            _ if gain.is_zero() => return t!(msg::no_gain, word),
            ..=MOST_NAMED_SERIES => {
                Text::list(won.iter().map(|it| letters(&it.tosses).classed("word")))
            }
            count => t!(msg::many_series, count),
        };
        t!(msg::gain, word, series, gain)
    };
    Text::join(model.labels().into_iter().enumerate().map(gain), " ")
}

/// Why the word that gained less did so, if its rival cut off one of its branches.
fn forestalling(model: &Model, toss: usize) -> Text {
    let gained = &model.sums[toss].gained;
    let loser = (0..2).find(|&player| gained[player] < gained[1 - player]);
    let found = loser.and_then(|loser| model.tree.forestalled(&model.race.words()[loser], toss));
    let word = |tosses: &[u8]| letters(tosses).classed("word");
    found
        .map(|(series, run)| t!(msg::forestalled, run = word(&run), series = word(&series.tosses)))
        .unwrap_or_default()
}
