//! The least that a Leptos page can be. `bench/start.mjs` sets the first scene's start against it.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use leptos::prelude::*;

        mount_to_body(|| {
            let count = RwSignal::new(0);
            view! {
                <main data-scene="bare" aria-busy="false">
                    <button on:click=move |_| *count.write() += 1>{count}</button>
                </main>
            }
        });
    }
}
