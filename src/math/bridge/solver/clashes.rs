use super::position::Position;
use super::prover::Prover;
use super::set::LayoutSet;
use super::space::Space;

/// Small sets of layouts that no line wins together, learned as the search meets them.
pub struct Clashes {
    start: Position,
    pub prover: Prover,
    /// The smallest first. Each would stop being a clash if any layout were taken out.
    pub known: Vec<LayoutSet>,
}

impl Clashes {
    pub fn new(start: Position) -> Self {
        Self { start, prover: Prover::default(), known: Vec::new() }
    }

    /// Whether one line wins all these layouts. If not, a clash among them is known afterwards.
    pub fn allow(&mut self, space: &Space, layouts: LayoutSet) -> bool {
        if self.known.iter().any(|&clash| layouts.covers(clash)) {
            return false;
        }
        let Some(mut clash) = self.prover.clash(space, &self.start, layouts) else { return true };
        for layout in clash.iter() {
            if clash.contains(layout) {
                let rest = clash - LayoutSet::only(layout);
                clash = self.prover.clash(space, &self.start, rest).unwrap_or(clash);
            }
        }
        let place = self.known.partition_point(|known| known.count() <= clash.count());
        self.known.insert(place, clash);
        false
    }
}
