//! The working reaches the answer, in the form that suits the question.

use suckerbet::jobs::Job;
use suckerbet::math::lab::{Fact, Measure, Outcome, Question, Solve, Substitution, Working};
use suckerbet::math::{Fraction, fraction};

use super::{known, question};

fn working(text: &str) -> Working {
    Solve::new(question(text)).run().unwrap().working
}

/// The answer that a student would get from the working alone, if all of it is written out.
pub fn value_of(question: &Question, working: &Working) -> Option<Fraction> {
    let priors = question.draw().priors();
    let ends: Vec<(Fraction, Outcome)> = match working {
        Working::Grids(grids) => (grids.iter().zip(&priors))
            .flat_map(|(grid, prior)| {
                grid.cells
                    .iter()
                    .flatten()
                    .flatten()
                    .map(move |(chance, end)| (chance * prior, *end))
            })
            .collect(),
        Working::Tree(twigs) => {
            twigs.iter().filter_map(|twig| Some((twig.reach.clone(), twig.outcome?))).collect()
        }
        Working::Table(table) => (table.rows.iter().flat_map(|row| &row.stops))
            .map(|stop| (stop.cell.chance.clone(), stop.outcome))
            .collect(),
        Working::Equations(system) if system.is_whole() => {
            let at_start = |done: &[Substitution], start: usize| {
                let solved = &done.iter().find(|it| it.state == start).unwrap().solved;
                solved.terms.is_empty().then(|| solved.constant.clone())
            };
            for &start in &system.starts {
                assert_eq!(at_start(&system.solve_given(), start), system.equations[start].given);
                assert_eq!(at_start(&system.solve_joint(), start), system.equations[start].joint);
            }
            let starts = system.starts.iter().map(|&start| &system.equations[start]).zip(&priors);
            let joint: Fraction =
                starts.clone().map(|(at, p)| at.joint.as_ref().unwrap() * p).sum();
            return Some(
                joint / starts.map(|(at, p)| at.given.as_ref().unwrap() * p).sum::<Fraction>(),
            );
        }
        _ => return None,
    };
    assert_eq!(ends.iter().map(|(chance, _)| chance).sum::<Fraction>(), fraction(1, 1));
    let counted = ends.iter().filter_map(|(chance, end)| Some((chance, fraction(end.worth()?, 1))));
    let joint: Fraction = counted.clone().map(|(chance, worth)| chance * worth).sum();
    Some(joint / counted.map(|(chance, _)| chance).sum::<Fraction>())
}

#[test]
fn the_working_of_each_known_question_gives_its_answer() {
    for (text, answer) in known() {
        assert!(value_of(&question(text), &working(text)).is_none_or(|it| it == answer), "{text}");
    }
}

#[test]
fn two_dice_make_a_grid_of_their_sides() {
    let Working::Grids(grids) = working("[3,3,3,3,3,6] then [2,2,2,5,5,5] | n=2 | - | first>last")
    else {
        panic!("no grid")
    };
    let cells = || grids[0].cells.iter().flatten().flatten();
    assert!(grids[0].is_even());
    assert_eq!((cells().filter(|cell| cell.1 == Outcome::Yes).count(), cells().count()), (21, 36));
}

#[test]
fn a_tree_stops_where_the_outcome_is_certain() {
    let Working::Tree(twigs) = working("[new:8,old:2] | last=new | - | n=2 or n=3") else {
        panic!("no tree")
    };
    let leaves: Vec<_> = twigs.iter().filter_map(|twig| twig.outcome).collect();
    assert_eq!(leaves, [Outcome::No, Outcome::Yes, Outcome::Yes, Outcome::No]);
}

#[test]
fn a_running_total_makes_a_table() {
    let Working::Table(table) = working("d6 | sum>3 | - | n=3") else { panic!("no table") };
    assert_eq!(table.columns, [1, 2, 3].map(|total| vec![Fact::Is(Measure::Sum.into(), total)]));
    let stops = table.rows.iter().map(|row| row.stops[0].cell.chance.to_string());
    assert_eq!(stops.collect::<Vec<_>>(), ["1/2", "5/12", "17/216", "1/216"]);
}

#[test]
fn a_shared_birthday_is_one_column_of_products() {
    let Working::Table(table) = working("d365 | n=23 | - | distinct<23") else {
        panic!("no table")
    };
    assert_eq!((table.columns.len(), table.rows.len()), (1, 23));
    assert_eq!(table.rows[2].cells[0].as_ref().unwrap().from[0].2, fraction(363, 365));
}

#[test]
fn states_are_named_by_what_they_remember() {
    let Working::Equations(system) = working("d6 | distinct=6 | - | n") else {
        panic!("no equations")
    };
    assert_eq!(system.states[4], [Fact::Is(Measure::Distinct.into(), 4)]);
    assert_eq!(system.equations[4].joint, Some(fraction(9, 1)));
}

#[test]
fn of_many_equations_the_first_few_are_written() {
    let Working::Equations(system) = working("d50 | distinct=50 | - | n") else {
        panic!("no equations")
    };
    assert!(!system.is_whole());
    assert_eq!(system.equations.len(), 3);
}
