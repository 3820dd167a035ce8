//! Fetches the module that runs jobs, in the variant that this browser can run.

use std::rc::Rc;

use async_lock::OnceCell;
use js_sys::{Promise, Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

use super::JobError;

/// `(module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))`
const SIMD_PROBE: &[u8] =
    b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x0a\x01\x08\0\x41\0\xfd\x0f\xfd\x62\x0b";

thread_local! {
    static BYTES: Rc<OnceCell<Uint8Array>> = Rc::default();
}

#[wasm_bindgen]
extern "C" {
    /// From `src/boot.js`, which knows where this build keeps its files and when to stop waiting.
    #[wasm_bindgen(js_name = fetchFile)]
    fn fetch_file(name: &str) -> Promise;
}

/// The module's bytes. A failure is not remembered, so the next job tries again.
pub async fn bytes() -> Result<Uint8Array, JobError> {
    BYTES.with(Rc::clone).get_or_try_init(load).await.cloned()
}

async fn load() -> Result<Uint8Array, JobError> {
    let name = if is_valid(&SIMD_PROBE.into()) { "jobs-simd.wasm" } else { "jobs.wasm" };
    let bytes = JsFuture::from(fetch_file(name)).await.ok().map(JsCast::unchecked_into);
    bytes.filter(is_valid).ok_or(JobError::Download)
}

fn is_valid(bytes: &Uint8Array) -> bool {
    WebAssembly::validate(bytes).unwrap_or(false)
}
