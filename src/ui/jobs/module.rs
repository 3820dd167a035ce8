//! Finds the module that runs jobs: inside the page in the single-file build, or else beside it.

use std::rc::Rc;
use std::time::Duration;

use async_lock::OnceCell;
use js_sys::{Uint8Array, WebAssembly};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::{JobError, sleep, unless};

const PATIENCE: Duration = Duration::from_secs(30);

/// `(module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))`
const SIMD_PROBE: &[u8] =
    b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x0a\x01\x08\0\x41\0\xfd\x0f\xfd\x62\x0b";

thread_local! {
    static BYTES: Rc<OnceCell<Uint8Array>> = Rc::default();
}

/// The module's bytes. A failure is not remembered, so the next job tries again.
pub async fn bytes() -> Result<Uint8Array, JobError> {
    let load = async || {
        let bytes = unless(sleep(PATIENCE), load()).await.and_then(Result::ok);
        bytes.filter(is_valid).ok_or(JobError::Download)
    };
    BYTES.with(Rc::clone).get_or_try_init(load).await.cloned()
}

async fn load() -> Result<Uint8Array, JsValue> {
    let name = if is_valid(&SIMD_PROBE.into()) { "jobs-simd.wasm" } else { "jobs.wasm" };
    if let Some(embedded) = document().get_element_by_id(name) {
        let decoded = window().atob(&embedded.text_content().unwrap_or_default())?;
        return Ok(decoded.chars().map(|byte| byte as u8).collect::<Vec<_>>()[..].into());
    }
    // The build's name keeps a cached module from meeting a newer page.
    let build = document().document_element().and_then(|html| html.get_attribute("data-build"));
    let address = format!("{name}?v={}", build.unwrap_or_default());
    let response: Response =
        JsFuture::from(window().fetch_with_str(&address)).await?.unchecked_into();
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?))
}

fn is_valid(bytes: &Uint8Array) -> bool {
    WebAssembly::validate(bytes).unwrap_or(false)
}
