//! Where the branches of any tree go: each stands midway along the leaves that it leads to.

use std::ops::Range;

/// The leaves of each branch, given each one's parent. A branch comes before its offspring.
pub fn spans(parents: &[Option<usize>]) -> Vec<Range<usize>> {
    let mut leaves = vec![0; parents.len()];
    for (branch, parent) in parents.iter().enumerate().rev() {
        leaves[branch] = leaves[branch].max(1);
        if let Some(parent) = *parent {
            leaves[parent] += leaves[branch];
        }
    }
    // The first leaf not yet given away under each branch, and last under the root.
    let mut free = vec![0; parents.len() + 1];
    let span = |(branch, parent): (usize, &Option<usize>)| {
        let parent = parent.unwrap_or(parents.len());
        free[branch] = free[parent];
        free[parent] += leaves[branch];
        free[branch]..free[parent]
    };
    parents.iter().enumerate().map(span).collect()
}

pub fn leaves(spans: &[Range<usize>]) -> usize {
    spans.iter().map(|span| span.end).max().unwrap_or(0)
}

#[test]
fn a_branch_spans_its_leaves_in_either_order() {
    assert_eq!(spans(&[None, Some(0), Some(0), Some(2), None]), [0..2, 0..1, 1..2, 1..2, 2..3]);
    assert_eq!(spans(&[None, None, Some(0), Some(0), Some(3)]), [0..2, 2..3, 0..1, 1..2, 1..2]);
}
