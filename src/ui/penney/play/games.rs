//! Many games at once: the long run, and its result beside the exact chance.

use suckerbet::math::to_float;

use super::real_coin::RealTape;
use super::story::{EVEN, Step};
use super::{Play, msg, pool};
use crate::lesson::play_plan::BATCH;
use crate::text::messages::penney::bout as bout_words;
use crate::text::messages::pool::exactly;
use crate::ui::part::{fetched, loader};
use crate::ui::penney::bout::BoutTape;
use crate::ui::prelude::*;

/// A tile for each game, above the shares.
#[component]
pub fn LongRun(play: Play) -> impl IntoView {
    let playback = play.bout.playback;
    let winners = Memo::new(move |_| {
        let winners = playback.with_session(|session| {
            let results = session.results().iter().take(BATCH as usize);
            Vec::from_iter(results.map(|&(winner, _)| winner))
        });
        winners.unwrap_or_default()
    });
    let tiles = move || {
        let winners = winners.get();
        let tile = |game: u64| {
            let tone = winners.get(game as usize).map(|&winner| Tone::Player(winner).class());
            view! { <i class=tone.unwrap_or("") /> }
        };
        (0..playback.goal().games.min(BATCH)).map(tile).collect_view()
    };
    view! {
        <div class="tiles" aria-hidden="true">{tiles}</div>
        <Shares play has_pins=false />
    }
}

/// The shares of the games played so far.
#[component]
fn Shares(play: Play, has_pins: bool) -> impl IntoView {
    let Play { bout, real, script, .. } = play;
    let wins = Memo::new(move |_| if real.is_on() { real.wins() } else { bout.wins() });
    let games = move || wins.get().iter().sum::<u64>();
    let bar = move || {
        let part = |player: usize| Share {
            tone: Tone::Player(player),
            length: wins.get()[player] as f64 / games().max(1) as f64,
            label: wins.get()[player].into(),
        };
        let said_even = script.answer_at(Step::Guess).is_some_and(|guess| guess == EVEN);
        let guess = said_even.then(|| Pin::Guess(0.5, t!(msg::you_said)));
        let exact = play.model.read().as_ref().map(|model| {
            Pin::Exact(to_float(model.chance(0)), t!(exactly, chance = model.chance(0)))
        });
        let pins = Vec::from_iter([guess, exact].into_iter().flatten().filter(|_| has_pins));
        view! { <ShareBar shares=vec![part(0), part(1)] pins /> }
    };
    let caption = move || match bout.playback.goal().games {
        goal if goal > games() + 1 => t!(msg::games_of, games = games(), goal),
        _ => t!(msg::games_played, games = games()),
    };
    view! { <div class="shares">{bar} <p class="hint">{caption}</p></div> }
}

/// The games beside the exact chance, with the buttons for playing on.
#[component]
pub fn FinalScore(play: Play) -> impl IntoView {
    let Play { bout, real, desks, .. } = play;
    let is_tossing = RwSignal::new(untrack(|| bout.playback.goal().tosses > 0));
    let is_spent = move || !bout.can_finish_a_game();
    let toss = move || {
        is_tossing.set(true);
        bout.toss();
    };
    let play_games = move |games: u64| {
        is_tossing.set(games == 1);
        bout.play(games);
    };
    let limit = move || {
        let reached =
            (is_spent() && bout.playback.most_games() > 0).then(|| t!(msg::no_more_games));
        bout.playback.refusal().or(reached).map(|limit| view! { <p class="hint">{limit}</p> })
    };
    view! {
        <Show when=move || desks.is_empty() fallback=|| fetched(loader!(dots, pool::dots, extras))>
            <Shares play has_pins=true />
        </Show>
        <Show when=move || real.is_on()><RealTape real /></Show>
        <Show when=move || !real.is_on() && desks.is_empty()>
            <Show when=move || is_tossing.get()><BoutTape bout /></Show>
            {limit}
            <div class="moves">
                <Button label=t!(bout_words::toss) press=toss />
                <Button label=t!(msg::one_game) press=move || play_games(1) disabled=is_spent />
                <Button label=t!(msg::play_batch, count = BATCH) press=move || play_games(BATCH) disabled=is_spent />
            </div>
        </Show>
    }
}

/// The score as it grew, after each game or desk.
pub fn table(play: Play) -> Option<Table> {
    let win = |winner: usize| [0, 1].map(|player| u64::from(player == winner));
    let mut batches = play.desks.pool.read().results().to_vec();
    if play.real.is_on() {
        batches.extend(play.real.games().iter().filter_map(|game| game.winner().map(win)));
    } else if batches.is_empty() {
        play.bout.playback.with_session(|session| {
            batches.extend(session.results().iter().map(|&(winner, _)| win(winner)));
        });
    }
    let totals = batches.into_iter().scan([0, 0], |total, batch| {
        *total = [total[0] + batch[0], total[1] + batch[1]];
        Some([total[0] + total[1], total[0], total[1]].map(Cell::Count).into())
    });
    let [first, second] = play.labels().get().map(|word| t!(msg::wins_of, word));
    let table = Table { columns: vec![t!(msg::games), first, second], rows: totals.collect() };
    (!table.rows.is_empty()).then_some(table)
}
