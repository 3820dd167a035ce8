use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use crate::lesson::messages::share as msg;
use crate::lesson::text::t;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A link's QR code, which fills the screen when pressed.
#[component]
pub fn QrCode(url: Signal<String>) -> impl IntoView {
    let large = RwSignal::new(false);
    move || {
        // The least correction gives the largest modules, which matters most from the back row.
        let Ok(code) = qrcodegen::QrCode::encode_binary(url.read().as_bytes(), QrCodeEcc::Low)
        else {
            return view! { <p class="hint">{t!(msg::too_long_for_qr)}</p> }.into_any();
        };
        let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = modules.filter(|&(x, y)| code.get_module(x, y));
        let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
        let side = code.size() + 2 * QUIET_ZONE;
        view! {
            <button type="button" class="qr" aria-pressed=move || large.get().to_string()
                on:click=move |_| large.update(|large| *large = !*large)>
                <svg viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}") aria-hidden="true"><path d=path /></svg>
                {move || if large.get() { t!(msg::qr_shrink) } else { t!(msg::qr_enlarge) }}
            </button>
        }
        .into_any()
    }
}
