//! A Markov chain on screen: the diagram of its states, and the board of their equations.

mod board;
mod diagram;

use leptos::html::Div;

use crate::lesson::penney::chain::Figure;
use crate::ui::browser::Timer;
use crate::ui::prelude::*;
pub use board::Equations;
pub use diagram::Diagram;

/// Scrolls a box, and never the page, to its `.subject` whenever `watched` changes.
fn keep_in_view(frame: NodeRef<Div>, watched: Signal<Figure>) {
    let once_drawn = Timer::new();
    let centre = move || {
        let frame = frame.try_get_untracked()??;
        let outer = frame.get_bounding_client_rect();
        let inner = frame.query_selector(".subject").ok()??.get_bounding_client_rect();
        let across = inner.left().midpoint(inner.right()) - outer.left().midpoint(outer.right());
        let down = inner.top().midpoint(inner.bottom()) - outer.top().midpoint(outer.bottom());
        frame.scroll_by_with_x_and_y(across, down.min(inner.top() - outer.top()));
        Some(())
    };
    Effect::new(move || {
        watched.track();
        frame.track();
        once_drawn.start(0.0, move || _ = centre());
    });
}
