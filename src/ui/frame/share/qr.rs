use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

use crate::text::messages::share as msg;
use crate::text::t;
use crate::ui::widgets::Dialog;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// A link's QR code, which fills the screen when pressed.
#[component]
pub fn QrCode(url: Signal<String>) -> impl IntoView {
    let large = RwSignal::new(false);
    let small = move || {
        match qr_picture(&url.read()) {
        Some(picture) => view! {
            <button type="button" class="qr" aria-haspopup="dialog" on:click=move |_| large.set(true)>
                {picture} {t!(msg::qr_enlarge)}
            </button>
        }
        .into_any(),
        None => view! { <p class="hint">{t!(msg::too_long_for_qr)}</p> }.into_any(),
    }
    };
    view! {
        {small}
        <Dialog title=t!(msg::qr) open=large class="qr-large">
            <button type="button" on:click=move |_| large.set(false)>
                {move || qr_picture(&url.read())} {t!(msg::qr_shrink)}
            </button>
        </Dialog>
    }
}

fn encoded(url: &str) -> Option<qrcodegen::QrCode> {
    // The least correction gives the largest modules, which matters most from the back row.
    qrcodegen::QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()
}

/// Which modules of the code are dark, row by row.
pub fn qr_modules(url: &str) -> Option<Vec<Vec<bool>>> {
    let code = encoded(url)?;
    let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
    Some((0..code.size()).map(row).collect())
}

/// The code alone, or `None` if the address is too long for one.
pub fn qr_picture(url: &str) -> Option<AnyView> {
    let code = encoded(url)?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    let area = format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}");
    Some(view! { <svg viewBox=area aria-hidden="true"><path d=path /></svg> }.into_any())
}
