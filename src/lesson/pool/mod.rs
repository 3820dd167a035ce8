//! A class's games: how the key `desks` holds them, and how a teacher's counts become them.

pub mod cell;
mod guess;
pub mod import;
pub mod reading;
pub mod sheet;
mod summaries;
pub mod tally;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod vocabulary;
pub mod wording;

use suckerbet::input::read_count;
use suckerbet::math::pooled::Pool;

use crate::export::table::{Cell, Table};
use crate::text::messages::pool as msg;
use crate::text::{Text, count_problem, t};

pub const MAX_PAIRS: u64 = 10_000;
/// Keeps the link well within its limit.
const MAX_CHARACTERS: usize = 1000;

/// Reads `3:7,4:6*12`: each pair's two counts, and how many pairs had that result.
pub fn read_pool(text: &str) -> Result<Pool, Text> {
    let wins = |text| read_count(text, 0..=Pool::MAX_WINS).map_err(count_problem);
    let mut pool = Pool::default();
    for item in text.split_terminator(',') {
        let (first, rest) = item.split_once(':').ok_or_else(|| t!(msg::bad_key))?;
        let (second, pairs) = rest.split_once('*').unwrap_or((rest, "1"));
        add_pairs(&mut pool, [wins(first)?, wins(second)?], wins(pairs)?)?;
    }
    Ok(pool)
}

/// Pairs that played no games add nothing.
fn add_pairs(pool: &mut Pool, wins: [u64; 2], pairs: u64) -> Result<(), Text> {
    if pool.results().len() as u64 + pairs > MAX_PAIRS {
        return Err(t!(msg::too_many_pairs, limit = MAX_PAIRS));
    }
    (0..pairs).for_each(|_| _ = pool.add(wins));
    Ok(())
}

/// What [`read_pool`] reads back. The pairs keep their order while there is room for it.
pub fn write_pool(pool: &Pool) -> Result<String, Text> {
    let mut results = pool.results().to_vec();
    if results.len() as u64 > MAX_PAIRS {
        return Err(t!(msg::too_many_pairs, limit = MAX_PAIRS));
    }
    if write_runs(&results).len() > MAX_CHARACTERS {
        results.sort_unstable();
    }
    Some(write_runs(&results))
        .filter(|key| key.len() <= MAX_CHARACTERS)
        .ok_or_else(|| t!(msg::full))
}

fn write_runs(results: &[[u64; 2]]) -> String {
    let write = |run: &[[u64; 2]]| match (run[0], run.len()) {
        ([first, second], 1) => format!("{first}:{second}"),
        ([first, second], pairs) => format!("{first}:{second}*{pairs}"),
    };
    Vec::from_iter(results.chunk_by(|a, b| a == b).map(write)).join(",")
}

/// One pair's two counts, as typed. An empty field counts as no wins.
pub fn read_pair(typed: &[String; 2]) -> Result<Pool, Text> {
    let [first, second] = typed.each_ref().map(|text| count_or_none(text, Pool::MAX_WINS));
    let mut pair = Pool::default();
    pair.add([first?, second?]).map_err(|_| t!(msg::no_games))?;
    Ok(pair)
}

/// A field for a count, which may be left empty for 0.
pub fn count_or_none(text: &str, most: u64) -> Result<u64, Text> {
    if text.trim().is_empty() { Ok(0) } else { read_count(text, 0..=most).map_err(count_problem) }
}

/// A row for each pair, for export.
pub fn pool_table(pool: &Pool, [first, second]: [Text; 2]) -> Table {
    let row = |(wins, pair): (&[u64; 2], u64)| [pair, wins[0], wins[1]].map(Cell::Count).into();
    Table {
        columns: vec![t!(msg::pair), first, second],
        rows: pool.results().iter().zip(1..).map(row).collect(),
    }
}
