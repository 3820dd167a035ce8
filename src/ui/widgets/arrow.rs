use leptos::prelude::*;

use crate::layout::curve::Point;

/// An arrow between two states, for an SVG. Its head is at the last point.
pub fn arrow_along(points: &[Point], is_lit: bool) -> Option<AnyView> {
    let [.., (before_x, before_y), (x, y)] = points[..] else { return None };
    let points: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    let turn = (y - before_y).atan2(x - before_x).to_degrees();
    let head = format!("translate({x:.1} {y:.1}) rotate({turn:.0})");
    let class = if is_lit { "state-arrow lit" } else { "state-arrow" };
    Some(view! { <g class=class><polyline points=points /><path d="M2 0l-9 4.5v-9z" transform=head /></g> }.into_any())
}
