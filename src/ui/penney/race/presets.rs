//! Races with a surprise in them.

use super::{Parts, Step, msg};
use crate::ui::penney::word_list::WordList;
use crate::ui::prelude::*;

pub struct Preset {
    pub words: &'static str,
    heads: &'static str,
    die: &'static str,
    name: fn() -> Text,
    /// Sets the scene, and gives nothing away.
    pub opening: fn() -> Text,
    pub moral: fn() -> Text,
    pub moral_at: Step,
}

macro_rules! preset {
    ($words:literal, $heads:literal, $die:literal, $name:ident, $opening:ident, $moral:ident, $step:ident) => {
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
    preset!("HHTH,HTHH,THHH", "1/2", "", three, three_ask, three_tell, Chances),
    preset!("THTH,HTHH", "1/2", "", slow, slow_ask, slow_tell, Waits),
    preset!("HTH,HTT", "1/2", "", frequent, frequent_ask, frequent_tell, Waits),
    preset!("HHH,THH", "4/5", "", bent, bent_ask, bent_tell, Chances),
    preset!("HHT,THH,TTH,HTT", "1/2", "", circle, circle_ask, circle_tell, Chances),
    preset!("66,56", "1/2", "6", sixes, sixes_ask, sixes_tell, Chances),
    preset!("aaac,abba", "1/2", "a:1/2,b:1/4,c:1/4", uneven, uneven_ask, uneven_tell, Chances),
    preset!("ABRACADABRA", "1/2", "A-Z", monkey, monkey_ask, monkey_tell, Yours),
];

impl Preset {
    fn keys(&self, list: WordList) -> [(Param, &'static str); 3] {
        [(list.words, self.words), (list.bias.param, self.heads), (list.die_key, self.die)]
    }

    fn choose(&self, Parts { visit, list, .. }: Parts) {
        visit.undoably(|| self.keys(list).into_iter().for_each(|(key, value)| key.set(value)));
    }
}

fn place(list: WordList) -> Option<usize> {
    ALL.iter().position(|preset| preset.keys(list).iter().all(|(key, value)| key.text() == *value))
}

pub fn current(list: WordList) -> Option<&'static Preset> {
    place(list).map(|place| &ALL[place])
}

pub fn choose_next(parts: Parts) {
    ALL[place(parts.list).map_or(0, |place| (place + 1) % ALL.len())].choose(parts);
}

pub fn picker(parts: Parts) -> AnyView {
    let choose = move |event| {
        if let Some(preset) = ALL.iter().find(|preset| preset.words == event_target_value(&event)) {
            preset.choose(parts);
        }
    };
    let chosen = Memo::new(move |_| current(parts.list).map_or("", |preset| preset.words));
    let option = move |words: &'static str, name: Text| {
        view! { <option value=words disabled=words.is_empty() prop:selected=move || chosen.get() == words>{move || name.plain()}</option> }
    };
    view! {
        <select class="race-presets" aria-label=t!(msg::surprises) on:change=choose>
            {option("", t!(msg::own_race))}
            {ALL.iter().map(|preset| option(preset.words, (preset.name)())).collect_view()}
        </select>
    }
    .into_any()
}
