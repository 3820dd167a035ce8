//! Many draws, as a table that fills in draw by draw.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Outline, Target};
use crate::math::Fraction;
use crate::math::arithmetic::{product, total};
use crate::math::lab::{Fact, Measure, Outcome};

pub(super) const MAX_ROWS: usize = 100;
pub(super) const MAX_COLUMNS: usize = 12;

/// The most ways for one draw to end the game.
const MAX_STOPS: usize = 12;

/// Where a game can stand after each draw, and with what chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Table {
    /// What is known in each column. A lone column with no facts is "the game goes on".
    pub columns: Vec<Vec<Fact>>,
    /// One for each draw, from the first.
    pub rows: Vec<Row>,
}

/// Where one draw leaves the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// By column, the games that go on.
    pub cells: Vec<Option<Cell>>,
    /// The games that this draw ends or decides.
    pub stops: Vec<Stop>,
}

/// The games that one draw brings to one outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stop {
    /// What they come to.
    pub outcome: Outcome,
    /// Their chance.
    pub cell: Cell,
}

/// A chance, and the sum that gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// The sum of the products of `from`.
    pub chance: Fraction,
    /// Each way here: its column in the row before, the chance in that cell, and the chance of the
    /// draw that leads on. The first row's ways have no column, and start from a source's chance.
    pub from: Vec<(Option<usize>, Fraction, Fraction)>,
}

/// A row before the columns are known. Its cells come from places in the row before.
struct Layer {
    states: Vec<(usize, Cell)>,
    stops: Vec<Stop>,
}

impl Cell {
    fn new(from: Vec<(Option<usize>, Fraction, Fraction)>) -> Self {
        let ways: Vec<_> = from.iter().map(|(_, before, step)| product(before, step)).collect();
        Self { chance: total(&ways), from }
    }
}

impl Table {
    pub(super) fn new(outline: &Outline) -> Option<Self> {
        let layers = layers(outline)?;
        let is_single_file = layers.iter().all(|layer| layer.states.len() <= 1);
        // The plainest headings that still tell the states of each row apart.
        let plain = Self::headed(outline, &layers, |fact| !is_told_by_row(fact) && !is_urn(fact));
        match plain {
            Some(table) if !is_single_file || table.columns.len() <= 3 => Some(table),
            _ if is_single_file => Self::headed(outline, &layers, |_| false),
            _ => Self::headed(outline, &layers, |fact| !is_told_by_row(fact)),
        }
    }

    fn headed(outline: &Outline, layers: &[Layer], shows: impl Fn(&Fact) -> bool) -> Option<Self> {
        let heading = |state| outline.chain.facts(state).into_iter().filter(&shows).collect();
        let headings: Vec<Vec<Vec<Fact>>> = (layers.iter())
            .map(|layer| layer.states.iter().map(|(state, _)| heading(*state)).collect())
            .collect();
        let mut columns = Vec::new();
        for heading in headings.iter().flatten() {
            if !columns.contains(heading) {
                columns.push(heading.clone());
                (columns.len() <= MAX_COLUMNS).then_some(())?;
            }
        }
        columns.sort_by_cached_key(|facts| order(facts));
        let column = |heading| columns.iter().position(|known| known == heading);
        let mut rows = Vec::new();
        for (draw, layer) in layers.iter().enumerate() {
            let placed = |cell: &Cell| {
                let mut cell = cell.clone();
                for (place, ..) in &mut cell.from {
                    *place = place.and_then(|place| column(&headings[draw - 1][place]));
                }
                cell
            };
            let mut cells = vec![None; columns.len()];
            for ((_, cell), heading) in layer.states.iter().zip(&headings[draw]) {
                cells[column(heading)?].replace(placed(cell)).is_none().then_some(())?;
            }
            let stops = layer.stops.iter().map(|stop| Stop { cell: placed(&stop.cell), ..*stop });
            rows.push(Row { cells, stops: stops.collect() });
        }
        Some(Self { columns, rows })
    }
}

/// `None` if the table would be too large, or could not show what is gained on the way.
fn layers(outline: &Outline) -> Option<Vec<Layer>> {
    let rewards = &outline.chain.plan.rewards;
    let each_draw = rewards.first().copied().unwrap_or(0);
    rewards.iter().all(|&reward| reward == each_draw).then_some(())?;
    let mut open: Vec<_> = outline.priors.iter().cloned().enumerate().collect();
    let mut layers = Vec::new();
    while !open.is_empty() {
        let (mut states, mut stops) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
        let gained = each_draw * (layers.len() as i64 + 1);
        for (place, (state, chance)) in open.iter().enumerate() {
            for arrow in outline.arrows(*state, false, |_| outline.asks_length) {
                let ways = match arrow.to {
                    Target::State(next) => states.entry(next).or_default(),
                    Target::End(outcome) => stops.entry(outcome.plus(gained)).or_default(),
                };
                ways.push(((!layers.is_empty()).then_some(place), chance.clone(), arrow.chance));
            }
        }
        (layers.len() < MAX_ROWS && states.len() <= MAX_COLUMNS && stops.len() <= MAX_STOPS)
            .then_some(())?;
        let states: Vec<_> = states.into_iter().map(|(at, from)| (at, Cell::new(from))).collect();
        let stops =
            stops.into_iter().map(|(outcome, from)| Stop { outcome, cell: Cell::new(from) });
        open = states.iter().map(|(state, cell)| (*state, cell.chance.clone())).collect();
        layers.push(Layer { states, stops: stops.collect() });
    }
    Some(layers)
}

fn is_told_by_row(fact: &Fact) -> bool {
    match fact {
        Fact::Is(quantity, _) | Fact::Odd(quantity, _) => {
            quantity.as_measure() == Some(&Measure::Draws)
        }
        Fact::Settled(condition, _) => condition.is_about_draws(),
        Fact::Turn(_) => true,
        _ => false,
    }
}

fn is_urn(fact: &Fact) -> bool {
    matches!(fact, Fact::Drawn(..))
}

/// Puts states in the order of their numbers.
pub(super) fn order(facts: &[Fact]) -> Vec<i64> {
    let number = |fact: &Fact| match fact {
        Fact::Source(source) => Some(*source as i64),
        Fact::Is(_, value) => Some(*value),
        _ => None,
    };
    facts.iter().filter_map(number).collect()
}
