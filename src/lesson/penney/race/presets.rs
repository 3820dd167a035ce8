//! Races with a surprise in them.

use super::{BIAS, DIE, LIST, Step, msg};
use crate::lesson::prelude::*;

pub const FIRST_WORDS: &str = "HHTH,HTHH,THHH";

pub struct Preset {
    pub words: &'static str,
    heads: &'static str,
    die: &'static str,
    pub name: fn() -> Text,
    /// Sets the scene, and gives nothing away.
    pub opening: fn() -> Text,
    pub moral: fn() -> Text,
    pub moral_at: Step,
}

macro_rules! preset {
    ($words:expr, $heads:literal, $die:literal, $name:ident, $opening:ident, $moral:ident, $step:ident) => {
        Preset {
            words: $words,
            heads: $heads,
            die: $die,
            name: || t!(msg::$name),
            opening: || t!(msg::$opening),
            moral: || t!(msg::$moral),
            moral_at: Step::$step,
        }
    };
}

pub static ALL: [Preset; 8] = [
    preset!(FIRST_WORDS, "1/2", "", three, three_ask, three_tell, Chances),
    preset!("THTH,HTHH", "1/2", "", slow, slow_ask, slow_tell, Waits),
    preset!("HTH,HTT", "1/2", "", frequent, frequent_ask, frequent_tell, Waits),
    preset!("HHH,THH", "4/5", "", bent, bent_ask, bent_tell, Chances),
    preset!("HHT,THH,TTH,HTT", "1/2", "", circle, circle_ask, circle_tell, Chances),
    preset!("66,56", "1/2", "6", sixes, sixes_ask, sixes_tell, Chances),
    preset!("aaac,abba", "1/2", "a:1/2,b:1/4,c:1/4", uneven, uneven_ask, uneven_tell, Chances),
    preset!("ABRACADABRA", "1/2", "A-Z", monkey, monkey_ask, monkey_tell, Yours),
];

impl Preset {
    fn keys(&self) -> [(Key, &'static str); 3] {
        [(LIST.words, self.words), (BIAS, self.heads), (DIE, self.die)]
    }

    /// From the first step, so that the surprise is asked before it is told.
    pub fn choose(&self) -> Act {
        let keys = self.keys().into_iter();
        keys.fold(Act::new().start_again(), |act, (key, value)| act.set(key, value))
    }
}

pub fn current(link: &Reader) -> Option<&'static Preset> {
    ALL.iter().find(|preset| preset.keys().iter().all(|&(key, value)| link.text(key) == value))
}

/// The first, after a race of the reader's own or after the last.
pub fn next(after: Option<&Preset>) -> &'static Preset {
    let place = after.and_then(|after| ALL.iter().position(|preset| preset.words == after.words));
    &ALL[place.map_or(0, |place| (place + 1) % ALL.len())]
}
