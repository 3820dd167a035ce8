//! The figure as a picture, a table, LaTeX or TikZ. Each names the scene and its inputs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use super::{Shared, markup, snapshot};
use crate::export::latex;
use crate::text::messages::share as msg;
use crate::text::{Language, Text, t};
use crate::ui::browser::{download, download_blob};
use crate::ui::widgets::{Alert, Button, CopyButton};

#[wasm_bindgen]
extern "C" {
    /// In src/rasterize.js.
    #[wasm_bindgen(catch, js_namespace = window)]
    async fn rasterize(svg: &str) -> Result<JsValue, JsValue>;
}

#[component]
pub fn Files(shared: Shared) -> impl IntoView {
    let Shared { entry, summary, table, diagram } = shared;
    let caption = move || Text::dotted([(entry.title)(), summary.get()]).plain();
    let name = move |extension| format!("suckerbet-{}.{extension}", entry.path.replace('/', "-"));
    let problem = RwSignal::new(None);
    let report =
        move |saved: Option<()>| _ = problem.try_set(saved.is_none().then(|| t!(msg::not_saved)));

    let save_svg = move || {
        let svg = snapshot::of_stage(&caption());
        report(svg.and_then(|svg| download(&name("svg"), "image/svg+xml", &svg).ok()));
    };
    let save_png = move || {
        let svg = snapshot::of_stage(&caption()).unwrap_or_default();
        spawn_local(async move {
            let png = rasterize(&svg).await.map(JsValue::unchecked_into::<Blob>);
            report(png.and_then(|png| download_blob(&name("png"), &png)).ok());
        });
    };
    let csv_buttons = table.and_then(|table| table.run(())).map(|table| {
        let button = |dialect: Language| {
            let label = t!(msg::csv, example = format!("0{}5", dialect.rules().decimal_mark));
            let table = table.clone();
            let press = move || {
                let csv = table.to_csv(Language::current(), dialect);
                report(download(&name("csv"), "text/csv;charset=utf-8", &csv).ok());
            };
            view! { <Button label press /> }
        };
        Vec::from(Language::all().map(button))
    });

    let parts = markup::tables_and_formulas();
    let latex = (!parts.is_empty()).then(|| (t!(msg::latex), latex::document(&caption(), &parts)));
    let diagram = diagram.and_then(|diagram| diagram.run(()));
    let tikz = diagram.map(|it| (t!(msg::tikz), it.to_tikz(&caption(), Language::current())));
    let source = |(label, text): (Text, String)| view! { <CopyButton label text /> };
    view! {
        <div class="row">
            <Button label=t!(msg::png) press=save_png />
            <Button label=t!(msg::svg) press=save_svg />
            {csv_buttons}
            <Button label=t!(msg::print) press=move || _ = window().print() />
        </div>
        <Alert problem />
        {latex.map(source)}
        {tikz.map(source)}
    }
}
