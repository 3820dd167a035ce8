//! What a style sheet adds with `::before` and `::after` cannot be measured, so real elements stand
//! in for it while the figure is traced.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::ui::browser::elements;

/// style/base.css turns generated content off under this attribute.
const MARK: &str = "data-traced";

/// Dropping it puts the page back as it was.
pub struct StandIns {
    stage: Element,
    placed: Vec<HtmlElement>,
}

impl StandIns {
    pub fn place(stage: &Element) -> Self {
        let mut found = Vec::new();
        for element in elements(stage.query_selector_all(":not(svg *, math *)")) {
            for (pseudo, side) in [("::before", "afterbegin"), ("::after", "beforeend")] {
                found.extend(stand_in(&element, pseudo).map(|copy| (element.clone(), side, copy)));
            }
        }
        _ = stage.set_attribute(MARK, "");
        for (element, side, copy) in &found {
            _ = element.insert_adjacent_element(side, copy);
        }
        Self { stage: stage.clone(), placed: found.into_iter().map(|(_, _, copy)| copy).collect() }
    }
}

impl Drop for StandIns {
    fn drop(&mut self) {
        self.placed.iter().for_each(|copy| copy.remove());
        _ = self.stage.remove_attribute(MARK);
    }
}

fn stand_in(element: &Element, pseudo: &str) -> Option<HtmlElement> {
    let style = window().get_computed_style_with_pseudo_elt(element, pseudo).ok()??;
    let content = style.get_property_value("content").ok()?;
    let words = match content.split('"').nth(1) {
        Some(words) => words.to_owned(),
        None if content.starts_with("counter") => {
            let earlier =
                std::iter::successors(Some(element.clone()), Element::previous_element_sibling);
            earlier.count().to_string()
        }
        None => return None,
    };
    let copy: HtmlElement = document().create_element("stand-in").ok()?.unchecked_into();
    let is_copied = |name: &String| !name.starts_with("animation") && name != "content";
    for name in (0..style.length()).map(|index| style.item(index)).filter(is_copied) {
        _ = HtmlElement::style(&copy).set_property(&name, &style.get_property_value(&name).ok()?);
    }
    copy.set_text_content(Some(&words));
    Some(copy)
}
