//! Where the branches of the tree of tosses go.
//!
//! The ends of the whole tree stand evenly, and each other branch midway over its own, so that
//! nothing moves as the tree grows.

use std::ops::Range;

use suckerbet::math::penney::{Race, Tree};

use super::Size;
use super::tree::{leaves, spans};

/// Room on the left for each level's chance.
pub const GUTTER: f64 = 32.0;
pub const LEAST_HEIGHT: f64 = 190.0;
const MAX_DEPTH: usize = 5;
/// More ends than this would leave a phone no room for the coins' letters.
const MAX_ENDS: usize = 16;
const ROOT: f64 = 6.0;
const FOOT: f64 = 24.0;
const LARGEST_RADIUS: f64 = 23.0;

/// As many levels as can be read.
pub fn drawable_tree(race: &Race) -> Tree {
    let mut tree = Tree::new(race, MAX_DEPTH, MAX_ENDS);
    while leaves(&ends(&tree)) > MAX_ENDS {
        tree.levels.pop();
    }
    tree
}

/// The ends that each branch leads to, level after level.
fn ends(tree: &Tree) -> Vec<Range<usize>> {
    let (mut parents, mut above) = (Vec::new(), None);
    for level in &tree.levels {
        let first = parents.len();
        parents.extend(level.iter().map(|branch| above.map(|above: usize| above + branch.parent)));
        above = Some(first);
    }
    spans(&parents)
}

/// The stretch of a level that one branch has to itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub middle: f64,
    pub width: f64,
}

pub struct Layout {
    pub root: f64,
    /// By level and branch.
    pub rooms: Vec<Vec<Room>>,
    pub row: f64,
}

impl Layout {
    pub fn new(tree: &Tree, size: Size) -> Self {
        let ends = ends(tree);
        let slot = (size.width - GUTTER) / leaves(&ends) as f64;
        let mut rooms = ends.into_iter().map(|span| Room {
            middle: GUTTER + slot * (span.start + span.end) as f64 / 2.0,
            width: slot * span.len() as f64,
        });
        let rooms =
            tree.levels.iter().map(|level| rooms.by_ref().take(level.len()).collect()).collect();
        let row = (size.height - ROOT - FOOT) / tree.levels.len().max(3) as f64;
        Self { root: GUTTER.midpoint(size.width), rooms, row }
    }

    pub fn y(&self, tosses: usize) -> f64 {
        ROOT + self.row * tosses as f64
    }

    pub fn radius(&self, depth: usize) -> f64 {
        let narrowest = self.rooms[depth].iter().map(|room| room.width).fold(f64::MAX, f64::min);
        (narrowest * 0.42).min(self.row * 0.32).min(LARGEST_RADIUS)
    }

    /// Every toss that could follow an open branch, as a path. It does not tell where words win.
    pub fn fan(&self, room: Room, tosses: usize) -> String {
        let Room { middle, width } = room;
        let y = self.y(tosses);
        let twig = |side: f64| {
            if tosses == self.rooms.len() {
                return format!("M{middle:.1} {y:.1}l{:.1} {FOOT}", side * width.min(FOOT) / 4.0);
            }
            let next = Room { middle: middle + side * width / 4.0, width: width / 2.0 };
            let has_more = tosses + 1 < self.rooms.len();
            let rest = if has_more { self.fan(next, tosses + 1) } else { String::new() };
            format!("M{middle:.1} {y:.1}L{:.1} {:.1}{rest}", next.middle, y + self.row)
        };
        twig(-1.0) + &twig(1.0)
    }
}

#[cfg(test)]
mod tests {
    use suckerbet::math::penney::{Die, Word};

    use super::*;

    #[test]
    fn three_letter_words_get_a_level_past_their_first_wins_in_readable_coins() {
        for first in Word::all(3) {
            for second in Word::all(3).filter(|second| *second != first) {
                let race = Race::new(Die::fair_coin(), vec![first.clone(), second]).unwrap();
                let tree = drawable_tree(&race);
                assert!(tree.levels.len() > 3);
                let layout = Layout::new(&tree, Size { width: 336.0, height: LEAST_HEIGHT });
                for (depth, rooms) in layout.rooms.iter().enumerate() {
                    let radius = layout.radius(depth);
                    assert!(radius > 7.5);
                    assert!(
                        rooms.windows(2).all(|two| two[1].middle - two[0].middle > 2.0 * radius)
                    );
                }
            }
        }
    }
}
