//! The heaviest set of layouts that one line wins, by branch and bound over the clashes.

use super::clashes::Clashes;
use super::set::LayoutSet;
use super::space::Space;

/// One search, for one weight of each layout.
pub struct Heaviest {
    weights: Vec<u64>,
    /// No line weighs more, so reaching it ends the search.
    ceiling: u64,
    branches: Vec<Branch>,
    /// The weight to beat.
    pub record: u64,
    /// The layouts that set it, unless it still is the one given at the start.
    pub found: Option<LayoutSet>,
}

/// The lines that win all of `kept`, and nothing outside it but some of `undecided`.
#[derive(Clone, Copy)]
struct Branch {
    kept: LayoutSet,
    undecided: LayoutSet,
}

impl Heaviest {
    /// Looks among `winnable` for a set that includes `kept` and weighs more than `record`.
    pub fn new(
        weights: Vec<u64>,
        winnable: LayoutSet,
        kept: LayoutSet,
        record: u64,
        ceiling: u64,
    ) -> Self {
        let undecided = (winnable - kept).iter().filter(|&layout| weights[layout] > 0).collect();
        Self { weights, ceiling, branches: vec![Branch { kept, undecided }], record, found: None }
    }

    /// Settles or splits one branch. Returns false when none is left.
    pub fn step(&mut self, space: &Space, clashes: &mut Clashes) -> bool {
        let next = self.branches.pop().filter(|_| self.record < self.ceiling);
        let Some(branch) = next else { return false };
        let Some((branch, threats)) = branch.narrowed(&clashes.known) else { return true };
        let all = branch.kept | branch.undecided;
        let weight: u64 = all.iter().map(|layout| self.weights[layout]).sum();
        if weight <= self.record + self.least_loss(&threats) {
            return true;
        }
        if let Some(layout) = self.most_contested(&threats) {
            let undecided = branch.undecided - LayoutSet::only(layout);
            self.branches.push(Branch { undecided, ..branch });
            self.branches.push(Branch { undecided, kept: branch.kept | LayoutSet::only(layout) });
        } else if clashes.allow(space, all) {
            (self.record, self.found) = (weight, Some(all));
        } else {
            self.branches.push(branch);
        }
        true
    }

    /// Every threat costs one of its layouts. Charging each to weight that no other has been
    /// charged to gives a lower bound on the total.
    fn least_loss(&self, threats: &[LayoutSet]) -> u64 {
        let mut uncharged = self.weights.clone();
        let mut spent = LayoutSet::EMPTY;
        let mut loss = 0;
        for &threat in threats {
            if (threat & spent).is_empty() {
                let charge = threat.iter().map(|layout| uncharged[layout]).min().unwrap_or(0);
                loss += charge;
                for layout in threat.iter() {
                    uncharged[layout] -= charge;
                    if uncharged[layout] == 0 {
                        spent = spent | LayoutSet::only(layout);
                    }
                }
            }
        }
        loss
    }

    /// The layout whose fate settles most: a heavy one, in many small threats.
    fn most_contested(&self, threats: &[LayoutSet]) -> Option<usize> {
        let mut scores = vec![0; self.weights.len()];
        for threat in threats {
            let share = u64::from((1 << 16) / threat.count().pow(2));
            threat.iter().for_each(|layout| scores[layout] += share * self.weights[layout]);
        }
        (0..scores.len()).filter(|&layout| scores[layout] > 0).max_by_key(|&layout| scores[layout])
    }
}

impl Branch {
    /// Drops each layout that would complete a clash, and gives the undecided part of the clashes
    /// that still threaten. `None` if the kept layouts clash already.
    fn narrowed(mut self, clashes: &[LayoutSet]) -> Option<(Self, Vec<LayoutSet>)> {
        let mut threats = Vec::new();
        for &clash in clashes {
            if (self.kept | self.undecided).covers(clash) {
                let threat = clash - self.kept;
                match threat.count() {
                    0 => return None,
                    1 => self.undecided = self.undecided - threat,
                    _ => threats.push(threat),
                }
            }
        }
        threats.retain(|&threat| self.undecided.covers(threat));
        Some((self, threats))
    }
}
