//! The tree of tosses, drawn from the top down.

use suckerbet::math::penney::{Branch, HEADS, Tree};

use super::{Model, msg};
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

/// Room on the left for the number of each toss.
const GUTTER: f64 = 16.0;
const ROOT: f64 = 6.0;
/// Room under the last level for its chances.
const FOOT: f64 = 34.0;
const LEAST_ROW: f64 = 36.0;
const LARGEST_RADIUS: f64 = 17.0;
const LEAST_LETTERED_RADIUS: f64 = 6.0;
const DIGIT_WIDTH: f64 = 7.0;

pub fn diagram(model: Model) -> AnyView {
    let draw = move |size: Size| {
        let Some(tree) = &*model.tree.read() else { return ().into_any() };
        let shown = match model.act.get() {
            super::Act::Grow(tosses) => tosses,
            _ => tree.levels.len(),
        };
        let layout = Layout::new(tree, size);
        let levels = (0..shown.min(tree.levels.len()))
            .rev()
            .map(|depth| level(tree, &layout, depth, depth + 1 == shown));
        // Deeper levels are drawn first, so that each coin covers the ends of its branches.
        view! {
            <svg class="toss-tree" role="img" aria-label=t!(msg::tree_summary, tosses = shown) viewBox=size.view_box()>
                {levels.collect_view()}
                <circle class="root" cx=layout.root cy=ROOT r=4 />
            </svg>
        }
        .into_any()
    };
    view! { <Canvas min_height=|_: f64| ROOT + FOOT + LEAST_ROW * super::TREE_DEPTH as f64 draw /> }
        .into_any()
}

/// The ends of the whole tree stand evenly, and each other branch midway over its own, so that
/// nothing moves as the tree grows.
struct Layout {
    root: f64,
    /// The middle and the width of the room that each branch has.
    rooms: Vec<Vec<(f64, f64)>>,
    row: f64,
}

impl Layout {
    fn new(tree: &Tree, size: Size) -> Self {
        let mut ends: Vec<Vec<f64>> =
            tree.levels.iter().map(|level| vec![0.0; level.len()]).collect();
        for (depth, level) in tree.levels.iter().enumerate().rev() {
            for (place, branch) in level.iter().enumerate() {
                ends[depth][place] = ends[depth][place].max(1.0);
                if let Some(above) = depth.checked_sub(1) {
                    ends[above][branch.parent] += ends[depth][place];
                }
            }
        }
        let slot = (size.width - GUTTER) / ends[0].iter().sum::<f64>();
        let mut rooms: Vec<Vec<(f64, f64)>> = Vec::new();
        for (level, ends) in tree.levels.iter().zip(ends) {
            let left = |&(middle, width): &(f64, f64)| middle - width / 2.0;
            let mut free: Vec<f64> =
                rooms.last().map_or(vec![GUTTER], |above| above.iter().map(left).collect());
            let room = |(branch, ends): (&Branch, f64)| {
                free[branch.parent] += ends * slot;
                (free[branch.parent] - ends * slot / 2.0, ends * slot)
            };
            rooms.push(level.iter().zip(ends).map(room).collect());
        }
        let row = (size.height - ROOT - FOOT) / tree.levels.len().max(3) as f64;
        Self { root: GUTTER.midpoint(size.width), rooms, row }
    }

    fn y(&self, tosses: usize) -> f64 {
        ROOT + self.row * tosses as f64
    }

    fn radius(&self, depth: usize) -> f64 {
        let narrowest = self.rooms[depth].iter().map(|&(_, width)| width).fold(f64::MAX, f64::min);
        (narrowest * 0.38).min(self.row * 0.3).min(LARGEST_RADIUS)
    }
}

/// Every toss that could follow an open branch, as a path. It does not tell where words will win.
fn fan((x, y): (f64, f64), room: f64, row: f64, levels: usize) -> String {
    let twig = |side: f64| match levels {
        0 => format!(
            "M{x:.1} {y:.1}l{:.1} {:.1}",
            side * room.min(row) / 4.0,
            (row * 0.7).min(FOOT - 4.0)
        ),
        _ => {
            let end = (x + side * room / 4.0, y + row);
            let rest =
                if levels > 1 { fan(end, room / 2.0, row, levels - 1) } else { String::new() };
            format!("M{x:.1} {y:.1}L{:.1} {:.1}{rest}", end.0, end.1)
        }
    };
    twig(-1.0) + &twig(1.0)
}

fn level(tree: &Tree, layout: &Layout, depth: usize, is_newest: bool) -> AnyView {
    let (top, y, radius) = (layout.y(depth), layout.y(depth + 1), layout.radius(depth));
    let branch = |(branch, &(x, room)): (&Branch, &(f64, f64))| {
        let from =
            depth.checked_sub(1).map_or(layout.root, |above| layout.rooms[above][branch.parent].0);
        let tone = branch.winner.map_or("open", |player| Tone::Player(player).class());
        let face = branch.tosses[depth];
        // A round frame for the first word and a square one for the second, besides their colours.
        let frame = branch.winner.map(|player| {
            let half = radius * 1.24;
            let corner = if player == 0 { half } else { half / 4.0 };
            view! { <rect x=x - half y=y - half width=2.0 * half height=2.0 * half rx=corner /> }
        });
        let chance =
            Some(branch.chance.to_string()).filter(|text| text.len() as f64 * DIGIT_WIDTH <= room);
        let chance = chance.filter(|_| branch.winner.is_some());
        let onward = (is_newest && branch.winner.is_none()).then(|| {
            view! { <path class="onward" d=fan((x, y), room, layout.row, tree.levels.len() - depth - 1) /> }
        });
        view! {
            <g class=tone>
                <path class="twig" pathLength=1 d=format!("M{from} {top}L{x} {y}") />
                {onward}
                {frame}
                <g class=if face == HEADS { "heads" } else { "tails" }>
                    <circle cx=x cy=y r=radius />
                    <text x=x y=y font-size=radius * 1.15>
                        {(radius >= LEAST_LETTERED_RADIUS).then(|| letters(&[face]).plain())}
                    </text>
                </g>
                <text class="series-chance" x=x y=y + radius * 1.24 + 10.0>{chance}</text>
            </g>
        }
    };
    // Two names for one animation, so that it starts again on an element that is reused.
    let class = match (is_newest, depth % 2) {
        (false, _) => "",
        (true, 0) => "sprouting even",
        (true, _) => "sprouting odd",
    };
    view! {
        <g class=class>
            <text class="toss-number" x=5 y=y>{depth + 1}</text>
            {tree.levels[depth].iter().zip(&layout.rooms[depth]).map(branch).collect_view()}
        </g>
    }
    .into_any()
}
