use serde::{Deserialize, Serialize};

use super::set::LayoutSet;
use super::space::Space;
use crate::math::bridge::Vacant;

/// How many ways for the real cards to lie a line wins, by the length of West's holding. That is
/// all it takes to weigh the line for any vacant places.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Profile(Vec<u64>);

impl Profile {
    pub fn of(space: &Space, line: LayoutSet) -> Self {
        let mut ways = vec![0; space.combination.missing().count() + 1];
        for layout in line.iter() {
            ways[space.lengths[layout]] += space.ways[layout];
        }
        Self(ways)
    }

    /// The distinct profiles of some lines.
    pub fn of_all(space: &Space, lines: &[LayoutSet]) -> Vec<Self> {
        let mut profiles: Vec<_> = lines.iter().map(|&line| Self::of(space, line)).collect();
        profiles.sort_unstable();
        profiles.dedup();
        profiles
    }

    /// The deals won.
    pub fn deals(&self, vacant: Vacant) -> u64 {
        let missing = self.0.len() - 1;
        self.0.iter().enumerate().map(|(held, ways)| ways * vacant.deals_with(missing, held)).sum()
    }

    /// The deals won by the best of these.
    pub fn most_deals(profiles: &[Self], vacant: Vacant) -> u64 {
        profiles.iter().map(|profile| profile.deals(vacant)).max().unwrap_or(0)
    }
}
