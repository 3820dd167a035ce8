//! The page. It exists only in a browser, and only with the `app` feature.

#[cfg(all(target_arch = "wasm32", feature = "app"))]
mod ui;

#[cfg(all(target_arch = "wasm32", feature = "app"))]
fn main() {
    ui::start();
}

#[cfg(not(all(target_arch = "wasm32", feature = "app")))]
fn main() {
    eprintln!("Sucker Bet runs in a browser: `make serve` builds and serves it.");
}
