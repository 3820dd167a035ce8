//! Which of a suit's layouts are listed, and how they are arranged. There can be 8,192.

use suckerbet::math::bridge::{Holding, Layout, Layouts};

/// How many are drawn at once.
pub const ROWS_A_PAGE: usize = 16;

/// Past this many layouts, only one split is listed.
pub const MAX_LISTED: usize = 512;

/// Every layout, or if there are too many, those in which West has `held` cards.
pub fn listed(missing: Holding, held: usize) -> Vec<Layout> {
    let mut layouts = Vec::from_iter(Layouts::before_play(missing).all());
    if layouts.len() > MAX_LISTED {
        layouts.retain(|layout| layout.west.count() == held);
    }
    layouts
}

/// Where it fits, a row holds the layouts that differ only in their small cards.
pub fn columns(missing: Holding) -> usize {
    match (missing.count(), missing.small()) {
        (..=5, small @ 1..=3) => small + 1,
        (..=5, _) => 4,
        (6..=7, _) => 3,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_is_cut_to_one_split() {
        for (cards, count, across) in [("KJxxx", 16, 4), ("QJxx", 12, 3), ("AKQJT98765432", 78, 2)]
        {
            let missing = cards.parse().unwrap();
            assert_eq!(listed(missing, 2).len(), count, "{cards}");
            assert_eq!(columns(missing), across, "{cards}");
        }
    }
}
