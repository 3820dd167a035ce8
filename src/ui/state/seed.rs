use leptos::prelude::*;
use suckerbet::input::Link;

use super::{Address, Param, Visit};
use crate::ui::browser::now;

/// The seed of a scene's randomness: the link's, or a fresh one that is written into the link.
/// A fresh start of the scene renews it, unless somebody chose it.
#[derive(Clone, Copy)]
pub struct Seed {
    visit: Visit,
    /// For a field. A seed that is typed there stays.
    pub param: Param,
    value: Memo<u64>,
}

impl Seed {
    pub fn new() -> Self {
        let visit = Visit::current();
        let param = Param::new("seed", "");
        let draw = move || {
            if !param.is_set() {
                // Not through the visit: this is no work of the reader's, to be remembered.
                Address::of_page().rewrite(with_own_seed(visit.link().get()));
            }
        };
        untrack(draw);
        Self { visit, param, value: param.or_else(param.count(0..=u64::MAX), fresh()) }
    }

    pub fn get(self) -> u64 {
        self.value.get()
    }

    /// For "Play again": new tosses, unless somebody chose the seed.
    pub fn renew(self) {
        self.visit.edit(&|link| if has_own_seed(&link) { with_own_seed(link) } else { link });
    }
}

/// The page repeats a seed of its own under `drawn`, to tell it from one that somebody chose.
pub(super) fn has_own_seed(link: &Link) -> bool {
    link.get("seed") == link.get("drawn")
}

pub(super) fn with_own_seed(link: Link) -> Link {
    let seed = fresh();
    link.with("seed", seed).with("drawn", seed)
}

/// Six digits: short enough to read out, or to keep a QR code coarse.
fn fresh() -> u64 {
    getrandom::u64().unwrap_or_else(|_| (now() * 1000.0) as u64) % 900_000 + 100_000
}
