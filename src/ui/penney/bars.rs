//! Labelled bars, to compare a few chances or amounts.

use suckerbet::math::penney::Word;
use suckerbet::math::{Fraction, to_float};

use super::coins::players_word;
use crate::ui::prelude::*;

const MAX_LABEL_LETTERS: usize = 8;

pub struct Bar {
    pub label: Text,
    pub tone: Tone,
    /// How much of the track it fills, from 0 to 1.
    pub length: f64,
    pub value: Text,
}

impl Bar {
    pub fn of_chance(label: Text, tone: Tone, value: &Fraction) -> Self {
        Self { label, tone, length: to_float(value), value: chance(value) }
    }

    /// The same bar with its value kept back, for the student to predict.
    pub fn hidden_unless(self, is_revealed: bool) -> Self {
        if is_revealed { self } else { Self { length: 0.0, value: "?".into(), ..self } }
    }
}

/// Bars on one scale, under a heading that may be empty.
pub fn bars(heading: Text, bars: Vec<Bar>) -> AnyView {
    let row = |Bar { label, tone, length, value }| {
        view! {
            <div class=format!("bar {}", tone.class())>
                <span class="bar-label">{label}</span>
                <span class="bar-track"><span style=format!("width:{}", css_share(length)) /></span>
                <span class="bar-value">{value}</span>
            </div>
        }
    };
    view! {
        <div class="bars">
            <p class="bars-heading" hidden=heading.is_empty()>{heading.clone()}</p>
            {bars.into_iter().map(row).collect_view()}
        </div>
    }
    .into_any()
}

/// One of a pair of words as a label. A long one goes by its field's name, A or B.
pub fn label_of(word: &Word, player: usize) -> Text {
    match word.letters() {
        ..=MAX_LABEL_LETTERS => players_word(word, player),
        _ => Text::from(["A", "B"][player]).toned(Tone::Player(player)),
    }
}

/// A part of 1 as a CSS percentage.
pub fn css_share(share: f64) -> String {
    format!("{:.2}%", 100.0 * share.clamp(0.0, 1.0))
}
