//! The leading replies as bars, with the reader's own or the recipe's in their places.

use suckerbet::math::penney::{Conway, Ranking, Recipe, Reply};

use super::msg;
use crate::lesson::penney::reply::{Replies, Step};
use crate::ui::prelude::*;

/// How many leaders there is room for.
const SHOWN: usize = 4;

/// Before the recipe is built, the better replies stay a secret.
pub fn of_attempt(story: &Replies, step: Step) -> Option<AnyView> {
    if step != Step::Rank {
        return None;
    }
    let own = Conway::new(&story.word, &story.attempt, &story.coin).ok().map(|conway| {
        let [_, chance] = conway.chances;
        Reply { word: story.attempt.clone(), chance }
    });
    let leaders = match story.ranking() {
        Some(ranking) => ranking.leaders.clone(),
        None if story.is_searched() => return None,
        None => vec![Recipe::new(&story.word, &story.coin).better().clone()],
    };
    let label =
        |_: &Reply, is_own| if is_own { t!(msg::by_you).toned(Tone::SECOND) } else { "?".into() };
    let bars = bars(&leaders, own.as_slice(), label);
    Some(view! { <Bars bars /> }.into_any())
}

pub fn on_bent_coin(story: &Replies, _: Step) -> Option<AnyView> {
    let Ranking { leaders, replies, .. } = story.bent_ranking()?;
    let label = |reply: &Reply, is_marked| match is_marked {
        true => {
            let word = Text::from(&reply.word).toned(Tone::SECOND);
            Text::join([t!(msg::by_recipe).classed("hint"), word], " ")
        }
        false => Text::from(&reply.word),
    };
    let bars = bars(leaders, &Recipe::new(&story.word, &story.bent_coin).candidates, label);
    let caption = t!(msg::leaders, count = *replies, heads = story.bent_coin.heads());
    Some(view! { <Bars bars caption /> }.into_any())
}

fn bars(leaders: &[Reply], marked: &[Reply], label: impl Fn(&Reply, bool) -> Text) -> Vec<Bar> {
    let is_marked = |reply: &Reply| marked.iter().any(|own| own.word == reply.word);
    let others = leaders.iter().filter(|reply| !is_marked(reply)).take(SHOWN);
    let mut shown = Vec::from_iter(marked.iter().chain(others));
    shown.sort_by(|a, b| b.chance.cmp(&a.chance));
    let bar = |reply: &Reply| {
        let tone = if is_marked(reply) { Tone::SECOND } else { Tone::Muted };
        let bar = Bar::of_chance(label(reply, is_marked(reply)), tone, &reply.chance);
        Bar { value: percent(&reply.chance), ..bar }
    };
    shown.into_iter().map(bar).collect()
}
