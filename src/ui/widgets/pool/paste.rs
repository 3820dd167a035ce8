//! A sheet from a spreadsheet or a poll: pasted, dropped or chosen.

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DragEvent, Event, FileList, HtmlInputElement};

use super::questions::Questions;
use super::select::Select;
use super::table::SheetTable;
use super::{Desks, msg};
use crate::lesson::pool::import::Import;
use crate::lesson::pool::sheet::{Format, MAX_BYTES, Separator, check_text, too_large};
use crate::text::{Text, t};
use crate::ui::reactive::Show;
use crate::ui::widgets::{Alert, Button, Toggle};

#[component]
pub fn Paste(
    desks: Desks,
    labels: Signal<[Text; 2]>,
    /// The names by which a sheet may call each side.
    names: [Text; 2],
    #[prop(into)] done: Callback<()>,
) -> impl IntoView {
    let import = RwSignal::new(Import::new(&names));
    let reading = Memo::new(move |_| import.read().read_rows());
    let text = Memo::new(move |_| import.read().text().to_owned());
    let has_rows = Memo::new(move |_| !import.read().sheet.rows.is_empty());
    let problem = RwSignal::new(None);
    let is_dropping = RwSignal::new(false);

    let take = move |text: Result<String, Text>| {
        problem.try_set(text.map(|text| import.try_update(|it| it.set_text(text))).err());
    };
    let open = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.get(0)) else { return false };
        spawn_local(async move { take(read_file(&file).await) });
        true
    };
    let choose = move |event: Event| {
        let input = event_target::<HtmlInputElement>(&event);
        open(input.files());
        // The same file may be mended and chosen again.
        input.set_value("");
    };
    let hover = move |event: DragEvent| {
        event.prevent_default();
        is_dropping.set(true);
    };
    let drop = move |event: DragEvent| {
        is_dropping.set(false);
        if open(event.data_transfer().and_then(|transfer| transfer.files())) {
            event.prevent_default();
        }
    };
    let must_wait =
        move || reading.with(|it| it.question.is_some() || it.pool.results().is_empty());
    let add = move || match desks.add(&reading.get_untracked().pool) {
        Ok(()) => done.run(()),
        Err(refusal) => problem.set(Some(refusal)),
    };
    view! {
        <div class="dialog-body pool-paste" class:dropping=move || is_dropping.get()
            on:dragover=hover on:dragleave=move |_| is_dropping.set(false) on:drop=drop>
            <p hidden=move || has_rows.get()>{t!(msg::paste_how)}</p>
            <textarea rows=move || if has_rows.get() { 2 } else { 6 } spellcheck="false" autofocus
                aria-label=t!(msg::paste_how) prop:value=move || text.get()
                on:input=move |event| take(Ok(event_target_value(&event))) />
            <div class="row">
                <label class="button">
                    {t!(msg::choose_file)}
                    <input type="file" class="unseen" accept=".csv,.tsv,.txt,text/csv,text/plain" on:change=choose />
                </label>
                {move || (!text.read().trim().is_empty()).then(|| format_choice(import, Separator::found_in(&text.read())))}
            </div>
            <Show when=move || has_rows.get()>
                <SheetTable import reading labels />
                <Questions import reading labels />
            </Show>
            <Alert problem=move || problem.get().or_else(|| import.read().refusal.clone()) />
            <Button primary=true label=t!(msg::add_all) press=add disabled=must_wait attr:data-role="add" />
        </div>
    }
}

fn format_choice(import: RwSignal<Import>, separators: Vec<Separator>) -> AnyView {
    let format = Memo::new(move |_| import.read().sheet.format);
    let options = Vec::from_iter(separators.iter().map(|separator| separator.name()));
    let separators = StoredValue::new(separators);
    let chosen = move || {
        separators.get_value().iter().position(|&it| it == format.get().separator).unwrap_or(0)
    };
    let set = move |format: Format| import.write().set_format(format);
    view! {
        <label>
            {t!(msg::separator)}
            <Select label=t!(msg::separator) options chosen
                choose=move |index: usize| set(Format { separator: separators.get_value()[index], ..format.get() }) />
        </label>
        <Toggle label=t!(msg::turned) on=move || format.get().is_turned
            set=move |is_turned: bool| set(Format { is_turned, ..format.get() }) />
    }
    .into_any()
}

async fn read_file(file: &web_sys::File) -> Result<String, Text> {
    if file.size() > MAX_BYTES as f64 {
        return Err(too_large());
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    let text = text.ok_or_else(|| t!(msg::not_opened))?;
    check_text(&text).map(|()| text)
}
