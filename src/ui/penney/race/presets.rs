//! Races with a surprise in them.

use super::input::RaceInput;
use super::msg;
use crate::ui::prelude::*;

pub struct Preset {
    pub words: &'static str,
    heads: &'static str,
    die: &'static str,
    name: fn() -> Text,
    pub question: fn() -> Text,
    pub moral: fn() -> Text,
}

macro_rules! preset {
    ($words:literal, $heads:literal, $die:literal, $name:ident, $question:ident, $moral:ident) => {
        Preset {
            words: $words,
            heads: $heads,
            die: $die,
            name: || t!(msg::$name),
            question: || t!(msg::$question),
            moral: || t!(msg::$moral),
        }
    };
}

pub static ALL: [Preset; 8] = [
    preset!("HHTH,HTHH,THHH", "1/2", "", three, three_ask, three_tell),
    preset!("THTH,HTHH", "1/2", "", slow, slow_ask, slow_tell),
    preset!("HTH,HTT", "1/2", "", frequent, frequent_ask, frequent_tell),
    preset!("HHH,THH", "4/5", "", bent, bent_ask, bent_tell),
    preset!("HHT,THH,TTH,HTT", "1/2", "", circle, circle_ask, circle_tell),
    preset!("66,56", "1/2", "6", sixes, sixes_ask, sixes_tell),
    preset!("aaac,abba", "1/2", "a:1/2,b:1/4,c:1/4", uneven, uneven_ask, uneven_tell),
    preset!("ABRACADABRA", "1/2", "A-Z", monkey, monkey_ask, monkey_tell),
];

impl Preset {
    fn keys(&self, input: RaceInput) -> [(Param, &'static str); 3] {
        [(input.words, self.words), (input.bias.param, self.heads), (input.die_key, self.die)]
    }
}

pub fn current(input: RaceInput) -> Option<&'static Preset> {
    ALL.iter().find(|preset| preset.keys(input).iter().all(|(key, value)| key.text() == *value))
}

pub fn picker(input: RaceInput, script: Script) -> AnyView {
    let choose = move |event| {
        if let Some(preset) = ALL.iter().find(|preset| preset.words == event_target_value(&event)) {
            preset.keys(input).into_iter().for_each(|(key, value)| key.set(value));
            script.restart();
        }
    };
    let chosen = Memo::new(move |_| current(input).map_or("", |preset| preset.words));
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
