//! A state in terms that can be put into words.

use serde::{Deserialize, Serialize};

use super::Chain;
use super::plan::{LAST, MAX, MIN, Register};
use crate::math::lab::{Condition, Face, Measure, Quantity};

/// One thing that a state remembers. A state with nothing to remember has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fact {
    /// The source with this index was chosen.
    Source(usize),
    /// The device with this index draws next.
    Turn(usize),
    /// A quantity has this value.
    Is(Quantity, i64),
    /// Whether a quantity is odd.
    Odd(Quantity, bool),
    /// One draw showed this face.
    Showed(Measure, Face),
    /// The latest draws that are of use to some word; none if no word has begun.
    Ends(Vec<Face>),
    /// The highest faces so far.
    Top(Vec<i64>),
    /// So many of these faces have been drawn: from an urn, copies; otherwise different faces.
    Drawn(Vec<Face>, u32),
    /// Two draws showed the same face.
    Same(Measure, Measure),
    /// The condition will have this truth at the end, whatever is drawn.
    Settled(Condition, bool),
}

impl Chain {
    pub fn facts(&self, index: usize) -> Vec<Fact> {
        let (plan, state) = (&self.plan, self.state(index));
        let mut registers = Vec::new();
        plan.needs(&state, &mut |register| registers.push(register));
        registers.sort_unstable();
        registers.dedup();
        let mut facts = Vec::new();
        let by_turn = &plan.kinds[0].weights;
        facts.extend((by_turn.len() > 1).then_some(Fact::Source(state.source)));
        facts.extend((by_turn[state.source].len() > 1).then_some(Fact::Turn(state.turn)));
        let named = |faces: &[usize]| faces.iter().map(|&face| plan.faces[face].clone()).collect();
        let is = |measure: Measure, value| Fact::Is(measure.into(), value);
        let spelt = registers.iter().filter_map(|register| match *register {
            Register::Word(word) => Some(&plan.words[word].letters[..state.words[word]]),
            _ => None,
        });
        facts.extend(spelt.max_by_key(|letters| letters.len()).map(|word| Fact::Ends(named(word))));
        for register in registers {
            facts.extend(match register {
                Register::Counter(index) => {
                    let (counter, value) = (&plan.counters[index], state.counters[index]);
                    let quantity = counter.quantity.clone();
                    Some(if counter.is_bit {
                        Fact::Odd(quantity, value == 1)
                    } else {
                        Fact::Is(quantity, value)
                    })
                }
                Register::Distinct => Some(is(Measure::Distinct, state.distinct())),
                Register::Run => (state.run > 0).then(|| is(Measure::Run, state.run)),
                Register::Record(record) => state.records[record].map(|value| match record {
                    MAX => is(Measure::Max, value),
                    MIN => is(Measure::Min, -value),
                    _ => is(Measure::Longest, value),
                }),
                Register::Top(_) => (!state.top.is_empty()).then(|| Fact::Top(state.top.clone())),
                Register::Verdict(node) => (state.verdicts[node])
                    .map(|truth| Fact::Settled(plan.nodes[node].condition.clone(), truth)),
                Register::Source | Register::Place(_) | Register::Word(_) => None,
            });
        }
        for (place, held) in state.places.iter().enumerate() {
            let Some(held) = held else { continue };
            if let [face] = plan.kinds[held.kind].faces[..] {
                facts.push(Fact::Showed(self.draw_at(place), plan.faces[face].clone()));
            } else if held.tag != place {
                facts.push(Fact::Same(self.draw_at(held.tag), self.draw_at(place)));
            }
        }
        if plan.kinds.len() > 1 || self.urns[state.source] {
            for groups in state.drawn.chunk_by(|a, b| a.kind == b.kind) {
                let drawn = groups.iter().map(|group| group.times * group.faces).sum();
                facts.push(Fact::Drawn(named(&plan.kinds[groups[0].kind].faces), drawn));
            }
        }
        facts.dedup();
        facts
    }

    pub fn draw_at(&self, place: usize) -> Measure {
        if place == LAST { Measure::Last } else { Measure::At(self.plan.places[place]) }
    }
}
