//! Fetches the modules that run jobs, each in a variant that this browser can run.

use std::rc::Rc;
use std::time::Duration;

use async_lock::OnceCell;
use js_sys::{Promise, Uint8Array, WebAssembly};
use suckerbet::jobs::Group;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

use super::in_page::InPage;
use super::{JobError, request, sleep};
use crate::known_answers::KnownAnswer;

/// `(module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))`
const SIMD_PROBE: &[u8] =
    b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x0a\x01\x08\0\x41\0\xfd\x0f\xfd\x62\x0b";

/// A module that computes wrongly may also never end a game.
const TIME_TO_ANSWER: Duration = Duration::from_secs(10);

thread_local! {
    static BYTES: Rc<[OnceCell<Uint8Array>; Group::ALL.len()]> = Rc::default();
}

#[wasm_bindgen]
extern "C" {
    /// From `src/boot.js`, which knows where this build keeps its files and when to stop waiting.
    #[wasm_bindgen(js_name = fetchFile)]
    fn fetch_file(name: &str) -> Promise;
}

/// The bytes of a group's module. A failure is not remembered, so the next job tries again.
pub async fn bytes(group: Group) -> Result<Uint8Array, JobError> {
    BYTES.with(Rc::clone)[group as usize].get_or_try_init(|| load(group)).await.cloned()
}

async fn load(group: Group) -> Result<Uint8Array, JobError> {
    // Only the simulator gains from SIMD.
    if group == Group::Penney && is_valid(&SIMD_PROBE.into()) {
        let module = fetch("jobs-simd.wasm").await?;
        if computes_rightly(&module).await {
            return Ok(module);
        }
    }
    fetch(&format!("{}.wasm", group.module())).await
}

async fn fetch(name: &str) -> Result<Uint8Array, JobError> {
    let bytes = JsFuture::from(fetch_file(name)).await.ok().map(JsCast::unchecked_into);
    bytes.filter(is_valid).ok_or(JobError::Download)
}

async fn computes_rightly(module: &Uint8Array) -> bool {
    let Some(instance) = InPage::start(module).await else { return false };
    for known in KnownAnswer::all() {
        let answer = instance.run(&request(&known.batch), &drop, sleep(TIME_TO_ANSWER)).await;
        let tally = answer.ok().flatten().and_then(|bytes| postcard::from_bytes(&bytes).ok());
        if !tally.is_some_and(|tally| known.agrees_with(&tally)) {
            return false;
        }
    }
    true
}

fn is_valid(bytes: &Uint8Array) -> bool {
    WebAssembly::validate(bytes).unwrap_or(false)
}
