//! What each step shows.

use suckerbet::math::penney::{Face, Word, appearances};
use suckerbet::math::to_float;

use super::story::Step;
use super::{Model, msg};
use crate::ui::penney::coins::{coin, coins, letters};
use crate::ui::penney::variants::{
    Play, Rules, ShortGame, lead_chart, other_rules, players, short_games, split_bar,
};
use crate::ui::prelude::*;

/// How many places are drawn for a word before the rest are left out.
const DRAWN_PLACES: usize = 3;

pub fn at(model: Model, step: Step, play: Play) -> AnyView {
    let Model { words, names, odds, .. } = &model;
    let example = model.example();
    let lead = || lead_chart(&odds.lead, names);
    let split = || split_bar(&odds.split, names);
    match step {
        Step::Points => (rivals(words, None.into()), strip(&example, &[], "example")).into_any(),
        Step::Guess => {
            let score = Some(model.score(&example));
            (rivals(words, score.into()), strip(&example, words, "example")).into_any()
        }
        Step::One => (move || game(&model, play)).into_any(),
        Step::Many => play.batch(names.clone()),
        Step::Places => places(&model),
        Step::Means => means(&model),
        Step::Short => {
            let runs = Word::all(model.short_game().unwrap_or(0));
            let game = |run: Word| ShortGame {
                picture: coins(run.faces()),
                score: model.score(run.faces()),
            };
            short_games(runs.map(game).collect())
        }
        Step::Lead => lead(),
        Step::Winner => (lead(), split()).into_any(),
        Step::Margins => margins(&model),
        Step::Yours => {
            let mean = |player: usize| {
                let mean = &odds.means[player];
                Text::from(mean)
                    .named(&format!("mean:{}", player + 1), mean)
                    .toned(Tone::Player(player))
            };
            let means = t!(msg::mean_points, first = mean(0), second = mean(1));
            view! {
                <div class="findings">{lead()} <div>{split()} <p class="hint centred">{means}</p></div></div>
                {other_rules(Rules::Count, words, &model.coin)}
            }
            .into_any()
        }
    }
}

/// The words, each with the mark that it leaves on the toss that completes it.
fn rivals(words: &[Word; 2], score: Signal<Option<[usize; 2]>>) -> AnyView {
    let picture = |player: usize| {
        let faces = words[player].faces();
        let toss = |(place, &face): (usize, &Face)| {
            let scores = [0, 1].map(|word| word == player && place + 1 == faces.len());
            toss(place, face, scores, "")
        };
        view! { <span class="strip" role="img" aria-label=letters(faces)>{faces.iter().enumerate().map(toss).collect_view()}</span> }
            .into_any()
    };
    players([0, 1].map(picture), score)
}

fn toss(place: usize, face: Face, [first, second]: [bool; 2], class: &str) -> AnyView {
    view! { <span class:ring=first class:square=second style=format!("--at:{place}")>{coin(face, class)}</span> }
        .into_any()
}

/// Tosses, with a mark on each that completes one of `words`.
fn strip(tosses: &[Face], words: &[Word], class: &'static str) -> AnyView {
    let ends = |word: &Word| {
        Vec::from_iter(
            appearances(word, tosses).into_iter().map(|start| start + word.letters() - 1),
        )
    };
    let ends = Vec::from_iter(words.iter().map(ends));
    let cell = |(place, &face): (usize, &Face)| {
        let scores = [0, 1].map(|word| ends.get(word).is_some_and(|ends| ends.contains(&place)));
        let is_faded = !words.is_empty() && scores == [false; 2];
        toss(place, face, scores, if is_faded { "faded" } else { "" })
    };
    view! {
        <div class=format!("strip {class}") role="img" aria-label=letters(tosses)>
            {tosses.iter().enumerate().map(cell).collect_view()}
        </div>
    }
    .into_any()
}

fn game(model: &Model, play: Play) -> AnyView {
    let tosses = model.tosses(play.seed.get(), play.index.get());
    let strip = strip(&tosses, &model.words, "");
    let scorer = model.clone();
    let score = move || Some(scorer.score(&tosses[..tosses.len().min(play.shown.get() as usize)]));
    view! {
        {rivals(&model.words, Signal::derive(score))}
        <div style=move || format!("--shown:{}", play.shown.get())>{strip}</div>
    }
    .into_any()
}

/// The first word at its first few places, and at its last.
fn places(model: &Model) -> AnyView {
    let count = model.odds.windows[0];
    let row = |place: usize| {
        let indent = if place < DRAWN_PLACES { place } else { DRAWN_PLACES + 1 };
        view! {
            <tr class:after-gap={place > DRAWN_PLACES}>
                <th scope="row">{t!(msg::place, number = place + 1)}</th>
                <td style=format!("--indent:{indent}")>{coins(model.words[0].faces())}</td>
                <td>{Text::from(&model.chance_of(0))}</td>
            </tr>
        }
    };
    let drawn = (0..count).filter(|&place| place < DRAWN_PLACES || place + 1 == count);
    view! { <table class="places"><tbody>{drawn.map(row).collect_view()}</tbody></table> }
        .into_any()
}

fn means(model: &Model) -> AnyView {
    let line = |player: usize| {
        let mean = &model.odds.means[player];
        let sum = formula![model.odds.windows[player], "·", &model.chance_of(player), "=", mean];
        let decimal = (!mean.is_integer()).then(|| about(mean, 4));
        view! {
            <div class=Tone::Player(player).class()>
                {model.names[player].clone()}
                <p class="formula">{Text::from(sum)}</p>
                <b>{decimal}</b>
            </div>
        }
    };
    view! { <div class="means">{line(0)} {line(1)}</div> }.into_any()
}

fn margins(model: &Model) -> AnyView {
    let Some(margins) = &model.margins else { return ().into_any() };
    let wins = &model.odds.split.wins;
    let bars = |lengths: [f64; 2], values: [Text; 2]| {
        let longest = lengths[0].max(lengths[1]).max(f64::MIN_POSITIVE);
        let bar = |(player, value): (usize, Text)| {
            Bar::new(
                model.names[player].clone(),
                Tone::Player(player),
                lengths[player] / longest,
                value,
            )
        };
        Vec::from_iter(values.into_iter().enumerate().map(bar))
    };
    let how_often = bars(wins.each_ref().map(to_float), wins.each_ref().map(percent));
    let how_much =
        bars(margins.each_ref().map(to_float), margins.each_ref().map(|it| about(it, 3)));
    view! {
        <Bars bars=how_often caption=t!(msg::how_often) />
        <Bars bars=how_much caption=t!(msg::how_much) />
    }
    .into_any()
}
