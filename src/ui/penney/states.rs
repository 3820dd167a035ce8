//! The figure and the fields of `penney/states`.

use suckerbet::math::penney::Face;
use suckerbet::math::{Fraction, to_float};

use super::chain::{Diagram, Equations};
use super::coins::{coin, letters};
use super::race_fields::RaceFields;
use crate::lesson::penney::chain::{Chain, Figure};
use crate::lesson::penney::states::{States, Step, Token, WORDS};
use crate::text::messages::penney::{states as msg, tape};
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<States>::open();
    let chain = live.select(|story, _| Some(story.chain.clone()));
    let figure =
        Memo::new(move |_| live.at().map_or(Figure::States, |(story, step)| story.figure(step)));
    let extra = move || match live.at()? {
        (story, Step::Chances) => Some(shares(&story)),
        (story, step) => Some(latest_tosses(&story.token(step)?, &story.chain)),
    };
    view! {
        <Scene story=live class="states" prose=t!(msg::prose) inputs=|| view! { <RaceFields words=WORDS /> }
            legend=move || chain.read().as_ref().map(Chain::legend).unwrap_or_default()
            diagram=move || Some(chain.read().as_ref()?.exported(figure.get()))>
            <div class="chain">
                <Diagram chain figure />
                <div class="chain-notes"><Equations chain figure />{extra}</div>
            </div>
            <Jobs />
        </Scene>
    }
    .into_any()
}

/// The tosses that the token's state stands for are lit.
fn latest_tosses(token: &Token, chain: &Chain) -> AnyView {
    let latest = &token.latest;
    let first_lit = latest.len().saturating_sub(chain.ending(token.place).len());
    let toss =
        |(place, &face): (usize, &Face)| coin(face, if place < first_lit { "faded" } else { "" });
    let row = latest.iter().enumerate().map(toss).collect_view();
    let label = t!(tape::summary, count = latest.len(), latest = letters(latest));
    view! { <p class="coins token-tape" role="img" aria-label=label>{row}<span class="coin slot" /></p> }
        .into_any()
}

/// Each word's chance from the start.
fn shares(story: &States) -> AnyView {
    let bar = |(player, value): (usize, &Fraction)| {
        let shown = chance(value).named(&format!("win:{}", player + 1), value);
        Bar::new(story.label(player), Tone::Player(player), to_float(value), shown)
    };
    let bars: Vec<Bar> = story.chain.race.solve().chances.iter().enumerate().map(bar).collect();
    view! { <Bars bars /> }.into_any()
}
