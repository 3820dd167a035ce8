//! The odds in one bridge suit.

pub(crate) const JOBS: &[crate::jobs::Kind] = &[];
