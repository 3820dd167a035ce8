//! Makes the zip from the running page: its own markup, with only the modules that homework needs.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use js_sys::{Array, JSON, Promise, Reflect, Uint8Array};
use leptos::prelude::document;
use suckerbet::input::Link;
use suckerbet::math::practice::Set;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element};

use crate::homework::scorm::{package, zip::zip};
use crate::text::Language;
use crate::ui::browser::root;

const FIRST_MODULE: &str = "suckerbet_bg.wasm";
/// A release build has this script inside its page.
const DEBUG_SCRIPT: &str = "suckerbet.js";
const FONTS_LICENSE: &str = "fonts-license.txt";

/// What the app has added to the page, and what a package has no use for.
const LEFT_OUT: &str =
    ".app, script[type='application/octet-stream'], link:not([rel=icon]), script[src]";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fetchFile)]
    fn fetch_file(name: &str) -> Promise;

    type CompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<CompressionStream, JsValue>;

    type Stream;
    #[wasm_bindgen(method, js_name = pipeThrough)]
    fn pipe_through(this: &Stream, through: &CompressionStream) -> Stream;

    #[wasm_bindgen(js_name = Response)]
    type Body;
    #[wasm_bindgen(constructor, js_class = "Response")]
    fn of(source: &JsValue) -> Body;
    #[wasm_bindgen(method, getter, js_class = "Response")]
    fn body(this: &Body) -> Stream;
    #[wasm_bindgen(method, js_class = "Response", js_name = arrayBuffer)]
    fn array_buffer(this: &Body) -> Promise;
}

pub async fn pack(set: &Set, title: &str, language: Language) -> Result<Blob, JsValue> {
    let parts = parts_of_practice()?;
    let page = page(&package::start(set, language), parts.as_deref().unwrap_or_default()).await?;
    let mut files = vec![(package::PAGE, page.into_bytes())];
    if parts.is_none() {
        files.push((DEBUG_SCRIPT, fetch(DEBUG_SCRIPT).await?));
    }
    // The single file has the licence in its markup already.
    if !root().has_attribute("data-single-file") {
        files.push((FONTS_LICENSE, fetch(FONTS_LICENSE).await?));
    }
    let names = Vec::from_iter(files.iter().map(|(name, _)| *name));
    files.push((package::MANIFEST, package::manifest(set, title, &names).into_bytes()));
    for (_, bytes) in &mut files {
        *bytes = gzip(bytes).await?;
    }
    let zipped = zip(&files).ok_or("the browser's gzip has an unknown form")?;
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&zipped[..])))
}

/// The files beside the first. `None` in a debug build, which is not cut into parts.
fn parts_of_practice() -> Result<Option<Vec<String>>, JsValue> {
    let text = document().get_element_by_id("manifest").and_then(|it| it.text_content());
    let manifest = JSON::parse(&text.unwrap_or_default())?;
    if manifest.is_null() {
        return Ok(None);
    }
    let entry =
        |list: &str, key: &JsValue| Reflect::get(&Reflect::get(&manifest, &list.into())?, key);
    let files: Array = entry("parts", &entry("scenes", &"practice".into())?)?.dyn_into()?;
    Ok(Some(files.iter().filter_map(|name| name.as_string()).collect()))
}

/// One file, as Moodle has no file type for WebAssembly and may serve a package with no origin.
async fn page(start: &Link, parts: &[String]) -> Result<String, JsValue> {
    let copy: Element = root().clone_node_with_deep(true)?.unchecked_into();
    while let Some(element) = copy.query_selector(LEFT_OUT)? {
        element.remove();
    }
    let inside =
        |selector| Ok::<_, JsValue>(copy.query_selector(selector)?.ok_or(selector)?.inner_html());
    let mut head = inside("head")?;
    let mut body = inside("body")?;
    for (address, name) in package::font_files(&head) {
        let font = STANDARD.encode(fetch(&name).await?);
        head = head.replace(&address, &format!("url(data:font/woff2;base64,{font})"));
    }
    for name in parts.iter().map(String::as_str).chain([FIRST_MODULE]) {
        let file = STANDARD.encode(gzip(&fetch(name).await?).await?);
        body +=
            &format!("<script type=\"application/octet-stream\" id=\"{name}\">{file}</script>\n");
    }
    Ok(package::page(start, &head, &body))
}

async fn fetch(name: &str) -> Result<Vec<u8>, JsValue> {
    bytes(fetch_file(name)).await
}

async fn gzip(plain: &[u8]) -> Result<Vec<u8>, JsValue> {
    let stream = Body::of(&Uint8Array::from(plain)).body();
    bytes(Body::of(&stream.pipe_through(&CompressionStream::new("gzip")?)).array_buffer()).await
}

async fn bytes(promise: Promise) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&JsFuture::from(promise).await?).to_vec())
}
