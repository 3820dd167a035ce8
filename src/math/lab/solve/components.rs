//! The strongly connected parts of a chain, in an order in which they can be solved.

use crate::math::lab::Trouble;
use crate::math::lab::chain::{Chain, To};

const UNSEEN: usize = usize::MAX;

pub struct Components {
    /// The states of each part. A move leads only to its own part or an earlier one.
    pub parts: Vec<Vec<usize>>,
    /// For each state, its part and its place there.
    pub homes: Vec<(usize, usize)>,
    /// Whether any state can come back.
    pub has_loops: bool,
}

impl Components {
    /// Tarjan's algorithm, with its own stack, since a chain can be too deep for recursion.
    pub fn new(chain: &Chain) -> Result<Self, Trouble> {
        let states = chain.states();
        let homes = vec![(UNSEEN, 0); states];
        let mut found = Self { parts: Vec::new(), homes, has_loops: false };
        // A state's place in `open`, and the earliest place that it leads back to.
        let (mut places, mut earliest) = (vec![UNSEEN; states], vec![UNSEEN; states]);
        let (mut open, mut path) = (Vec::new(), Vec::new());
        for root in 0..states {
            if places[root] == UNSEEN {
                path.push((root, 0));
            }
            while let Some((state, tried)) = path.pop() {
                if places[state] == UNSEEN {
                    (places[state], earliest[state]) = (open.len(), open.len());
                    open.push(state);
                }
                match chain.moves(state).get(tried).map(|step| step.to) {
                    Some(To::State(next)) if places[next as usize] == UNSEEN => {
                        path.extend([(state, tried), (next as usize, 0)]);
                    }
                    Some(To::State(next)) if found.homes[next as usize].0 == UNSEEN => {
                        found.has_loops = true;
                        earliest[state] = earliest[state].min(earliest[next as usize]);
                        path.push((state, tried + 1));
                    }
                    Some(_) => path.push((state, tried + 1)),
                    None if earliest[state] == places[state] => {
                        found.add(chain, open.split_off(places[state]))?;
                    }
                    None => {}
                }
            }
        }
        Ok(found)
    }

    fn add(&mut self, chain: &Chain, part: Vec<usize>) -> Result<(), Trouble> {
        let number = self.parts.len();
        for (place, &state) in part.iter().enumerate() {
            self.homes[state] = (number, place);
        }
        let mut moves = part.iter().flat_map(|&state| chain.moves(state));
        if moves.all(|step| self.place_in(number, step.to).is_some()) {
            return Err(Trouble::MayNeverEnd);
        }
        self.parts.push(part);
        Ok(())
    }

    /// Where a move lands in this part; `None` if it leaves.
    pub fn place_in(&self, part: usize, to: To) -> Option<usize> {
        let To::State(state) = to else { return None };
        let (home, place) = self.homes[state as usize];
        (home == part).then_some(place)
    }

    /// The parts, grouped so that every move between two of them goes to a later group.
    pub fn levels(&self, chain: &Chain) -> Vec<Vec<usize>> {
        let mut depths = vec![0; self.parts.len()];
        let mut levels: Vec<Vec<usize>> = Vec::new();
        for (part, states) in self.parts.iter().enumerate().rev() {
            let depth = depths[part];
            levels.resize_with(levels.len().max(depth + 1), Vec::new);
            levels[depth].push(part);
            for step in states.iter().flat_map(|&state| chain.moves(state)) {
                if let To::State(next) = step.to {
                    let later = &mut depths[self.homes[next as usize].0];
                    *later = (depth + 1).max(*later);
                }
            }
        }
        levels
    }
}
