//! Penney's game, played in bulk.

pub(crate) const JOBS: &[crate::jobs::Kind] = &[];
