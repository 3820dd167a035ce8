//! Where the branches of any tree go: each stands midway along the leaves that it leads to.

use std::ops::Range;

/// The leaves of each branch, given each one's parent. A branch comes just before its offspring.
pub fn spans(parents: impl IntoIterator<Item = Option<usize>>) -> Vec<Range<usize>> {
    let parents = Vec::from_iter(parents);
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut leaves = 0;
    for branch in 0..parents.len() {
        spans.push(leaves..leaves);
        if parents.get(branch + 1) != Some(&Some(branch)) {
            leaves += 1;
            for above in std::iter::successors(Some(branch), |&below| parents[below]) {
                spans[above].end = leaves;
            }
        }
    }
    spans
}

#[test]
fn a_branch_spans_its_leaves() {
    assert_eq!(spans([None, Some(0), Some(0), Some(2), None]), [0..2, 0..1, 1..2, 1..2, 2..3]);
}
