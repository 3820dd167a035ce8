//! What Leptos's signals and views lack.
//!
//! Leptos compiles an effect for each type of view that a closure gives, and a `Show` for each use.
//! [`changing`], [`optional`] and this [`Show`] share one of each, which matters in code that
//! every visit downloads.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::graph::Source;
use leptos::tachys::reactive_graph::OwnedView;

/// A view that follows the signals which it reads.
pub fn changing<V: IntoAny>(view: impl Fn() -> V + Send + 'static) -> AnyView {
    let view: Box<dyn Fn() -> AnyView + Send> = Box::new(move || view().into_any());
    view.into_any()
}

/// As [`changing`], for a view that comes and goes.
pub fn optional<V: IntoAny>(view: impl Fn() -> Option<V> + Send + 'static) -> AnyView {
    changing(move || or_nothing(view()))
}

pub fn or_nothing(view: Option<impl IntoAny>) -> AnyView {
    view.map_or_else(|| ().into_any(), IntoAny::into_any)
}

pub struct Condition(Box<dyn Fn() -> bool + Send + Sync>);

impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Condition {
    fn from(holds: F) -> Self {
        Self(Box::new(holds))
    }
}

/// Builds its children each time `when` turns true.
#[component]
pub fn Show(
    #[prop(into)] when: Condition,
    #[prop(into, optional)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let is_shown = ArcMemo::new(move |_| when.0());
    move || if is_shown.get() { Either::Left(children()) } else { Either::Right(fallback.run()) }
}

/// Builds a view anew each time its subject changes, and ends the last one's timers and jobs. A
/// plain closure would patch the new view onto the old one's elements.
pub fn remount<T>(
    subject: impl Fn() -> T + Send + 'static,
    view: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let parent = Owner::current().unwrap_or_default();
    by_turns(Box::new(move || {
        let subject = subject();
        let owner = parent.child();
        OwnedView::new_with_owner(owner.with(|| untrack(|| view(subject))), owner)
    }))
}

/// Leptos replaces a view only with one of another type.
fn by_turns(view: Box<dyn Fn() -> OwnedView<AnyView> + Send>) -> AnyView {
    let mut is_left = false;
    let next = move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    };
    next.into_any()
}

/// A signal keeps a trace of every view that ever read it, so one that outlives scenes grows with
/// each. This drops them all; the living readers run again, and sign up anew.
pub fn clear_subscribers(signal: &(impl Notify + Source)) {
    signal.notify();
    signal.clear_subscribers();
}
