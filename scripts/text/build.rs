//! Compiles the lesson text in `src/text` for the page. The core needs no build step.

#[cfg(feature = "app")]
mod markup;
#[cfg(feature = "app")]
mod messages;
#[cfg(feature = "app")]
#[path = "../../src/text/rules.rs"]
#[allow(dead_code, reason = "only the page writes numbers")]
mod rules;

fn main() {
    println!("cargo::rerun-if-changed=scripts/text");
    #[cfg(feature = "app")]
    if is_set_to("CARGO_CFG_TARGET_ARCH", "wasm32") && is_set_to("PROFILE", "release") {
        // scripts/site/split.mjs needs these to cut the page into parts.
        println!("cargo::rustc-link-arg-bin=suckerbet=--emit-relocs");
    }
    #[cfg(feature = "app")]
    if let Err(fault) = messages::compile() {
        println!("cargo::error={}", fault.replace('\n', " "));
    }
}

#[cfg(feature = "app")]
fn is_set_to(variable: &str, value: &str) -> bool {
    std::env::var(variable).is_ok_and(|found| found == value)
}
