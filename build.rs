//! Compiles the lesson text in `src/text` for the page. The core needs no build step.

#[cfg(feature = "app")]
#[path = "build/markup.rs"]
mod markup;
#[cfg(feature = "app")]
#[path = "build/messages.rs"]
mod messages;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "app")]
    if let Err(fault) = messages::compile() {
        println!("cargo::error={}", fault.replace('\n', " "));
    }
}
