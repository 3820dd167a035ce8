//! What is scrolled away or cut off on screen belongs in the picture, so the stage grows while it
//! is traced. Its box keeps its size, so the figure keeps its layout and its scale.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::look::Look;
use crate::ui::browser::{elements, set_attribute};

/// A box that has only a share of the stage's width needs several widenings.
const MOST_WIDENINGS: usize = 12;
/// These clip on purpose.
const CANDIDATES: &str = ":not(svg, svg *, math, math *, .unseen, .unseen *, .track *)";

/// Dropping it puts the page back as it was.
pub struct Unclipped {
    /// Elements with their earlier `style`, in the order of change.
    styles: Vec<(Element, Option<String>)>,
    scrolls: Vec<(Element, i32, i32)>,
}

impl Unclipped {
    pub fn new(stage: &Element) -> Self {
        let inside = elements(stage.query_selector_all(CANDIDATES));
        let clipping = Vec::from_iter(inside.filter(|it| overflow(it) != "visible"));
        let scrolled = clipping.iter().cloned().chain(stage.parent_element());
        let scrolls = scrolled.map(|it| (it.clone(), it.scroll_left(), it.scroll_top())).collect();
        let mut whole = Self { styles: Vec::new(), scrolls };
        for (element, ..) in &whole.scrolls {
            element.scroll_to_with_x_and_y(0.0, 0.0);
        }
        for element in clipping.iter().chain([stage]) {
            whole.widen(stage, element);
        }
        for element in clipping.iter().rev().filter(|it| overflow(it) == "auto") {
            whole.heighten(stage, element);
        }
        whole
    }

    /// Widens the stage for as long as that shows more of `element`.
    fn widen(&mut self, stage: &Element, element: &Element) {
        let cut_off = || element.scroll_width() - element.client_width();
        for _ in 0..MOST_WIDENINGS {
            let before = cut_off();
            if before <= 1 {
                return;
            }
            self.set(stage, "min-width", stage.client_width() + before + 1);
            if cut_off() >= before {
                return self.undo();
            }
        }
    }

    /// Gives `element`, and each box round it, the height of what it holds.
    fn heighten(&mut self, stage: &Element, element: &Element) {
        let around = std::iter::successors(Some(element.clone()), |it| it.parent_element());
        for it in around.take_while(|it| stage.contains(Some(it))) {
            if it.scroll_height() > it.client_height() + 1 {
                self.set(&it, "min-height", it.scroll_height() + 1);
            }
        }
    }

    fn set(&mut self, element: &Element, property: &str, pixels: i32) {
        self.styles.push((element.clone(), element.get_attribute("style")));
        let style = element.unchecked_ref::<HtmlElement>().style();
        _ = style.set_property(property, &format!("{pixels}px"));
    }

    fn undo(&mut self) {
        if let Some((element, style)) = self.styles.pop() {
            set_attribute(&element, "style", style.as_deref());
        }
    }
}

impl Drop for Unclipped {
    fn drop(&mut self) {
        while !self.styles.is_empty() {
            self.undo();
        }
        for (element, left, top) in &self.scrolls {
            element.scroll_to_with_x_and_y(f64::from(*left), f64::from(*top));
        }
    }
}

fn overflow(element: &Element) -> String {
    Look::of(element).map(|look| look.get("overflow-x")).unwrap_or_default()
}
