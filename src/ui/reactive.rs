//! A workaround for Leptos's signals.

use leptos::prelude::Notify;
use leptos::reactive::graph::Source;

/// A signal keeps a trace of every view that ever read it, so one that outlives scenes grows with
/// each. This drops them all; the living readers run again, and sign up anew.
pub fn shed_readers(signal: &(impl Notify + Source)) {
    signal.notify();
    signal.clear_subscribers();
}
