use super::position::Position;
use super::prover::Prover;
use super::set::LayoutSet;
use super::space::Space;

/// Small sets of layouts that no line wins together, learned as the search meets them.
pub struct Clashes {
    start: Position,
    pub prover: Prover,
    /// Each would stop being a clash if any layout were taken out.
    pub known: Vec<LayoutSet>,
}

impl Clashes {
    pub fn new(start: Position) -> Self {
        Self { start, prover: Prover::default(), known: Vec::new() }
    }

    /// A clash among these layouts; `None` if one line wins them all.
    pub fn among(&mut self, space: &Space, layouts: LayoutSet) -> Option<LayoutSet> {
        if let Some(&clash) = self.known.iter().find(|&&clash| layouts.covers(clash)) {
            return Some(clash);
        }
        let mut clash = self.prover.clash(space, &self.start, layouts)?;
        for layout in clash.iter() {
            if clash.contains(layout) {
                let rest = clash - LayoutSet::only(layout);
                clash = self.prover.clash(space, &self.start, rest).unwrap_or(clash);
            }
        }
        self.known.push(clash);
        Some(clash)
    }
}
