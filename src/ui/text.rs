//! The language of the page, and [`Text`] in a view, as a child or as an attribute's value.

use std::sync::{Arc, Mutex};

use leptos::prelude::*;

use super::steady::{Steady, steady_view};
use crate::text::{Language, Text};

thread_local! {
    // Not a context, so that text can be read from timers and event handlers too.
    static CURRENT: ArcRwSignal<Language> = ArcRwSignal::default();
}

impl Language {
    /// The language of the page. Reading it in a view subscribes to it.
    pub fn current() -> Self {
        CURRENT.with(|current| current.get())
    }

    pub fn make_current(self) {
        CURRENT.with(|current| {
            current.maybe_update(|language| std::mem::replace(language, self) != self)
        });
    }

    pub fn clear_subscribers() {
        CURRENT.with(super::reactive::clear_subscribers);
    }

    /// The first of the browser's languages that we have.
    pub fn of_browser() -> Self {
        let tags = window().navigator().languages();
        tags.iter().find_map(|tag| Self::from_tag(&tag.as_string()?)).unwrap_or_default()
    }
}

impl Text {
    /// Without markup, in the current language.
    pub fn plain(&self) -> String {
        self.plain_in(Language::current())
    }

    /// The HTML in the current language, for an element's `inner_html`.
    pub fn markup(&self) -> String {
        self.html(Language::current()).to_owned()
    }
}

impl Steady for Text {
    fn draw(&self) -> AnyView {
        let text = self.clone();
        view! { <span inner_html=move || text.markup() /> }.into_any()
    }
}

steady_view!(Text);

impl IntoAttributeValue for Text {
    type Output = Arc<Mutex<dyn FnMut() -> String + Send>>;

    fn into_attribute_value(self) -> Self::Output {
        Arc::new(Mutex::new(move || self.plain()))
    }
}
