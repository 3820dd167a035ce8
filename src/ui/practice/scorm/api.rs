//! The object `API` that a course system puts in a window above the homework.

use js_sys::{Array, Function, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use crate::homework::scorm::session::Runtime;

/// A top window is its own parent, so the walk needs a limit.
const MAX_FRAMES: usize = 16;

pub struct Api(JsValue);

impl Api {
    /// Looks up through the parent frames, and then through the opener's.
    pub fn find() -> Option<Self> {
        let here = JsValue::from(window());
        let opener = || property(&property(&here, "top")?, "opener");
        above(here.clone()).or_else(|| above(opener()?))
    }
}

fn above(frame: JsValue) -> Option<Api> {
    let frames = std::iter::successors(Some(frame), |frame| property(frame, "parent"));
    let mut objects = frames.take(MAX_FRAMES).filter_map(|frame| property(&frame, "API"));
    objects.find(|api| Reflect::has(api, &"LMSInitialize".into()) == Ok(true)).map(Api)
}

/// `None` also in a window of another site, which throws.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| value.is_truthy())
}

#[wasm_bindgen]
extern "C" {
    /// Some systems answer with a boolean or a number where the standard has text.
    #[wasm_bindgen(js_name = String)]
    fn as_text(value: &JsValue) -> String;
}

impl Runtime for Api {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let method: Function = property(&self.0, method)?.unchecked_into();
        let arguments: Array = arguments.iter().map(|&text| JsValue::from(text)).collect();
        let reply = Reflect::apply(&method, &self.0, &arguments).ok()?;
        Some(if reply.is_null() || reply.is_undefined() { String::new() } else { as_text(&reply) })
    }
}
