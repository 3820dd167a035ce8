//! A reply set under the word: the student's own, or the two that the recipe gives.

use suckerbet::math::penney::{Coin, Conway, Face, Recipe, Reply, Word};

use super::{Act, EXAMPLE, Model, msg};
use crate::ui::penney::coins::{coin, letters};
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
    let draw = move || {
        let word = model.given.get()?.0;
        let reply = model.attempt.get().map(|attempt| {
            row(Tone::SECOND, t!(msg::yours), plain(&attempt), t!(msg::wins, chance = "?"))
        });
        let first = row(Tone::FIRST, t!(msg::first), plain(&word), Text::default());
        Some(sheet(word.letters(), [first].into_iter().chain(reply).collect()))
    };
    draw.into_any()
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
        Some(sheet(word.letters() + 1, rows))
    };
    draw.into_any()
}

/// A coin, or an empty place, with its class.
type Place = (Option<Face>, &'static str);

fn plain(word: &Word) -> Vec<Place> {
    word.faces().iter().map(|&face| (Some(face), "")).collect()
}

fn sheet(columns: usize, rows: Vec<AnyView>) -> AnyView {
    view! { <div class="recipe" style=format!("--columns:{columns}")>{rows}</div> }.into_any()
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
