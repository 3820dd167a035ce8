//! The course system around the homework: its object `API`, its server and its player's window.

use js_sys::{Array, Function, Object, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::homework::scorm::session::Runtime;

/// A top window is its own parent, so the walk needs a limit.
const MAX_FRAMES: usize = 16;

const PATIENCE_MILLISECONDS: u32 = 10_000;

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

    fn fetch(address: &str, options: &Object) -> Promise;

    type Scrolled;
    #[wasm_bindgen(method, js_name = scrollIntoView)]
    fn scroll_into_view(this: &Scrolled, options: &Object);

    #[wasm_bindgen(js_namespace = AbortSignal)]
    fn timeout(milliseconds: u32) -> JsValue;
}

/// Scrolls the player around the page, no further than will show an element.
pub fn reveal(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        element
            .unchecked_ref::<Scrolled>()
            .scroll_into_view(&options([("block", "nearest".into())]));
    }
}

fn options<const N: usize>(entries: [(&str, JsValue); N]) -> Object {
    let options = Object::new();
    for (name, value) in entries {
        _ = Reflect::set(&options, &name.into(), &value);
    }
    options
}

/// Whether the course's server answers now. It is asked for the headers of this very page.
pub async fn is_server_reachable() -> bool {
    let address = window().location().href().unwrap_or_default();
    // A course's own app plays the package from the phone, and sends the score when it can.
    if !address.starts_with("http") {
        return true;
    }
    let signal = timeout(PATIENCE_MILLISECONDS);
    let options =
        options([("method", "HEAD".into()), ("cache", "no-store".into()), ("signal", signal)]);
    let is_working =
        |reply: JsValue| property(&reply, "status").and_then(|it| it.as_f64()) < Some(500.0);
    window().navigator().on_line()
        && JsFuture::from(fetch(&address, &options)).await.is_ok_and(is_working)
}

impl Runtime for Api {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let method: Function = property(&self.0, method)?.unchecked_into();
        let arguments: Array = arguments.iter().map(|&text| JsValue::from(text)).collect();
        let reply = Reflect::apply(&method, &self.0, &arguments).ok()?;
        Some(if reply.is_null() || reply.is_undefined() { String::new() } else { as_text(&reply) })
    }
}
