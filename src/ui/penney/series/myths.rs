//! The figures that refute the three beliefs.

use suckerbet::math::penney::{Face, Word};
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::penney::series::myths::{
    Myth, census, follows, in_window, letters, repeat_and_change,
};
use crate::lesson::penney::series::{MOST_TOSSES, Model};
use crate::ui::penney::coins::{coin, coins};
use crate::ui::prelude::*;

pub fn figure(myth: Myth, model: &Model, is_revealed: bool) -> AnyView {
    let figure = match myth {
        Myth::Lengths => lengths(model, is_revealed),
        Myth::Repeats => repeat_and_change().map(|word| runs(&word, is_revealed)).into_any(),
        Myth::Windows => windows(model, is_revealed),
    };
    view! { <div class=if myth == Myth::Repeats { "census" } else { "myth" }>{figure}</div> }
        .into_any()
}

/// A bar for each word.
fn compare(model: &Model, caption: Text, bar: impl Fn(usize, Text) -> Bar) -> AnyView {
    let labels = model.labels().into_iter().enumerate();
    let bars: Vec<Bar> = labels.map(|(player, label)| bar(player, label)).collect();
    view! { <Bars bars caption /> }.into_any()
}

fn one_window(model: &Model, is_revealed: bool) -> AnyView {
    compare(model, t!(msg::in_window, letters = letters(model)), |player, label| {
        Bar::of_chance(label, Tone::Player(player), &in_window(model, player))
            .hidden_unless(is_revealed)
    })
}

fn lengths(model: &Model, is_revealed: bool) -> AnyView {
    let first = compare(model, t!(msg::comes_first, tosses = MOST_TOSSES), |player, label| {
        let won = &model.sums[MOST_TOSSES].won[player];
        Bar::new(label, Tone::Player(player), to_float(won), percent(won))
    });
    (first, one_window(model, is_revealed)).into_any()
}

fn runs(word: &Word, is_revealed: bool) -> AnyView {
    let census = census(word);
    let run = |(tosses, places): &(Vec<Face>, Vec<usize>)| {
        let is_lit = |place: usize| {
            is_revealed && places.iter().any(|&at| (at..at + word.letters()).contains(&place))
        };
        let toss =
            |(place, &face): (usize, &Face)| coin(face, if is_lit(place) { "" } else { "faded" });
        let class = if is_revealed && !places.is_empty() { "run found" } else { "run" };
        view! { <span class=class>{tosses.iter().enumerate().map(toss).collect_view()}</span> }
    };
    let runs = if is_revealed { census.runs_with_word().into() } else { Text::from("?") };
    view! {
        <div>
            <p>{t!(msg::appearances, word = word, count = census.appearances())}</p>
            <div class="runs" aria-hidden="true">{census.runs.iter().map(run).collect_view()}</div>
            <p>{t!(msg::runs_with_word, runs, all = census.runs.len())}</p>
        </div>
    }
    .into_any()
}

fn windows(model: &Model, is_revealed: bool) -> AnyView {
    let last = &model.race.words()[model.stronger()];
    let caption = t!(msg::right_after, word = &model.labels()[model.stronger()]);
    let after = compare(model, caption, |player, label| {
        Bar::of_chance(label, Tone::Player(player), &follows(model, player))
            .hidden_unless(is_revealed)
    });
    view! {
        <div class="windows" style=format!("--letters:{}", last.letters())>
            <span class="window earlier">{t!(msg::this_window)}</span>
            <span>{coins(last.faces())}<span class="coin slot">"?"</span></span>
            <span class="window later">{t!(msg::next_window)}</span>
        </div>
        {after}
    }
    .into_any()
}
