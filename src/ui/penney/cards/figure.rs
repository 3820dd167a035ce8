//! What each step shows.

use suckerbet::math::penney::{CardReply, Coin, Deal, Face};

use super::colours::{card, cards};
use super::replies;
use crate::lesson::penney::cards::colours::letters;
use crate::lesson::penney::cards::{Model, Step};
use crate::lesson::penney::variants::{Played, lead_plot};
use crate::ui::penney::variants::{
    Play, Rules, ShortGame, laid_out, leads, other_rules, players, short_games, split_bar,
};
use crate::ui::prelude::*;

pub fn at(
    model: Solved<Model>,
    step: Step,
    play: Play,
    replies: Memo<Option<Solved<Vec<CardReply>>>>,
) -> AnyView {
    let split = |model: &Model| split_bar(&model.odds.split, &model.names);
    let plot = |model: &Model| Signal::stored(Some(lead_plot(&model.odds.lead, &model.names)));
    match step {
        Step::Tricks => {
            let deal = model.example();
            let all = Signal::stored(deal.cards.len() as u64);
            table(&model, deal, all, true)
        }
        Step::Guess => {
            table(&model, model.game.deal(play.played.get().seed, 0), Signal::stored(0), false)
        }
        Step::One => (move || {
            let Played { seed, index } = play.played.get();
            table(&model, model.game.deal(seed, index), play.shown.into(), true)
        })
        .into_any(),
        Step::Many => play.batch(model.names.clone()),
        Step::Small => {
            let game = |deal: Deal| ShortGame { picture: cards(&deal.cards), score: deal.score() };
            short_games(model.small_deals().into_iter().flatten().map(game).collect())
        }
        Step::Lead => leads(plot(&model), ().into_any()),
        Step::Winner => leads(plot(&model), split(&model)),
        Step::Growth => {
            view! { <div class="plot"><Chart plot=Some(model.growth()) /></div> }.into_any()
        }
        Step::Replies => {
            let deck = model.deck();
            view! {
                {split(&model)}
                <div class="best-replies">{move || replies.get().map(|rows| replies::view(&rows, deck))}</div>
                {other_rules(Rules::Cards, &model.words, &Coin::fair())}
            }
            .into_any()
        }
    }
}

/// The players over a deal, of which so many cards are `turned`.
fn table(model: &Model, deal: Deal, turned: Signal<u64>, is_scored: bool) -> AnyView {
    let row = laid_out(spread(model, &deal), deal.cards.len(), turned);
    let score = Signal::derive(move || is_scored.then(|| deal.score_after(turned.get() as usize)));
    (players(model.words.each_ref().map(|word| cards(word.faces())), score), row).into_any()
}

/// The cards in the order turned. A line under them joins each trick, once it has been taken.
fn spread(model: &Model, deal: &Deal) -> AnyView {
    let cell = |(place, &colour): (usize, &Face)| {
        let trick = deal.tricks.iter().find(|trick| trick.cards.contains(&place));
        let end = trick.map_or(deal.cards.len(), |trick| trick.cards.end - 1);
        let class = trick.map(|trick| {
            let is_spare = end - place >= model.words[trick.winner].letters();
            let part = if is_spare {
                "spare"
            } else if place == end {
                "last"
            } else {
                ""
            };
            format!("taken {part} {}", Tone::Player(trick.winner).class())
        });
        view! { <span class=class style=format!("--at:{place};--end:{end}")>{card(colour)}</span> }
    };
    view! {
        <div class="spread" role="img" aria-label=letters(&deal.cards)>
            {deal.cards.iter().enumerate().map(cell).collect_view()}
        </div>
    }
    .into_any()
}
