//! Views that are made of plain data, and touch the page only when that data changes.
//!
//! When Leptos redraws a view, it removes every attribute and writes it anew, `inner_html` too,
//! and the browser then styles and lays out all of it again. Under a slider that costs frames.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use web_sys::{Element, Node};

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

/// Lets a [`Steady`] type stand in a view. Leptos's traits cannot be given to all of them at once.
macro_rules! steady_view {
    ($type:ty) => {
        const _: () = {
            use leptos::attr::{Attribute, any_attribute::AnyAttribute};
            use leptos::prelude::{AddAnyAttr, Render, RenderHtml};
            use leptos::tachys::hydration::Cursor;
            use leptos::tachys::view::{Position, PositionState, any_view::AnyViewWithAttrs};
            use $crate::ui::steady::{Shown, Steady};

            impl Render for $type {
                type State = Shown<Self>;

                fn build(self) -> Shown<Self> {
                    Shown::new(self)
                }

                fn rebuild(self, shown: &mut Shown<Self>) {
                    shown.show(self);
                }
            }

            impl AddAnyAttr for $type {
                type Output<A: Attribute> = AnyViewWithAttrs;

                fn add_any_attr<A: Attribute>(self, attribute: A) -> AnyViewWithAttrs {
                    self.draw().add_any_attr(attribute)
                }
            }

            // Leptos asks for this of every view, though only a server would call it.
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
                    html: &mut String,
                    position: &mut Position,
                    escape: bool,
                    mark_branches: bool,
                    extra: Vec<AnyAttribute>,
                ) {
                    self.draw().to_html_with_buf(html, position, escape, mark_branches, extra);
                }

                fn hydrate<const SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Shown<Self> {
                    self.build()
                }

                fn into_owned(self) -> Self {
                    self
                }
            }
        };
    };
}
pub(crate) use steady_view;
