//! The few elements that the chapter's figures are put together from. As plain functions with
//! erased types, each is compiled once.

use suckerbet::math::{Fraction, to_float};

use crate::ui::prelude::*;

pub fn group(class: &str, children: Vec<AnyView>) -> AnyView {
    styled(class, String::new(), children)
}

pub fn styled(class: &str, style: String, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class.to_owned() style=style>{children}</div> }.into_any()
}

pub fn words(class: &str, text: Text) -> AnyView {
    view! { <div class=class.to_owned() inner_html=text.markup() /> }.into_any()
}

/// A picture that a screen reader hears as `label`.
pub fn picture(class: &str, label: Text, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class.to_owned() role="img" aria-label=label.plain()>{children}</div> }
        .into_any()
}

/// For what may be taller than its room.
pub fn scrolling(class: &str, label: Text, children: Vec<AnyView>) -> AnyView {
    view! { <div class=format!("scroll {class}") tabindex="0" role="group" aria-label=label.plain()>{children}</div> }
        .into_any()
}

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
