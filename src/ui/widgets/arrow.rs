use leptos::prelude::*;

use crate::layout::curve::Point;
use crate::ui::steady::{Steady, steady_view};

/// An arrow between two states, for an SVG. Its head is at the last point.
pub fn arrow_along(points: &[Point], is_lit: bool) -> AnyView {
    Arrow { points: points.to_vec(), is_lit }.into_any()
}

#[derive(PartialEq)]
struct Arrow {
    points: Vec<Point>,
    is_lit: bool,
}

impl Steady for Arrow {
    fn draw(&self) -> AnyView {
        let [.., (before_x, before_y), (x, y)] = self.points[..] else { return ().into_any() };
        let points: String = self.points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        let turn = (y - before_y).atan2(x - before_x).to_degrees();
        let head = format!("translate({x:.1} {y:.1}) rotate({turn:.0})");
        let class = if self.is_lit { "state-arrow lit" } else { "state-arrow" };
        view! { <g class=class><polyline points=points /><path d="M2 0l-9 4.5v-9z" transform=head /></g> }
            .into_any()
    }
}

steady_view!(Arrow);
