//! A class's real games, pooled: each pair's wins go in, and show as a dot around the exact chance.

mod entry;
mod paste;
mod questions;
mod select;
mod table;
mod tally;

use leptos::prelude::*;
use suckerbet::math::pooled::Pool;
use suckerbet::math::{Fraction, to_float};

use super::{Canvas, Pin, Share, ShareBar, Size, css_share, rem};
use crate::layout::dots::Dots;
use crate::lesson::act::Act;
use crate::lesson::key::{Key, PHONES};
use crate::lesson::pool::{read_pool, write_pool};
use crate::text::messages::{live, pool as msg};
use crate::text::{Text, Tone, chance, share, t};
use crate::ui::state::{Param, Visit};
pub use entry::PoolEntry;

const LEAST_PLOT_HEIGHT: f64 = 44.0;

/// A key that holds each pair's two counts of wins, as `3:5,0:1*4`.
#[derive(Clone, Copy)]
pub struct Desks {
    visit: Visit,
    key: Key,
    pub pool: Memo<Pool>,
}

impl Desks {
    pub fn new(param: Param) -> Self {
        // The story reports a key that cannot be read.
        let pool = Memo::new(move |_| read_pool(&param.text()).unwrap_or_default());
        Self { visit: Visit::current(), key: param.key, pool }
    }

    /// Adds results as one action, which Undo takes back.
    fn add(self, more: &Pool) -> Result<(), Text> {
        let mut pool = self.pool.get_untracked();
        pool.append(more);
        self.visit.run(Act::new().set(self.key, write_pool(&pool)?).undoable());
        Ok(())
    }
}

/// The first side's share at each desk as a dot, above the bar of all their games together.
#[component]
pub fn PoolFigure(
    #[prop(into)] pool: Signal<Pool>,
    /// The two sides, in the order of the counts.
    #[prop(into)]
    labels: Signal<[Text; 2]>,
    /// The first side's chance, once it may be seen.
    #[prop(into)]
    exact: Signal<Option<Fraction>>,
    #[prop(default = [Tone::FIRST, Tone::SECOND])] tones: [Tone; 2],
) -> impl IntoView {
    let plot = move |room: Size| {
        let shares = Vec::from_iter(pool.read().shares(0).iter().map(to_float));
        let Dots { diameter, centres } = Dots::new(&shares, room);
        let dot = |(x, y)| view! { <span style:left=rem(x) style:bottom=rem(y) /> };
        let line = exact.get().map(|exact| view! { <i style:left=css_share(to_float(&exact)) /> });
        let class = format!("pool-dots {}", tones[0].class());
        let style = format!("--dot:{}", rem(diameter));
        let dots = centres.into_iter().map(dot).collect_view();
        view! { <div class=class style=style>{line} {dots}</div> }.into_any()
    };
    let link = Visit::current().link();
    let caption = move || {
        let [side, _] = labels.get();
        let [wins, losses] = pool.read().total();
        let games = wins + losses;
        match pool.read().results().len() {
            0 => t!(msg::empty, side),
            dots if link.read().get(PHONES.name).is_some() => {
                t!(live::dots, side, dots, games, share = share(wins, games))
            }
            pairs => t!(msg::caption, side, pairs, games, share = share(wins, games)),
        }
    };
    let bar = move || {
        let wins = pool.read().total();
        let part = |side: usize| Share {
            tone: tones[side],
            length: wins[side] as f64 / (wins[0] + wins[1]).max(1) as f64,
            label: wins[side].into(),
        };
        let pin = |exact| Pin::Exact(to_float(&exact), t!(msg::exactly, chance = chance(&exact)));
        view! { <ShareBar shares=vec![part(0), part(1)] pins=Vec::from_iter(exact.get().map(pin)) /> }
    };
    view! {
        <div class="pool">
            <p class="hint" role="status">{caption}</p>
            <Canvas min_height=|_: f64| LEAST_PLOT_HEIGHT draw=plot />
            <p class="pool-scale" aria-hidden="true">{Vec::from([0, 1, 2].map(|halves| share(halves, 2)))}</p>
            {bar}
        </div>
    }
}
