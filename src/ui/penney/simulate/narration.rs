//! What the scene says about a sample.

use suckerbet::math::simulation::{Surprise, Verdict};
use suckerbet::math::{Fraction, to_float};

use super::Sample;
use super::run::{Phase, Progress};
use crate::lesson::messages::penney::simulate as msg;
use crate::ui::penney::coins::spelled;
use crate::ui::prelude::*;

const MILLION: u64 = 1_000_000;
const BILLION: u64 = 1000 * MILLION;
const TRILLION: u64 = 1000 * BILLION;

/// A count, in millions or larger units if it is a whole number of them.
pub fn amount(count: u64) -> Text {
    match count {
        TRILLION.. if count.is_multiple_of(TRILLION) => {
            t!(msg::trillions, count = count / TRILLION)
        }
        BILLION.. if count.is_multiple_of(BILLION) => t!(msg::billions, count = count / BILLION),
        MILLION.. if count.is_multiple_of(MILLION) => t!(msg::millions, count = count / MILLION),
        _ => count.into(),
    }
}

/// So many games, with the noun.
pub fn games_to_play(count: u64) -> Text {
    if count.is_multiple_of(MILLION) {
        t!(msg::millions_of_games, games = amount(count))
    } else {
        t!(msg::some_games, games = count)
    }
}

/// A sample statistic to so many significant digits.
pub fn significant(value: f64, digits: u32) -> Text {
    decimal(&Fraction::from_float(value).unwrap_or_default(), digits)
}

pub fn question(sample: &Sample) -> Text {
    let favourite =
        (0..sample.chances.len()).max_by(|&a, &b| sample.chances[a].total_cmp(&sample.chances[b]));
    let favourite = favourite.unwrap_or(0);
    match sample.total().games() {
        games @ 1.. if games == sample.progress.simulation.games() => t!(msg::question_next),
        _ if sample.chances.len() == 1 => t!(msg::question_alone),
        0 => t!(
            msg::question_first,
            word = sample.word(favourite),
            chance = percent(&sample.theory.solution.chances[favourite])
        ),
        1..1000 => t!(msg::question_few),
        _ => t!(msg::question_many),
    }
}

pub fn verdict(sample: &Sample) -> Text {
    let Some(Verdict { word, gap, rarity, surprise }) =
        Verdict::new(sample.total(), &sample.chances)
    else {
        return t!(msg::honest);
    };
    if sample.chances.len() == 1 {
        let error = sample.total().mean_length() / to_float(&sample.theory.solution.length) - 1.0;
        return t!(msg::alone, error = percent_sign(&significant(error.abs() * 100.0, 2)));
    }
    let (word, points) = (sample.word(word), significant(gap.abs() * 100.0, 2));
    let distance = match gap {
        0.0 => return t!(msg::exactly, word),
        ..0.0 => t!(msg::below, word, points),
        _ => t!(msg::above, word, points),
    };
    let odds = match rarity {
        0.995.. => t!(msg::nearly_always),
        0.02.. => t!(msg::often, runs = (rarity * 100.0).round() as u64),
        1e-5.. => t!(msg::seldom, runs = significant(1.0 / rarity, 1)),
        _ => t!(msg::hardly_ever),
    };
    let judgement = match surprise {
        Surprise::Ordinary if rarity < 0.05 => t!(msg::ordinary_among_many),
        Surprise::Ordinary => t!(msg::ordinary),
        Surprise::Unusual => t!(msg::unusual),
        Surprise::Startling => t!(msg::startling),
    };
    t!(msg::verdict, distance, odds, judgement)
}

/// The speed, and the time taken or left.
pub fn pace(progress: &Progress, phase: Phase) -> Text {
    let (games, seconds) = (progress.games() as f64, progress.seconds);
    if games == 0.0 && phase == Phase::Running {
        return t!(msg::first_game);
    }
    // Timing a handful of short games would only time the start of the workers.
    if seconds <= 0.0 || progress.games() < MILLION && seconds < 0.5 {
        return Text::default();
    }
    let rate = match games / seconds {
        rate @ 0.995e9.. => t!(msg::billions, count = significant(rate / 1e9, 2)),
        rate @ 0.995e6.. => t!(msg::millions, count = significant(rate / 1e6, 2)),
        rate => significant(rate, 2),
    };
    let left = seconds / games * (progress.simulation.games() as f64 - games);
    let time = match phase {
        // The first games are too few to fill the cores, so they say little about the rest.
        Phase::Running | Phase::Paused if seconds > 1.0 => t!(msg::left, time = duration(left)),
        _ => duration(seconds),
    };
    t!(msg::pace, rate, time)
}

fn duration(seconds: f64) -> Text {
    match seconds {
        ..100.0 => t!(msg::seconds, count = significant(seconds.max(0.001), 2)),
        ..6000.0 => t!(msg::minutes, count = significant(seconds / 60.0, 2)),
        _ => t!(msg::hours, count = significant(seconds / 3600.0, 2)),
    }
}

/// The score at each checkpoint, for a spreadsheet.
pub fn table(sample: &Sample) -> Table {
    let columns = [
        t!(msg::games),
        t!(msg::word),
        t!(msg::wins),
        t!(msg::share),
        t!(msg::exact),
        t!(msg::seed),
    ];
    let race = sample.progress.simulation.race();
    let mut rows = Vec::new();
    for point in &sample.progress.simulation.history() {
        rows.extend(point.wins.iter().enumerate().map(|(word, &wins)| {
            vec![
                Cell::Count(point.games),
                Cell::Words(spelled(race.die(), race.words()[word].faces())),
                Cell::Count(wins),
                Cell::Decimal(point.share(word)),
                Cell::Exact(sample.theory.solution.chances[word].clone()),
                Cell::Count(sample.progress.simulation.seed()),
            ]
        }));
    }
    Table { columns: columns.into(), rows }
}
