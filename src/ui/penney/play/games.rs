//! Many games at once: the long run, and its result beside the exact chance.

use suckerbet::math::to_float;

use super::{Stage, msg, pool, real_coin};
use crate::lesson::penney::matches;
use crate::lesson::penney::play::BATCH;
use crate::text::messages::penney::bout as bout_words;
use crate::text::messages::pool::exactly;
use crate::ui::part::{fetched, loader};
use crate::ui::penney::tape::Tape;
use crate::ui::penney::toss::Toss;
use crate::ui::prelude::*;

/// A tile for each game, above the shares.
#[component]
pub fn LongRun(stage: Stage) -> impl IntoView {
    let winners = Memo::new(move |_| stage.winners(BATCH as usize));
    let tiles = move || {
        let winners = winners.get();
        let tile = |game: u64| {
            let tone = winners.get(game as usize).map(|&winner| Tone::Player(winner).class());
            view! { <i class=tone.unwrap_or("") /> }.into_any()
        };
        (0..stage.animation.goal().games.min(BATCH)).map(tile).collect_view()
    };
    view! {
        <div class="tiles" aria-hidden="true">{changing(tiles)}</div>
        <Shares stage has_pins=false />
    }
}

/// The shares of the games played so far.
#[component]
fn Shares(stage: Stage, has_pins: bool) -> impl IntoView {
    let wins = Memo::new(move |_| stage.wins());
    let games = move || wins.get().iter().sum::<u64>();
    let bar = move || {
        let part = |player: usize| Share {
            tone: Tone::Player(player),
            length: wins.get()[player] as f64 / games().max(1) as f64,
            label: wins.get()[player].into(),
        };
        let pins = stage.live.story().filter(|_| has_pins).map(|play| {
            let chance = &play.chances()[0];
            let guess = play.said_even.then(|| Pin::Guess(0.5, t!(msg::you_said)));
            Vec::from_iter(
                guess.into_iter().chain([Pin::Exact(to_float(chance), t!(exactly, chance))]),
            )
        });
        view! { <ShareBar shares=vec![part(0), part(1)] pins=pins.unwrap_or_default() /> }
    };
    let caption = move || match stage.animation.goal().games {
        goal if goal > games() + 1 => t!(msg::games_of, games = games(), goal),
        _ => t!(msg::games_played, games = games()),
    };
    view! { <div class="shares">{changing(bar)} <p class="hint">{changing(caption)}</p></div> }
}

/// The games beside the exact chance, with the buttons for playing on.
#[component]
pub fn FinalScore(
    stage: Stage,
    /// Whether this is all that a course page shows. It then has the large coin too.
    is_alone: bool,
) -> impl IntoView {
    let Stage { live, animation, landing, .. } = stage;
    let table = landing.table;
    let has_desks = move || live.story().is_some_and(|play| !play.desks.results().is_empty());
    let is_spent = move || {
        live.story().is_none_or(|play| !play.games.can_finish_a_game(&animation.standing()))
    };
    let play_on = move |games: Option<u64>| {
        animation.skip();
        let standing = untrack(|| animation.standing());
        live.run(games.map_or(matches::toss(&standing), |games| matches::play(&standing, games)));
    };
    let limit = move || {
        let reached = (is_spent() && animation.most_games() > 0).then(|| t!(msg::no_more_games));
        animation.refusal().or(reached).map(|limit| view! { <p class="hint">{limit}</p> })
    };
    view! {
        {is_alone.then(|| view! { <Toss landing /> })}
        <Show when=move || !is_alone && (stage.is_real() || !has_desks())>
            <Tape table flight_seconds=animation.flight_seconds() spoken=true />
        </Show>
        <Show when=move || !has_desks() fallback=|| fetched(loader!(dots, pool::dots, extras))>
            <Shares stage has_pins=true />
        </Show>
        <Show when=move || stage.is_real()>{fetched(real_coin::MOVES)}</Show>
        <Show when=move || !stage.is_real() && !has_desks()>
            {optional(limit)}
            <div class="moves">
                <Button label=t!(bout_words::toss) press=move || play_on(None) />
                <Button label=t!(msg::one_game) press=move || play_on(Some(1)) disabled=is_spent />
                <Button label=t!(msg::play_batch, count = BATCH) press=move || play_on(Some(BATCH)) disabled=is_spent />
            </div>
        </Show>
    }
}
