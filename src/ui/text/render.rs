//! Lets a [`Text`] stand in a view, as a child or as an attribute's value.

use std::sync::{Arc, Mutex};

use leptos::attr::Attribute;
use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::any_view::{AnyViewState, AnyViewWithAttrs};
use leptos::tachys::view::{Position, PositionState};

use super::Text;

impl Text {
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
