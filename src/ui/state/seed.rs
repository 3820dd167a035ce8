//! UNTIL MIGRATED

use leptos::prelude::*;

use super::{Param, Visit};
use crate::lesson::act::Act;
use crate::lesson::key::SEED;

#[derive(Clone, Copy)]
pub struct Seed {
    visit: Visit,
    pub param: Param,
    value: Memo<u64>,
}

impl Seed {
    pub fn new() -> Self {
        let param = Param::declared(SEED);
        Self { visit: Visit::current(), param, value: param.or_else(param.count(0..=u64::MAX), 1) }
    }

    pub fn get(self) -> u64 {
        self.value.get()
    }

    pub fn renew(self) {
        self.visit.run(Act::new().new_seed());
    }
}
