//! What each step shows.

use suckerbet::math::penney::{Face, Word, appearances};
use suckerbet::math::to_float;

use super::msg;
use crate::lesson::penney::count::{Model, Step};
use crate::lesson::penney::variants::{Played, lead_plot};
use crate::ui::penney::coins::{coin, coins, letters};
use crate::ui::penney::variants::{
    Play, Rules, ShortGame, laid_out, leads, other_rules, players, short_games, split_bar,
};
use crate::ui::prelude::*;

/// How many places are drawn for a word before the rest are left out.
const DRAWN_PLACES: usize = 3;

pub fn at(model: Memo<Option<Solved<Model>>>, step: Step, play: Play) -> Option<AnyView> {
    // The steps with a chart follow the model part by part, so that a slider keeps the chart.
    let part = move |draw: fn(&Model) -> AnyView| move || model.read().as_deref().map(draw);
    let plot =
        Signal::derive(move || model.read().as_ref().map(|it| lead_plot(&it.odds.lead, &it.names)));
    let split = part(|model| split_bar(&model.odds.split, &model.names));
    Some(match step {
        Step::Points => example(&*model.get()?, false),
        Step::Guess => example(&*model.get()?, true),
        Step::One => (move || Some(game(model.get()?, play))).into_any(),
        Step::Many => play.batch(model.get()?.names.clone()),
        Step::Places => places(&*model.get()?),
        Step::Means => means(&*model.get()?),
        Step::Short => every_short_game(&*model.get()?),
        Step::Lead => leads(plot, ().into_any()),
        Step::Winner => leads(plot, split.into_any()),
        Step::Margins => margins(&*model.get()?),
        Step::Yours => view! {
            {leads(plot, view! { {split} <p class="hint centred">{part(mean_points)}</p> }.into_any())}
            {part(|model| other_rules(Rules::Count, &model.words, &model.coin))}
        }
        .into_any(),
    })
}

fn example(model: &Model, is_scored: bool) -> AnyView {
    let tosses = model.example();
    let score = is_scored.then(|| model.score(&tosses));
    let marked = if is_scored { &model.words[..] } else { &[] };
    let row = laid_out(strip(&tosses, marked), tosses.len(), Signal::stored(tosses.len() as u64));
    (rivals(&model.words, score.into()), row).into_any()
}

fn every_short_game(model: &Model) -> AnyView {
    let runs = Word::all(model.short_game().unwrap_or(0));
    let game =
        |run: Word| ShortGame { picture: coins(run.faces()), score: model.score(run.faces()) };
    short_games(runs.map(game).collect())
}

fn mean_points(model: &Model) -> AnyView {
    let mean = |player: usize| {
        let mean = &model.odds.means[player];
        Text::from(mean).named(&format!("mean:{}", player + 1), mean).toned(Tone::Player(player))
    };
    t!(msg::mean_points, first = mean(0), second = mean(1)).into_any()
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
fn strip(tosses: &[Face], words: &[Word]) -> AnyView {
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
        <div class="strip" role="img" aria-label=letters(tosses)>
            {tosses.iter().enumerate().map(cell).collect_view()}
        </div>
    }
    .into_any()
}

fn game(model: Solved<Model>, play: Play) -> AnyView {
    let Played { seed, index } = play.played.get();
    let tosses = model.tosses(seed, index);
    let row = laid_out(strip(&tosses, &model.words), tosses.len(), play.shown.into());
    let scorer = model.clone();
    let score = move || Some(scorer.score(&tosses[..tosses.len().min(play.shown.get() as usize)]));
    (rivals(&model.words, Signal::derive(score)), row).into_any()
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
