//! Turns conditions and quantities into tests of registers.

use super::plan::{Counter, Form, LAST, LONGEST, MAX, MIN, Node, Plan, Register, Test, Word};
use crate::math::lab::{Condition, Face, Measure, Quantity, Relation};

/// How much of a quantity matters.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Value,
    Parity,
    /// How it stands to zero.
    Sign(Relation),
}

impl Plan {
    pub(super) fn node(&mut self, condition: &Condition) -> usize {
        let test = match condition {
            Condition::Compare(left, relation, right) => self.comparison(left, *relation, right),
            Condition::Shows(draw, relation, named) => {
                self.among(draw, |face| relation.holds(face.cmp(named)))
            }
            Condition::Odd(quantity) => self.parity(quantity, 1),
            Condition::Even(quantity) => self.parity(quantity, 0),
            Condition::Ends(word) => Test::Ends(self.word(word)),
            Condition::Seen(word) => Test::Seen(self.word(word)),
            Condition::Not(inner) => Test::Not(self.node(inner)),
            Condition::All(parts) | Condition::Any(parts) => {
                let nodes = parts.iter().map(|part| self.node(part)).collect();
                Test::Join(nodes, matches!(condition, Condition::Any(_)))
            }
        };
        self.nodes.push(Node { test, condition: condition.clone() });
        self.nodes.len() - 1
    }

    fn comparison(&mut self, left: &Quantity, relation: Relation, right: &Quantity) -> Test {
        match (left.as_face(), right.as_face(), left.as_number(), right.as_number()) {
            (Some(a), Some(b), ..) if relation.is_equality() => {
                self.matches_faces = true;
                Test::Same([self.place(a), self.place(b)], relation == Relation::Equal)
            }
            (Some(draw), _, _, Some(number)) => {
                self.among(draw, |face| relation.holds(face.cmp(&Face::Number(number))))
            }
            (_, Some(draw), Some(number), _) => {
                self.among(draw, |face| relation.holds(Face::Number(number).cmp(face)))
            }
            _ => {
                Test::Sign(self.form(&left.clone().plus(-1, right), Use::Sign(relation)), relation)
            }
        }
    }

    fn parity(&mut self, quantity: &Quantity, bit: i64) -> Test {
        match quantity.as_face() {
            Some(draw) => self.among(draw, |face| face.number().is_some_and(|n| n & 1 == bit)),
            None => Test::Parity(self.form(quantity, Use::Parity), bit),
        }
    }

    fn among(&mut self, draw: &Measure, holds: impl Fn(&Face) -> bool) -> Test {
        Test::Among(self.place(draw), self.faces.iter().map(holds).collect())
    }

    fn place(&mut self, draw: &Measure) -> usize {
        let Measure::At(number) = *draw else { return LAST };
        self.places.iter().position(|&place| place == number).unwrap_or_else(|| {
            self.places.push(number);
            self.places.len() - 1
        })
    }

    /// Knuth, Morris and Pratt's table for a word.
    fn word(&mut self, word: &[Face]) -> usize {
        let index = |face| self.faces.iter().position(|known| known == face);
        let letters: Vec<_> = word.iter().filter_map(index).collect();
        let mut word = Word { letters, fallback: vec![0, 0] };
        for length in 1..word.letters.len() {
            word.fallback.push(word.after(word.fallback[length], word.letters[length]));
        }
        self.words.push(word);
        self.words.len() - 1
    }

    /// The terms to which each face adds a fixed step, and the rest.
    pub(super) fn split(&self, quantity: &Quantity) -> (Quantity, Quantity) {
        let adds = |(_, measure): &(i64, Measure)| measure.step(&self.faces[0]).is_some();
        let (added, rest) = quantity.terms.iter().cloned().partition(adds);
        (Quantity { terms: added, constant: 0 }, Quantity { terms: rest, ..*quantity })
    }

    pub(super) fn steps(&self, added: &Quantity) -> Vec<i64> {
        let step = |face| added.terms.iter().filter_map(|(k, m)| Some(k * m.step(face)?)).sum();
        self.faces.iter().map(step).collect()
    }

    /// The counter that keeps this quantity, and the sign to read it with.
    pub(super) fn counter(&mut self, added: Quantity, is_bit: bool) -> (i64, Register) {
        let sign = if added.terms[0].0 < 0 { -1 } else { 1 };
        let quantity = Quantity::default().plus(sign, &added);
        let mut steps = self.steps(&quantity);
        if is_bit {
            steps.iter_mut().for_each(|step| *step &= 1);
        }
        for (index, known) in self.counters.iter().enumerate().filter(|(_, c)| c.is_bit == is_bit) {
            let is_times = |k: &i64| known.steps.iter().zip(&steps).all(|(a, b)| a * k == *b);
            if let Some(times) = [1, -1].into_iter().find(is_times) {
                return (sign * times, Register::Counter(index));
            }
        }
        let can_rise = steps.iter().any(|&step| step > 0);
        let can_fall = steps.iter().any(|&step| step < 0) || (is_bit && can_rise);
        self.counters.push(Counter { quantity, steps, is_bit, can_fall, can_rise });
        (sign, Register::Counter(self.counters.len() - 1))
    }

    pub(super) fn form(&mut self, quantity: &Quantity, usage: Use) -> Form {
        let (added, rest) = self.split(quantity);
        let mut form = Form { terms: Vec::new(), constant: rest.constant };
        if !added.terms.is_empty() {
            form.terms.push(self.counter(added, usage == Use::Parity));
        }
        for (times, measure) in &rest.terms {
            let times = if *measure == Measure::Min { -times } else { *times };
            // Where a lone measure meets a number: the least and the most that it is told apart at.
            let edges = match usage {
                Use::Sign(relation) if quantity.terms.len() == 1 && times.abs() == 1 => {
                    let number = -rest.constant * times;
                    let [below, at] = [-times, 0].map(|sign| relation.holds(sign.cmp(&0)));
                    Some((if below == at { number + 1 } else { number }, number + 1))
                }
                _ => None,
            };
            let (floor, ceiling) = edges.unwrap_or((i64::MIN, i64::MAX));
            let register = match measure {
                Measure::Max => self.record(MAX, floor),
                Measure::Min => self.record(MIN, floor),
                Measure::Longest => {
                    self.streaks(ceiling);
                    self.record(LONGEST, floor)
                }
                Measure::Run => {
                    self.reads_run_parity |= usage == Use::Parity;
                    self.streaks(if usage == Use::Parity { 1 } else { ceiling });
                    Register::Run
                }
                Measure::Top(count) => {
                    self.top = self.top.max(*count as usize);
                    self.reads_values = true;
                    Register::Top(*count as usize)
                }
                Measure::Distinct => {
                    (self.counts_distinct, self.matches_faces) = (true, true);
                    Register::Distinct
                }
                Measure::Source => Register::Source,
                _ => {
                    self.reads_values = true;
                    Register::Place(self.place(measure))
                }
            };
            form.terms.push((times, register));
        }
        form
    }

    fn record(&mut self, record: usize, floor: i64) -> Register {
        self.floors[record] = Some(self.floors[record].map_or(floor, |known| known.min(floor)));
        Register::Record(record)
    }

    fn streaks(&mut self, longest: i64) {
        self.matches_faces = true;
        self.longest_run = self.longest_run.max(longest).max(1);
    }
}

impl Word {
    /// How many letters are matched after one more face, where fewer than all were before.
    pub fn after(&self, mut matched: usize, face: usize) -> usize {
        while matched > 0 && self.letters[matched] != face {
            matched = self.fallback[matched];
        }
        matched + usize::from(self.letters[matched] == face)
    }
}
