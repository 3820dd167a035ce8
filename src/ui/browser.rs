//! Small wrappers over the browser. Whatever they start ends with the component that called them.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, Element, HtmlAnchorElement, Node, NodeList, ResizeObserver, Url,
};

/// Milliseconds since the page opened.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The `<html>` element.
pub fn root() -> web_sys::HtmlElement {
    document().document_element().expect("a page has a root").unchecked_into()
}

/// Sets or removes an attribute of `<html>`, where the style sheets look for the mode and theme.
pub fn mark_root(name: &str, value: Option<&str>) {
    set_attribute(&root(), name, value);
}

/// `None` removes it.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// The nearest element matching `selector` around the target of an event.
pub fn target_within(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The `attribute` of the nearest element that has it, around the target of an event.
pub fn attribute_at(event: &web_sys::Event, attribute: &str) -> Option<String> {
    target_within(event, &format!("[{attribute}]"))?.get_attribute(attribute)
}

pub fn child_nodes(node: &Node) -> impl Iterator<Item = Node> + use<> {
    std::iter::successors(node.first_child(), Node::next_sibling)
}

/// What `query_selector_all` found.
pub fn elements(found: Result<NodeList, JsValue>) -> impl Iterator<Item = Element> {
    let list = found.ok();
    (0..).map_while(move |index| Some(list.as_ref()?.item(index)?.unchecked_into()))
}

/// Gives the focus without scrolling, which in a frame would move the host page.
pub fn focus_quietly(element: &web_sys::HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

/// Keeps a value that cannot leave this thread until the component goes, then calls `end` on it.
pub fn keep_until_cleanup<T: 'static>(value: T, end: fn(&T)) {
    let kept = StoredValue::new_local(value);
    on_cleanup(move || _ = kept.try_with_value(end));
}

/// Calls `resized` with an element's `measure`, in the frame after each change of its size.
pub fn on_resize<T: 'static>(
    element: &Element,
    measure: fn(&Element) -> T,
    resized: impl Fn(T) + Copy + 'static,
) {
    let later = Timer::new();
    let observed = element.clone();
    // Inside the observer, measuring is free, but changing the layout is reported as an error.
    let callback = Closure::<dyn Fn()>::new(move || {
        let size = measure(&observed);
        later.start(0.0, move || resized(size));
    });
    if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
        observer.observe(element);
        keep_until_cleanup((observer, callback), |(observer, _)| observer.disconnect());
    }
}

/// A timeout that replaces the one before it.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Timer {
    pub fn new() -> Self {
        let timer = Self(StoredValue::new(None));
        on_cleanup(move || timer.stop());
        timer
    }

    pub fn start(self, milliseconds: f64, then: impl FnOnce() + 'static) {
        self.stop();
        let delay = Duration::from_millis(milliseconds as u64);
        let then: Box<dyn FnOnce()> = Box::new(then);
        self.0.try_set_value(set_timeout_with_handle(then, delay).ok());
    }

    pub fn stop(self) {
        if let Some(handle) = self.0.try_get_value().flatten() {
            handle.clear();
        }
    }
}

/// Offers text as a file to save.
pub fn download(name: &str, media_type: &str, contents: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&contents.into());
    download_blob(name, &Blob::new_with_str_sequence_and_options(&parts, &options)?)
}

pub fn download_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // Safari reads the address some time after the click.
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}

/// Puts text on the clipboard. Returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // Outside a secure context there is no clipboard at all.
    !clipboard.is_undefined()
        && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
