//! Reads a state: what is true of it now, and what will stay true whatever is drawn.

use std::cmp::Ordering;

use super::plan::{DRAWS, Form, LAST, MAX, MIN, Plan, Register, Test};
use super::state::State;
use crate::math::lab::Outcome;

/// Beyond any value, and still safe to multiply and add.
const ENDLESS: i128 = 1 << 80;

impl Plan {
    /// What a game that ends in this state comes to, rewards aside.
    pub fn outcome(&self, state: &State) -> Outcome {
        if self.given.is_some_and(|given| !self.holds(given, state)) {
            return Outcome::Excluded;
        }
        match &self.value {
            _ if self.asked.is_some_and(|asked| self.holds(asked, state)) => Outcome::Yes,
            Some(form) => self.total(form, state).map_or(Outcome::Undefined, Outcome::Value),
            None => Outcome::No,
        }
    }

    /// Whether a node is true just after a draw.
    pub fn holds(&self, node: usize, state: &State) -> bool {
        state.verdicts[node].unwrap_or_else(|| match &self.nodes[node].test {
            Test::Sign(form, relation) => {
                self.total(form, state).is_some_and(|total| relation.holds(total.cmp(&0)))
            }
            Test::Parity(form, bit) => self.total(form, state).is_some_and(|sum| sum & 1 == *bit),
            Test::Among(place, marked) => self.face(*place, state).is_some_and(|face| marked[face]),
            Test::Same(places, wanted) => match places.map(|place| state.places[place]) {
                [Some(a), Some(b)] => (a == b) == *wanted,
                _ => false,
            },
            Test::Ends(word) | Test::Seen(word) => {
                state.words[*word] == self.words[*word].letters.len()
            }
            Test::Not(inner) => !self.holds(*inner, state),
            Test::Join(parts, decisive) => {
                parts.iter().any(|&part| self.holds(part, state) == *decisive) == *decisive
            }
        })
    }

    pub fn face(&self, place: usize, state: &State) -> Option<usize> {
        state.places[place].map(|held| self.kinds[held.kind].faces[0])
    }

    fn total(&self, form: &Form, state: &State) -> Option<i64> {
        let terms = form.terms.iter().map(|&(k, register)| Some(k * self.read(register, state)?));
        Some(terms.sum::<Option<i64>>()? + form.constant)
    }

    /// A register's number; `None` for a draw that has not been made.
    fn read(&self, register: Register, state: &State) -> Option<i64> {
        Some(match register {
            Register::Source => state.source as i64 + 1,
            Register::Counter(counter) => state.counters[counter],
            Register::Place(place) => self.values[self.face(place, state)?],
            Register::Distinct => state.distinct(),
            Register::Run => state.run,
            Register::Record(record) => match state.records[record] {
                Some(value) => value,
                None => self.floors[record]?.saturating_sub(1),
            },
            Register::Top(count) => state.top.iter().take(count).sum(),
            Register::Word(_) | Register::Verdict(_) => unreachable!("forms hold only numbers"),
        })
    }

    /// Gives a verdict on each node under this one that no further draw can change.
    pub fn settle(&self, node: usize, state: &mut State) -> Option<bool> {
        if state.verdicts[node].is_some() {
            return state.verdicts[node];
        }
        let is_fixed = |place: usize| place != LAST && state.places[place].is_some();
        let verdict = match &self.nodes[node].test {
            Test::Sign(form, relation) => self.range(form, state).and_then(|(low, high)| {
                let [low, high] = [low, high].map(|end| end.cmp(&0));
                let verdict = relation.holds(low);
                let crosses = low < high && relation.holds(Ordering::Equal) != verdict;
                (relation.holds(high) == verdict && !crosses).then_some(verdict)
            }),
            Test::Parity(form, bit) => (self.range(form, state))
                .and_then(|(low, high)| (low == high).then(|| low & 1 == i128::from(*bit))),
            Test::Among(place, _) => is_fixed(*place).then(|| self.holds(node, state)),
            Test::Same([a, b], _) => {
                (is_fixed(*a) && is_fixed(*b)).then(|| self.holds(node, state))
            }
            Test::Ends(_) => None,
            Test::Seen(_) => self.holds(node, state).then_some(true),
            Test::Not(inner) => self.settle(*inner, state).map(|truth| !truth),
            Test::Join(parts, decisive) => {
                let mut verdict = Some(!decisive);
                for &part in parts {
                    match self.settle(part, state) {
                        Some(truth) if truth == *decisive => {
                            verdict = Some(truth);
                            break;
                        }
                        Some(_) => {}
                        None => verdict = None,
                    }
                }
                verdict
            }
        };
        state.verdicts[node] = verdict;
        verdict
    }

    /// Bounds on a form after any further draws; `None` while a draw that it names is still to come.
    fn range(&self, form: &Form, state: &State) -> Option<(i128, i128)> {
        let constant = i128::from(form.constant);
        form.terms.iter().try_fold((constant, constant), |(low, high), &(times, register)| {
            let (least, most) = self.bounds(register, state)?;
            let [a, b] = [least, most].map(|end| end * i128::from(times));
            Some((low + a.min(b), high + a.max(b)))
        })
    }

    fn bounds(&self, register: Register, state: &State) -> Option<(i128, i128)> {
        let (lowest, highest) = (i128::from(self.lowest), i128::from(self.highest));
        let now = || self.read(register, state).map(i128::from);
        Some(match register {
            Register::Counter(counter) => {
                let counter = &self.counters[counter];
                let low = if counter.can_fall { -ENDLESS } else { now()? };
                (low, if counter.can_rise { ENDLESS } else { now()? })
            }
            Register::Place(LAST) => (lowest, highest),
            Register::Distinct => {
                let to_come = self.horizon.map_or(ENDLESS, |n| (n - state.counters[DRAWS]).into());
                (now()?, (now()? + to_come).min(self.faces.len() as i128))
            }
            Register::Run => (1, ENDLESS),
            Register::Record(record) => {
                let (least, most) = match record {
                    MAX => (lowest, highest),
                    MIN => (-highest, -lowest),
                    _ => (1, ENDLESS),
                };
                (state.records[record].map_or(least, i128::from), most)
            }
            Register::Top(count) => {
                let low = if lowest >= 0 { now()? } else { lowest * count as i128 };
                (low, highest.max(0) * count as i128)
            }
            _ => (now()?, now()?),
        })
    }
}
