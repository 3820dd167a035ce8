//! Plain boxes for figures with many parts. As functions with erased types, each is compiled once.

use leptos::prelude::*;

use crate::ui::text::Text;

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
