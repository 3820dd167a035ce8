//! The share of wins, as a bar and as a chart, with the exact chances once they are asked for.

use suckerbet::math::penney::Solution;
use suckerbet::math::to_float;

use super::{Board, msg};
use crate::ui::prelude::*;

/// A narrower part of the bar has no room for its percentage.
const LEAST_LABELLED_SHARE: f64 = 0.16;

#[component]
pub fn Scoreboard(board: Signal<Option<Board>>, exact: Memo<Option<Solution>>) -> impl IntoView {
    let wins = Memo::new(move |_| {
        board.read().as_ref().map(|board| board.tally.wins()).unwrap_or_default()
    });
    let plot = move || {
        wins.track();
        board.read_untracked().as_ref().map(|board| plot(board, exact.read().as_ref()))
    };
    view! {
        <div class="scoreboard">
            <div class="share-of-wins">{move || bar(wins.get(), exact.read().as_ref())}</div>
            <Chart plot min_height=112.0 />
        </div>
    }
}

fn bar(wins: [u64; 2], exact: Option<&Solution>) -> AnyView {
    let games = wins[0] + wins[1];
    let part = |player: usize| {
        let size = wins[player] as f64 / games.max(1) as f64;
        let label = (size >= LEAST_LABELLED_SHARE).then(|| share(wins[player], games));
        view! { <span class=Tone::Player(player).class() style=format!("width:{}%", 100.0 * size)>{label}</span> }
    };
    let theory = exact.map(|exact| {
        let named = |player: usize| {
            let value = &exact.chances[player];
            chance(value).named(&format!("win:{}", player + 1), value).toned(Tone::Player(player))
        };
        view! {
            <span class="exact-line" style=format!("left:{}%", 100.0 * to_float(&exact.chances[0])) />
            <p class="exact-chances">{named(0)} <span class="hint">{t!(msg::exact)}</span> {named(1)}</p>
        }
    });
    view! {
        <p class="hint">{if games == 0 { t!(msg::no_games) } else { t!(msg::share_of, games) }}</p>
        <div class="share-track"><div class="share-bar">{part(0)} {part(1)}</div> {theory}</div>
    }
    .into_any()
}

fn plot(board: &Board, exact: Option<&Solution>) -> Plot {
    let games = board.tally.games();
    let right = games.max(10) as f64;
    let mut marks = Vec::new();
    for player in [0, 1] {
        let (tone, shares) = (Tone::Player(player), board.tally.shares(player));
        if let Some(chance) = exact.map(|exact| to_float(&exact.chances[player])) {
            marks.push((tone, Mark::Dashed(vec![(0.0, chance), (right, chance)])));
        }
        if let Some(&end) = shares.last() {
            let label = Mark::Label(end, (&board.race.words()[player]).into());
            marks.extend(
                [Mark::Line(shares), Mark::Dots(vec![end]), label].map(|mark| (tone, mark)),
            );
        }
    }
    let summary = t!(msg::chart_summary, games, score = board.tally.score());
    Plot {
        x: Axis::counts(0.0, right).titled(t!(msg::games)),
        y: Axis::shares(0.0, 1.0),
        marks,
        summary,
    }
}
