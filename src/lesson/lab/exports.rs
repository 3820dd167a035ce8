//! The working and the distribution, for a spreadsheet and for TikZ.

use suckerbet::math::lab::{Outcome, Target, Twig, Working};

use super::equations::System;
use super::naming::{outcome_name, source_name, tone_of, whole};
use super::table::Shown;
use super::{Lab, Step};
use crate::export::tikz::{Arrow, Diagram, Node, Shape};
use crate::layout::tree::{leaves, spans};
use crate::lesson::prelude::*;
use crate::text::messages::lab_figures as msg;

pub fn table(lab: &Lab, step: Step) -> Option<Table> {
    let exact = |value: &suckerbet::math::Fraction| Cell::Exact(value.clone());
    let distribution = lab.distribution.as_ref().filter(|_| lab.shows_distribution(step));
    if let Some(Ok(distribution)) = distribution.and_then(|it| it.output.as_deref()) {
        let bars = distribution.bars.iter();
        let rows = bars.map(|bar| {
            vec![Cell::Words(whole(bar.value)), exact(&bar.exactly), exact(&bar.at_most)]
        });
        let columns = vec![t!(msg::value), t!(msg::exactly_column), t!(msg::at_most_column)];
        return Some(Table { columns, rows: rows.collect() });
    }
    let (mut rows, draw) = (Vec::new(), lab.naming.draw());
    let mut add = |place: Text, what: Text, value| {
        rows.push(vec![Cell::Words(place), Cell::Words(what), exact(value)])
    };
    let mut columns = vec![t!(msg::path), t!(msg::outcome), t!(msg::chance)];
    let solution = lab.solution().filter(|_| step != Step::Guess)?;
    match &solution.working {
        Working::Grids(grids) => {
            for (source, grid) in grids.iter().enumerate() {
                let source = if lab.has_sources() { source_name(source) } else { Text::default() };
                for (first, cells) in grid.rows.iter().zip(&grid.cells) {
                    for (second, cell) in grid.columns.iter().zip(cells) {
                        let Some((chance, outcome)) = cell else { continue };
                        let path =
                            [source.clone(), lab.naming.face(first), lab.naming.face(second)];
                        add(Text::join(path, " → "), outcome_name(*outcome), chance);
                    }
                }
            }
        }
        Working::Tree(twigs) => {
            for (leaf, outcome) in twigs.iter().filter_map(|twig| Some((twig, twig.outcome?))) {
                let back = std::iter::successors(Some(leaf), |twig| Some(&twigs[twig.parent?]));
                let path = Vec::from_iter(back.map(|twig| lab.naming.choices(&twig.on)));
                add(Text::join(path.into_iter().rev(), " → "), outcome_name(outcome), &leaf.reach);
            }
        }
        Working::Table(table) => {
            columns[0] = draw;
            let shown = Shown::new(lab, table);
            let cells = shown
                .rows
                .iter()
                .enumerate()
                .flat_map(|(row, it)| it.iter().flatten().map(move |it| (row, it)));
            for (row, entry) in
                cells.chain(shown.finals.iter().map(|it| (table.rows.len() - 1, it)))
            {
                add((row + 1).into(), entry.name.clone(), &entry.cell.chance);
            }
        }
        Working::Equations(equations) => {
            columns = vec![t!(msg::state), t!(msg::equation), t!(msg::value)];
            let system = System::at(lab, equations, step);
            for state in 0..equations.equations.len() {
                add(system.name(state), system.equation(state).into(), system.value(state)?);
            }
        }
        _ => return None,
    }
    add(t!(msg::answer), Text::default(), &solution.answer.value);
    Some(Table { columns, rows })
}

pub fn diagram(lab: &Lab, step: Step) -> Option<Diagram> {
    match &lab.solution().filter(|_| step != Step::Guess)?.working {
        Working::Tree(twigs) => Some(tree(lab, twigs)),
        Working::Equations(system) if system.is_whole() => {
            Some(states(lab, &System::at(lab, system, step)))
        }
        _ => None,
    }
}

fn tree(lab: &Lab, twigs: &[Twig]) -> Diagram {
    let spans = spans(&Vec::from_iter(twigs.iter().map(|twig| twig.parent)));
    let node = |(twig, span): (&Twig, &std::ops::Range<usize>)| {
        let name = lab.naming.choices(&twig.on);
        let result =
            twig.outcome.map(|end| Text::join([outcome_name(end), short(&twig.reach)], ", "));
        Node {
            at: (3.0 * (twig.depth + 1) as f64, 0.6 * (span.start + span.end) as f64),
            shape: Shape::Box,
            tone: twig.outcome.map_or(Tone::Ink, tone_of),
            label: Text::join([name, result.unwrap_or_default()], ": "),
        }
    };
    let leaves = leaves(&spans);
    let root = Node {
        at: (0.0, 0.6 * leaves as f64),
        shape: Shape::Coin,
        tone: Tone::Ink,
        label: Text::default(),
    };
    let arrow = |(to, twig): (usize, &Twig)| Arrow {
        from: twig.parent.unwrap_or(twigs.len()),
        to,
        tone: Tone::Ink,
        label: short(&twig.chance),
    };
    Diagram {
        nodes: twigs.iter().zip(&spans).map(node).chain([root]).collect(),
        arrows: twigs.iter().enumerate().map(arrow).collect(),
    }
}

/// The states and the ends stand round a circle, so that no arrow runs through one.
fn states(lab: &Lab, system: &System) -> Diagram {
    let equations = &system.equations.equations;
    let (mut ends, mut arrows) = (Vec::<Outcome>::new(), Vec::new());
    for (from, arrow) in equations
        .iter()
        .enumerate()
        .flat_map(|(from, it)| it.arrows.iter().map(move |it| (from, it)))
    {
        let to = match arrow.to {
            Target::State(state) => state,
            Target::End(end) => {
                ends.extend((!ends.contains(&end)).then_some(end));
                equations.len() + ends.iter().position(|&known| known == end).unwrap_or(0)
            }
            _ => continue,
        };
        let label = Text::join([lab.naming.choices(&arrow.on), short(&arrow.chance)], ": ");
        arrows.push(Arrow { from, to, tone: Tone::Ink, label });
    }
    let count = (equations.len() + ends.len()) as f64;
    let names = (0..equations.len()).map(|state| (system.name(state), Tone::Ink));
    let names = names.chain(ends.iter().map(|&end| (system.end_name(end), tone_of(end))));
    let node = |(index, (label, tone))| {
        let (sine, cosine) = (std::f64::consts::TAU * index as f64 / count).sin_cos();
        let radius = 1.5 + 0.45 * count;
        Node { at: (-radius * cosine, -radius * sine), shape: Shape::Box, tone, label }
    };
    Diagram { nodes: names.enumerate().map(node).collect(), arrows }
}
