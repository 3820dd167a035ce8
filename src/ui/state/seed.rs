use leptos::prelude::*;

use super::{Param, Visit};
use crate::ui::browser::now;

/// The seed of a scene's randomness: the link's, or a fresh one that is written into the link.
#[derive(Clone, Copy)]
pub struct Seed {
    param: Param,
    own: StoredValue<bool>,
    value: Memo<u64>,
}

impl Seed {
    pub fn new() -> Self {
        let (param, own) = (Param::new("seed", ""), Visit::current().own_seed());
        if !untrack(|| param.is_set()) {
            own.set_value(true);
            param.set(fresh());
        }
        Self { param, own, value: param.or_else(param.count(0..=u64::MAX), fresh()) }
    }

    pub fn get(self) -> u64 {
        self.value.get()
    }

    /// For Reset: new tosses, unless the link's author chose the seed.
    pub fn renew(self) {
        if self.own.get_value() {
            self.param.set(fresh());
        }
    }
}

/// Six digits: short enough to read out, or to keep a QR code coarse.
fn fresh() -> u64 {
    getrandom::u64().unwrap_or_else(|_| (now() * 1000.0) as u64) % 900_000 + 100_000
}
