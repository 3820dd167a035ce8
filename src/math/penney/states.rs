use serde::{Deserialize, Serialize};

use super::{Automaton, Equation, Race};
use crate::math::Fraction;
use crate::math::job::Job;

/// Solves the state equations for the first word's chance, as a person would on a board.
///
/// ```
/// use suckerbet::jobs::Job;
/// use suckerbet::math::penney::{Die, Race, SolveStates};
///
/// let race = Race::new(Die::fair_coin(), vec!["HT".parse()?, "TT".parse()?])?;
/// let board = SolveStates(race).run();
/// let chances: Vec<_> = board.chances().iter().map(ToString::to_string).collect();
/// assert_eq!(chances, ["3/4", "1", "1/2"]); // From the start, from H and from T.
/// assert_eq!(board.steps.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveStates(pub Race);

/// The equation of each state of the [`Automaton`], and the steps that turn each into a number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The equations as first written.
    pub equations: Vec<Equation>,
    /// The working, in order.
    pub steps: Vec<Rewrite>,
}

/// One step on the [`Board`]. It changes one equation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rewrite {
    /// Whose equation changes.
    pub state: usize,
    /// What is done to it.
    pub rule: Rule,
    /// What it becomes.
    pub result: Equation,
}

/// What a [`Rewrite`] does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// The unknown stands on both sides: move it to the left, and divide.
    Collect,
    /// Put in the equations of these states. There are several only if all are plain numbers.
    Substitute(Vec<usize>),
}

impl Board {
    /// A state's equation after the first `steps` steps.
    pub fn equation(&self, state: usize, steps: usize) -> &Equation {
        let latest = self.steps.iter().take(steps).rfind(|step| step.state == state);
        latest.map_or(&self.equations[state], |step| &step.result)
    }

    /// The first word's chance from each state.
    pub fn chances(&self) -> Vec<Fraction> {
        (0..self.equations.len()).map(|state| self.current(state).constant.clone()).collect()
    }

    /// Takes one more step, or hands over the board once every equation is a number.
    pub(super) fn advance(&mut self) -> Option<Self> {
        let Some(step) = self.next_step() else { return Some(std::mem::take(self)) };
        self.steps.push(step);
        None
    }

    fn current(&self, state: usize) -> &Equation {
        self.equation(state, self.steps.len())
    }

    /// The step that a person would take next, or `None` when every chance is known.
    fn next_step(&self) -> Option<Rewrite> {
        let now: Vec<&Equation> = (0..self.equations.len()).map(|s| self.current(s)).collect();
        let unknowns = |state: usize| now[state].terms.iter().map(|&(other, _)| other);
        let is_known = |state: usize| now[state].value().is_some();
        let collect = |state: usize| Rewrite {
            state,
            rule: Rule::Collect,
            result: now[state].collected(state),
        };
        let substitute = |state: usize, sources: Vec<usize>| {
            let mut result = now[state].clone();
            sources.iter().for_each(|&source| result.substitute(source, now[source]));
            Rewrite { state, rule: Rule::Substitute(sources), result }
        };
        let open = || (0..now.len()).rev().filter(|&state| !is_known(state));

        // First whatever gives a number at once.
        if let Some(state) = open().find(|&state| unknowns(state).eq([state])) {
            return Some(collect(state));
        }
        if let Some(state) = open().find(|&state| unknowns(state).any(is_known)) {
            return Some(substitute(state, unknowns(state).filter(|&s| is_known(s)).collect()));
        }
        // Otherwise eliminate, from the state nearest to a win back towards the start.
        open().find_map(|state| {
            let user = (0..=state).rfind(|&user| now[user].factor(state).is_some())?;
            Some(if user == state { collect(state) } else { substitute(user, vec![state]) })
        })
    }
}

impl Job for SolveStates {
    const NAME: &'static str = "penney/states";
    type Output = Board;
    type State = Board;

    fn advance(&self, board: &mut Board) -> Option<Board> {
        if board.equations.is_empty() {
            let automaton = Automaton::new(&self.0);
            let equation = |state| Equation::of_state(&automaton, state, self.0.die());
            board.equations = (0..automaton.states().len()).map(equation).collect();
        }
        board.advance()
    }
}
