//! The language of the page, and [`Text`] in a view, as a child or as an attribute's value.

use std::sync::{Arc, Mutex};

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::any_view::{AnyViewState, AnyViewWithAttrs};
use leptos::tachys::view::{Position, PositionState};

use crate::lesson::text::{Language, Text};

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

    pub fn shed_readers() {
        CURRENT.with(super::reactive::shed_readers);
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

    fn into_span(self) -> AnyView {
        view! { <span inner_html=move || self.markup() /> }.into_any()
    }
}

impl IntoAttributeValue for Text {
    type Output = Arc<Mutex<dyn FnMut() -> String + Send>>;

    fn into_attribute_value(self) -> Self::Output {
        Arc::new(Mutex::new(move || self.plain()))
    }
}

impl Render for Text {
    type State = AnyViewState;

    fn build(self) -> AnyViewState {
        self.into_span().build()
    }

    fn rebuild(self, state: &mut AnyViewState) {
        self.into_span().rebuild(state);
    }
}

impl AddAnyAttr for Text {
    type Output<A: Attribute> = AnyViewWithAttrs;

    fn add_any_attr<A: Attribute>(self, attribute: A) -> AnyViewWithAttrs {
        self.into_span().add_any_attr(attribute)
    }
}

// Leptos asks for this of every view, though only a server would call it.
impl RenderHtml for Text {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        html: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
        html.push_str(&self.markup());
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> AnyViewState {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
