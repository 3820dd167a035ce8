//! A reply set under the word: the student's own, or the two that the recipe gives.

use suckerbet::math::penney::{Coin, Conway, Face, Recipe, Reply, Word};

use super::{Act, EXAMPLE, Model, msg};
use crate::ui::penney::coins::{coin, letters};
use crate::ui::penney::words::TappedWord;
use crate::ui::prelude::*;

/// The word and coin on which the popular rule is tried: the student's if it fails there, and
/// otherwise the example.
pub fn counterexample(word: Word, coin: Coin) -> (Word, Coin) {
    match EXAMPLE.parse() {
        Ok(example) if !Recipe::new(&word, &coin).popular_rule_fails() => (example, Coin::fair()),
        _ => (word, coin),
    }
}

/// The chance of the student's reply.
pub fn attempted(model: Model) -> Option<Reply> {
    let ((word, coin), attempt) = (model.given.get()?, model.attempt.get()?);
    let [_, chance] = Conway::new(&word, &attempt, &coin).ok()?.chances;
    Some(Reply { word: attempt, chance })
}

pub fn attempt(model: Model) -> AnyView {
    let first = move || {
        Some(row(Tone::FIRST, t!(msg::first), plain(&model.given.get()?.0), Text::default()))
    };
    let columns = move || model.given.get().map_or(1, |(word, _)| word.letters());
    // Also while it equals the opponent's word, on its way to something else.
    let typed = Signal::derive(move || {
        model.attempt_key.text().parse::<Word>().ok().filter(|word| word.letters() == columns())
    });
    view! {
        <div class="recipe" style=move || format!("--columns:{}", columns())>
            {first}
            <div class="recipe-row second">
                <span class="recipe-label">{t!(msg::yours)}</span>
                <TappedWord word=typed set=move |word: Word| model.attempt_key.set(word) />
                <span class="recipe-outcome">{t!(msg::wins, chance = "?")}</span>
            </div>
        </div>
    }
    .into_any()
}

pub fn view(model: Model) -> AnyView {
    let draw = move || {
        let (act, (word, bias)) = (model.act.get(), model.given.get()?);
        let (word, bias) =
            if act == Act::PopularRule { counterexample(word, bias) } else { (word, bias) };
        let recipe = Recipe::new(&word, &bias);
        let last = word.letters() - 1;

        let marked = |place| match act {
            Act::PopularRule if place == 1 => "pointed",
            _ if place == last => "faded dropped",
            _ => "",
        };
        let own = word.faces().iter().enumerate().map(|(place, &face)| (Some(face), marked(place)));
        let mut rows = vec![row(
            Tone::FIRST,
            t!(msg::first),
            [(None, "gap")].into_iter().chain(own).collect(),
            Text::default(),
        )];
        for reply in recipe.candidates.iter().take(if act == Act::Drop { 1 } else { 2 }) {
            let is_popular = act == Act::PopularRule && recipe.popular.as_ref() == Some(reply);
            let is_better = act >= Act::Compare && reply.chance == recipe.better().chance;
            let mut faces: Vec<_> =
                reply.word.faces().iter().map(|&face| (Some(face), "copied")).collect();
            faces[0] = match act {
                Act::Drop => (None, "slot"),
                _ => (faces[0].0, if is_popular { "pointed" } else { "" }),
            };
            let label = match (is_popular, is_better) {
                (true, _) => t!(msg::popular),
                (_, true) => t!(msg::better).toned(Tone::Match),
                _ => t!(msg::candidate),
            };
            let outcome = match act {
                Act::Drop => Text::default(),
                Act::Prefix => t!(msg::wins, chance = "?"),
                _ => t!(msg::wins, chance = chance(&reply.chance)),
            };
            rows.push(row(Tone::SECOND, label, faces, outcome));
        }
        Some(
            view! { <div class="recipe" style=format!("--columns:{}", word.letters() + 1)>{rows}</div> },
        )
    };
    draw.into_any()
}

/// A coin, or an empty place, with its class.
type Place = (Option<Face>, &'static str);

fn plain(word: &Word) -> Vec<Place> {
    word.faces().iter().map(|&face| (Some(face), "")).collect()
}

fn row(tone: Tone, label: Text, places: Vec<Place>, outcome: Text) -> AnyView {
    let faces: Vec<Face> = places.iter().filter_map(|&(face, _)| face).collect();
    let draw = |(face, class): Place| match face {
        Some(face) => coin(face, class),
        None => view! { <span class=format!("coin {class}") /> }.into_any(),
    };
    view! {
        <div class=format!("recipe-row {}", tone.class())>
            <span class="recipe-label">{label}</span>
            <span class="coins" role="img" aria-label=letters(&faces)>{places.into_iter().map(draw).collect_view()}</span>
            <span class="recipe-outcome">{outcome}</span>
        </div>
    }
    .into_any()
}
