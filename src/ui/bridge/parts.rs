//! The buttons, bars and marks that the chapter's figures are put together from.

use suckerbet::math::{Fraction, to_float};

use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, styled, words};

/// A button that is part of a figure.
#[derive(Default)]
pub struct Tap<'a> {
    pub class: &'a str,
    /// For screen readers, where the contents would not do.
    pub label: Option<Text>,
    pub pressed: Option<bool>,
    pub disabled: bool,
}

impl Tap<'_> {
    pub fn view(self, children: Vec<AnyView>, press: Box<dyn Fn()>) -> AnyView {
        let Self { class, label, pressed, disabled } = self;
        view! {
            <button type="button" class=class.to_owned() aria-label=label.map(|label| label.plain())
                aria-pressed=pressed.map(|pressed| pressed.to_string()) aria-disabled=disabled.to_string()
                on:click=move |_| if !disabled { press() }>
                {children}
            </button>
        }
        .into_any()
    }
}

/// Buttons that choose what the stage shows, each with its value for `param`.
pub fn tabs(param: Param, current: &str, options: &[(&'static str, Text)]) -> AnyView {
    let tab = |&(value, ref label): &(&'static str, Text)| {
        let tap = Tap { pressed: Some(value == current), ..Tap::default() };
        tap.view(vec![words("", label.clone())], Box::new(move || param.set(value)))
    };
    group("options view-tabs", options.iter().map(tab).collect())
}

/// A mark whose length, in the style sheet, is `--part`: how much of `whole` the value is.
pub fn bar(class: &str, value: &Fraction, whole: f64) -> AnyView {
    let part = to_float(value) / whole;
    let class = format!("{class} {}", if part > 0.0 { "" } else { "empty" });
    styled(&class, format!("--part:{part:.4}"), Vec::new())
}

/// A stacked fraction and its percentage, fit to stand inside a button.
pub fn odds_cell(value: &Fraction) -> Text {
    let exact = if value.is_integer() { Text::default() } else { short(value).classed("exact") };
    Text::join([exact, percent(value).classed("share")], " ")
}

/// A tick or a cross.
pub fn verdict(won: bool) -> Text {
    if won { Text::from("✓").toned(Tone::Match) } else { Text::from("✗").toned(Tone::Cycle) }
}
