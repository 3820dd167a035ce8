//! The tree of tosses, drawn from the top down.

use suckerbet::math::penney::{Branch, Coin, HEADS};

use super::msg;
use crate::layout::toss_tree::{LEAST_HEIGHT, Layout, Room};
use crate::lesson::penney::series::Model;
use crate::ui::penney::coins::letters;
use crate::ui::prelude::*;

const LEAST_FONT: f64 = 13.0;

pub fn diagram(model: Memo<Option<Solved<Model>>>, grown: Memo<Option<usize>>) -> AnyView {
    let draw = move |size: Size| {
        let (Some(model), Some(shown)) = (&*model.read(), grown.get()) else {
            return ().into_any();
        };
        let layout = Layout::new(&model.tree, size);
        let depths = 0..shown.min(model.tree.levels.len());
        // Deeper levels are drawn first, so that each coin covers the ends of its branches.
        let levels = depths.rev().map(|depth| level(model, &layout, depth, depth + 1 == shown));
        view! {
            <svg class="toss-tree" role="img" aria-label=t!(msg::tree_summary, tosses = shown) viewBox=size.view_box()>
                {levels.collect_view()}
                <circle class="root" cx=layout.root cy=layout.y(0) r=4 />
            </svg>
        }
        .into_any()
    };
    view! { <Canvas min_height=|_: f64| LEAST_HEIGHT draw /> }.into_any()
}

fn level(model: &Model, layout: &Layout, depth: usize, is_newest: bool) -> AnyView {
    let branches = &model.tree.levels[depth];
    let y = layout.y(depth + 1);
    let radius = layout.radius(depth);
    let branch = |(branch, &room): (&Branch, &Room)| {
        let x = room.middle;
        let above = depth.checked_sub(1);
        let from = above.map_or(layout.root, |above| layout.rooms[above][branch.parent].middle);
        let tone = branch.winner.map_or("open", |player| Tone::Player(player).class());
        let face = branch.tosses[depth];
        // A round frame for the first word and a square one for the second, besides their colours.
        let frame = branch.winner.map(|player| {
            let half = radius * 1.2 + 0.5;
            let corner = if player == 0 { half } else { half / 4.0 };
            view! { <rect x=x - half y=y - half width=2.0 * half height=2.0 * half rx=corner /> }
        });
        let fan = (is_newest && branch.winner.is_none())
            .then(|| view! { <path class="fan" d=layout.fan(room, depth + 1) /> });
        view! {
            <g class=tone>
                <path class="twig" pathLength=1 d=format!("M{from} {}L{x} {y}", layout.y(depth)) />
                {fan}
                {frame}
                <g class=if face == HEADS { "heads" } else { "tails" }>
                    <circle cx=x cy=y r=radius />
                    <text x=x y=y font-size=radius.max(LEAST_FONT)>{letters(&[face]).plain()}</text>
                </g>
            </g>
        }
    };
    // Only on a fair coin do all the branches of a level have one chance.
    let is_fair = model.race.die().coin().is_some_and(Coin::is_fair);
    let chance = branches.first().filter(|_| is_fair).map(|branch| branch.chance.to_string());
    // Two names for one animation, so that it starts again on an element that is reused.
    let class = match (is_newest, depth % 2) {
        (false, _) => "",
        (true, 0) => "sprouting even",
        (true, _) => "sprouting odd",
    };
    view! {
        <g class=class>
            <text class="level-chance" x=0 y=y font-size=LEAST_FONT>{chance}</text>
            {branches.iter().zip(&layout.rooms[depth]).map(branch).collect_view()}
        </g>
    }
    .into_any()
}
