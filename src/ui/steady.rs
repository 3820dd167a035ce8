//! Views that are made of plain data, and touch the page only when that data changes.
//!
//! When Leptos redraws a view, it removes every attribute and writes it anew, `inner_html` too,
//! and the browser then styles and lays out all of it again. Under a slider that costs frames.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use web_sys::{Element, Node};

use super::browser::set_attribute;

pub trait Steady: PartialEq {
    /// It may read a signal only inside a closure, since it is not called again for equal data.
    fn draw(&self) -> AnyView;

    /// Changes what was `drawn` for other data, which it was `before`.
    fn redraw(&self, _before: &Self, drawn: &mut AnyViewState) {
        self.draw().rebuild(drawn);
    }
}

/// A [`Steady`] view on the page.
pub struct Shown<T> {
    data: T,
    drawn: AnyViewState,
}

impl<T: Steady> Shown<T> {
    pub fn new(data: T) -> Self {
        Self { drawn: data.draw().build(), data }
    }

    pub fn show(&mut self, data: T) {
        if data != self.data {
            data.redraw(&self.data, &mut self.drawn);
            self.data = data;
        }
    }
}

impl<T> Mountable for Shown<T> {
    fn unmount(&mut self) {
        self.drawn.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.drawn.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.drawn.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.drawn.elements()
    }
}

/// An element around something that changes. It is redrawn, but keeps its class and style, so the
/// browser need not style all that it holds again.
pub struct Holder {
    element: AnyView,
    class: String,
    style: Option<String>,
}

impl Holder {
    /// `element` has no attributes of its own.
    pub fn new(class: impl Into<String>, element: impl IntoAny) -> Self {
        Self { element: element.into_any(), class: class.into(), style: None }
    }

    pub fn styled(self, style: String) -> Self {
        Self { style: Some(style), ..self }
    }
}

impl Render for Holder {
    type State = AnyViewState;

    fn build(self) -> AnyViewState {
        let drawn = self.element.build();
        dress(&drawn, &self.class, self.style.as_deref());
        drawn
    }

    fn rebuild(self, drawn: &mut AnyViewState) {
        self.element.rebuild(drawn);
        dress(drawn, &self.class, self.style.as_deref());
    }
}

fn dress(drawn: &AnyViewState, class: &str, style: Option<&str>) {
    let Some(element) = drawn.elements().pop() else { return };
    for (name, value) in [("class", Some(class)), ("style", style)] {
        if element.get_attribute(name).as_deref() != value {
            set_attribute(&element, name, value);
        }
    }
}

/// Lets a [`Steady`] type stand in a view. Leptos's traits cannot be given to all of them at once.
macro_rules! steady_view {
    ($type:ty) => {
        impl leptos::prelude::Render for $type {
            type State = $crate::ui::steady::Shown<Self>;

            fn build(self) -> Self::State {
                Self::State::new(self)
            }

            fn rebuild(self, shown: &mut Self::State) {
                shown.show(self);
            }
        }

        $crate::ui::steady::browser_view!($type);
    };
}
pub(crate) use steady_view;

/// What Leptos asks of every view besides [`Render`]. Only a server would call most of it.
macro_rules! browser_view {
    ($type:ty) => {
        const _: () = {
            use leptos::attr::{Attribute, any_attribute::AnyAttribute};
            use leptos::prelude::{AddAnyAttr, IntoAny, Render, RenderHtml};
            use leptos::tachys::hydration::Cursor;
            use leptos::tachys::view::{Position, PositionState, any_view::AnyViewWithAttrs};

            impl AddAnyAttr for $type {
                type Output<A: Attribute> = AnyViewWithAttrs;

                fn add_any_attr<A: Attribute>(self, attribute: A) -> AnyViewWithAttrs {
                    self.into_any().add_any_attr(attribute)
                }
            }

            impl RenderHtml for $type {
                type AsyncOutput = Self;
                type Owned = Self;

                const MIN_LENGTH: usize = 0;

                fn dry_resolve(&mut self) {}

                async fn resolve(self) -> Self {
                    self
                }

                fn to_html_with_buf(
                    self,
                    _: &mut String,
                    _: &mut Position,
                    _: bool,
                    _: bool,
                    _: Vec<AnyAttribute>,
                ) {
                }

                fn hydrate<const SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Self::State {
                    self.build()
                }

                fn into_owned(self) -> Self {
                    self
                }
            }
        };
    };
}
pub(crate) use browser_view;

browser_view!(Holder);
