//! The two replies that the recipe gives, set under the word.

use suckerbet::math::penney::{Face, Recipe, Reply};

use super::msg;
use crate::lesson::penney::reply::{Replies, Step};
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

/// A coin, or an empty place, with its class.
type Slot = (Option<Face>, &'static str);

pub fn opponent(story: &Replies) -> AnyView {
    let slots = story.word.faces().iter().map(|&face| (Some(face), "")).collect();
    row(Tone::FIRST, t!(msg::first), slots, Text::default())
}

pub fn figure(story: &Replies, step: Step) -> AnyView {
    let (word, bias) = match step {
        Step::Counterexample => story.counterexample(),
        _ => (story.word.clone(), story.coin.clone()),
    };
    let recipe = Recipe::new(&word, &bias);
    let is_about_rule = matches!(step, Step::Rule | Step::Counterexample);
    let slot = |(place, &face): (usize, &Face)| match place {
        1 if is_about_rule => (Some(face), "pointed"),
        _ if place + 1 == word.letters() => (Some(face), "faded"),
        _ => (Some(face), ""),
    };
    let slots = [(None, "gap")].into_iter().chain(word.faces().iter().enumerate().map(slot));
    let mut rows = vec![row(Tone::FIRST, t!(msg::first), slots.collect(), Text::default())];
    let shown = if matches!(step, Step::Drop | Step::Rule) { 1 } else { 2 };
    rows.extend(recipe.candidates.iter().take(shown).map(|reply| candidate(&recipe, reply, step)));
    let columns = format!("--columns:{}", word.letters() + 1);
    view! { <div class="recipe aligned" style=columns>{rows}</div> }.into_any()
}

fn candidate(recipe: &Recipe, reply: &Reply, step: Step) -> AnyView {
    let reply = recipe.popular.as_ref().filter(|_| step == Step::Rule).unwrap_or(reply);
    let is_rated = matches!(step, Step::Compare | Step::Counterexample);
    let is_popular =
        matches!(step, Step::Rule | Step::Counterexample) && recipe.popular.as_ref() == Some(reply);
    let mut slots = Vec::from_iter(reply.word.faces().iter().map(|&face| (Some(face), "copied")));
    slots[0] = match step {
        Step::Drop => (None, "slot"),
        _ => (slots[0].0, if is_popular { "pointed" } else { "" }),
    };
    slots.push((None, "gap"));
    let is_better =
        is_rated && recipe.candidates.len() > 1 && reply.chance == recipe.better().chance;
    let label = match (is_popular, is_better) {
        (true, _) => t!(msg::popular),
        (_, true) => t!(msg::better).toned(Tone::Match),
        _ => t!(msg::candidate),
    };
    let outcome =
        if is_rated { t!(msg::wins, chance = chance(&reply.chance)) } else { Text::default() };
    row(Tone::SECOND, label, slots, outcome)
}

fn row(tone: Tone, label: Text, slots: Vec<Slot>, outcome: Text) -> AnyView {
    let name = letters(&Vec::from_iter(slots.iter().filter_map(|&(face, _)| face)));
    let draw = |(face, class): Slot| match face {
        Some(face) => coin(face, class),
        None => view! { <span class=format!("coin {class}") /> }.into_any(),
    };
    let coins = Vec::from_iter(slots.into_iter().map(draw));
    view! {
        <div class=format!("recipe-row {}", tone.class())>
            <span class="recipe-label">{label}</span>
            <span class="coins" role="img" aria-label=name>{coins}</span>
            <span class="recipe-outcome">{outcome}</span>
        </div>
    }
    .into_any()
}
