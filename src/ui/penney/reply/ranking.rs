//! The leading replies as bars, with the student's own in its place.

use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, Recipe, Reply};

use super::{Act, Model, msg, recipe};
use crate::ui::penney::bars::{Bar, bars};
use crate::ui::prelude::*;

const SHOWN: usize = 6;

pub fn view(model: Model) -> AnyView {
    let is_searched = Memo::new(move |_| {
        model.given.get().is_some_and(|(word, _)| word.letters() <= MAX_SEARCHED_LETTERS)
    });
    let draw = move || match is_searched.get() {
        true => model.ranking.show(move || (move || leaders(model)).into_any()),
        false => (move || alone(model)).into_any(),
    };
    draw.into_any()
}

/// Too many replies to rank: the student's own, against the best.
fn alone(model: Model) -> Option<AnyView> {
    let best = Bar::of_chance(t!(msg::best), Tone::Muted, &model.best()?.chance);
    let own = recipe::attempted(model)
        .map(|own| Bar::of_chance(t!(msg::yours), Tone::SECOND, &own.chance));
    Some(bars(Text::default(), [best].into_iter().chain(own).collect()))
}

fn leaders(model: Model) -> Option<AnyView> {
    let answer = model.ranking.get()?;
    let (job, ranking) = (&answer.job, Result::as_ref(&answer.output).ok()?);
    let is_search = model.act.get() == Act::Search;
    let (marked, tag) = match is_search {
        true => (Recipe::new(&job.word, &job.coin).candidates, t!(msg::by_recipe)),
        false => (Vec::from_iter(recipe::attempted(model)), t!(msg::by_you)),
    };

    let is_marked = |reply: &Reply| marked.iter().any(|own| own.word == reply.word);
    let others = ranking.leaders.iter().take(SHOWN).filter(|reply| !is_marked(reply));
    let mut shown: Vec<&Reply> = marked.iter().chain(others).collect();
    shown.sort_by(|a, b| b.chance.cmp(&a.chance));

    let bar = |reply: &Reply| {
        // Before the recipe is built, the better replies stay a secret.
        let name = if is_search || is_marked(reply) { Text::from(&reply.word) } else { "?".into() };
        let (label, tone) = match is_marked(reply) {
            true => {
                (Text::join([tag.classed("hint"), name.toned(Tone::SECOND)], " "), Tone::SECOND)
            }
            false => (name, Tone::Muted),
        };
        Bar::of_chance(label, tone, &reply.chance)
    };
    let heading = match job.coin.is_fair() {
        true => t!(msg::leaders, count = ranking.replies),
        false => t!(msg::leaders_on_bent_coin, count = ranking.replies, heads = job.coin.heads()),
    };
    Some(bars(heading, shown.into_iter().map(bar).collect()))
}
