//! The page. It exists only with the `app` feature, and runs only in a browser.

// Natively all but `ui` is built for its tests alone, and nothing calls it.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports, unused_macros))]

#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod homework;
#[cfg(feature = "app")]
mod known_answers;
#[cfg(feature = "app")]
mod layout;
#[cfg(feature = "app")]
mod lesson;
#[cfg(feature = "app")]
mod motion;
#[cfg(feature = "app")]
mod text;
#[cfg(all(target_arch = "wasm32", feature = "app"))]
mod ui;

// Smaller and quicker than the standard allocator.
#[cfg(all(target_arch = "wasm32", feature = "app"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(all(target_arch = "wasm32", feature = "app"))]
fn main() {
    ui::start();
}

#[cfg(not(all(target_arch = "wasm32", feature = "app")))]
fn main() {
    eprintln!("Sucker Bet runs in a browser: `make serve` builds and serves it.");
}
