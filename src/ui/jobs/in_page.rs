//! Runs jobs on the page's own thread, a few milliseconds at a time.

use std::time::Duration;

use js_sys::{Date, Object, Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::pool::{Outcome, Report};
use super::{JobError, sleep, unless};

/// How long to work before the page gets its turn, in milliseconds.
const TURN: f64 = 6.0;

#[wasm_bindgen]
extern "C" {
    type Instantiated;
    #[wasm_bindgen(method, getter)]
    fn instance(this: &Instantiated) -> WebAssembly::Instance;

    /// The exports of `src/bin/runner`.
    type Exports;
    #[wasm_bindgen(method, getter)]
    fn memory(this: &Exports) -> WebAssembly::Memory;
    #[wasm_bindgen(method, catch)]
    fn reserve(this: &Exports, length: usize) -> Result<u32, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn start(this: &Exports) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn advance(this: &Exports) -> Result<i32, JsValue>;
    #[wasm_bindgen(method)]
    fn progress(this: &Exports) -> f64;
    #[wasm_bindgen(method)]
    fn answer(this: &Exports) -> u32;
    #[wasm_bindgen(method)]
    fn cancel(this: &Exports);

    /// Unlike the binding in `js_sys`, this takes bytes that are already outside our memory.
    #[wasm_bindgen(js_namespace = WebAssembly)]
    fn instantiate(bytes: &Uint8Array, imports: &Object) -> js_sys::Promise;
}

/// An instance of the module on the page.
pub struct InPage(Exports);

impl InPage {
    pub async fn start(module: &Uint8Array) -> Option<Self> {
        let result = JsFuture::from(instantiate(module, &Object::new())).await.ok()?;
        Some(Self(result.unchecked_into::<Instantiated>().instance().exports().unchecked_into()))
    }

    pub async fn run(&self, request: &[u8], report: &Report, cancelled: impl Future) -> Outcome {
        let answer = unless(cancelled, self.work(request, report)).await;
        if answer.is_none() {
            self.0.cancel();
        }
        answer.transpose().map_err(|_| JobError::Crashed)
    }

    async fn work(&self, request: &[u8], report: &Report) -> Result<Vec<u8>, JsValue> {
        self.view(self.0.reserve(request.len())?, request.len() as u32).copy_from(request);
        self.0.start()?;
        loop {
            sleep(Duration::ZERO).await;
            let began = Date::now();
            while (Date::now() - began).abs() < TURN {
                if let Ok(length) = u32::try_from(self.0.advance()?) {
                    return Ok(self.view(self.0.answer(), length).to_vec());
                }
            }
            let share = self.0.progress();
            if share >= 0.0 {
                report(share);
            }
        }
    }

    fn view(&self, address: u32, length: u32) -> Uint8Array {
        Uint8Array::new_with_byte_offset_and_length(&self.0.memory().buffer(), address, length)
    }
}
