//! What Leptos's signals and views lack.

use leptos::either::Either;
use leptos::prelude::*;
use leptos::reactive::graph::Source;
use leptos::tachys::reactive_graph::OwnedView;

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
