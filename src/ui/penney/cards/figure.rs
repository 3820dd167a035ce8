//! What each step shows.

use suckerbet::math::penney::{Coin, Deal, Face, ReplyCard};
use suckerbet::math::to_float;

use super::colours::{card, cards, letters};
use super::{Model, Step, msg, replies};
use crate::ui::jobs::Latest;
use crate::ui::penney::variants::{
    LeadChart, Play, Rules, ShortGame, lead_plot, other_rules, players, short_games, split_bar,
};
use crate::ui::prelude::*;

pub fn at(model: Model, step: Step, play: Play, replies: Latest<ReplyCard>) -> AnyView {
    let Model { names, odds, .. } = &model;
    let split = || split_bar(&odds.split, names);
    let lead = || view! { <LeadChart plot=Some(lead_plot(&odds.lead, names)) /> }.into_any();
    match step {
        Step::Tricks => {
            let deal = model.example();
            (rivals(&model, Some(deal.score()).into()), spread(&model, &deal, "example")).into_any()
        }
        Step::Guess => view! {
            {rivals(&model, None.into())}
            <div style="--shown:0">{spread(&model, &model.game.deal(play.seed.get(), 0), "")}</div>
        }
        .into_any(),
        Step::One => (move || game(&model, play)).into_any(),
        Step::Many => play.batch(names.clone()),
        Step::Small => {
            let game = |deal: Deal| ShortGame { picture: cards(&deal.cards), score: deal.score() };
            short_games(model.small_deals().into_iter().flatten().map(game).collect())
        }
        Step::Lead => lead(),
        Step::Winner => (lead(), split()).into_any(),
        Step::Growth => {
            view! { <div class="plot"><Chart plot=Some(growth(&model)) /></div> }.into_any()
        }
        Step::Replies => view! {
            <div class="findings">{split()} {replies::view(replies, model.deck())}</div>
            {other_rules(Rules::Cards, &model.words, &Coin::fair())}
        }
        .into_any(),
    }
}

fn rivals(model: &Model, score: Signal<Option<[usize; 2]>>) -> AnyView {
    players(model.words.each_ref().map(|word| cards(word.faces())), score)
}

/// The cards in the order turned. A line under them joins each trick, once it has been taken.
fn spread(model: &Model, deal: &Deal, class: &'static str) -> AnyView {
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
        <div class=format!("spread {class}") role="img" aria-label=letters(&deal.cards)>
            {deal.cards.iter().enumerate().map(cell).collect_view()}
        </div>
    }
    .into_any()
}

fn game(model: &Model, play: Play) -> AnyView {
    let deal = model.game.deal(play.seed.get(), play.index.get());
    let spread = spread(model, &deal, "");
    let score = Signal::derive(move || Some(deal.score_after(play.shown.get() as usize)));
    view! {
        {rivals(model, score)}
        <div style=move || format!("--shown:{}", play.shown.get())>{spread}</div>
    }
    .into_any()
}

/// Each word's chance of taking more tricks, with ever larger decks.
fn growth(model: &Model) -> Plot {
    let most = model.deck().cards() as f64;
    let on_coin = to_float(&model.on_coin);
    let mut marks = vec![
        (Tone::Muted, Mark::Dashed(vec![(0.0, on_coin), (most, on_coin)])),
        (Tone::Muted, Mark::Label((0.0, on_coin), t!(msg::on_coin))),
    ];
    for (player, name) in model.names.iter().enumerate() {
        let decks = model.odds.growth.iter();
        let line = decks.map(|(deck, split)| (deck.cards() as f64, to_float(&split.wins[player])));
        let end = (most, to_float(&model.odds.split.wins[player]));
        let own =
            [Mark::Line(line.collect()), Mark::Dots(vec![end]), Mark::Label(end, name.clone())];
        marks.extend(own.map(|mark| (Tone::Player(player), mark)));
    }
    Plot {
        x: Axis::counts(0.0, most).titled(t!(msg::axis_cards)),
        y: Axis::shares(0.0, 1.0).titled(t!(msg::axis_chance)),
        marks,
        summary: t!(msg::growth_summary),
    }
}
