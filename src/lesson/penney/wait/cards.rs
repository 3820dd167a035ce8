//! What each step says and asks.

use suckerbet::math::penney::{Automaton, Move};
use suckerbet::math::to_float;

use super::model::FEWEST_TRIES;
use super::{Model, PLAYED, Step, Wait, msg};
use crate::lesson::prelude::*;
use crate::text::messages::penney::chain as chain_msg;

pub fn card(story: &Wait, step: Step) -> Option<StepCard> {
    let Wait { model, chain, spread, streaks, .. } = story;
    let word = model.name(0);
    let mean = &model.moments.mean;
    let card = match step {
        Step::Guess => guess(model),
        Step::Play => {
            let sides = (0..model.sides.len()).filter_map(|side| story.seeded(side));
            tell_try(
                story,
                Some(sides.map(|side| side.played_to(story.goal(step)).game().length()).collect()),
            )?
        }
        Step::Many => {
            let count = model.tries()?;
            let words =
                if model.varies() { t!(msg::many, count) } else { t!(msg::many_alike, count) };
            say(words).onward(t!(msg::find_exactly))
        }
        Step::States => say(t!(msg::states)),
        Step::Write(Automaton::START) => say(t!(msg::write_first)),
        Step::Write(state) => say(t!(msg::write, state = chain.as_ref()?.name(Move::To(state)))),
        Step::System => say(t!(msg::system, count = chain.as_ref()?.states())),
        Step::Solve(index) => say(chain.as_ref()?.explain(index)?)
            .aside(t!(chain_msg::to_answer), Act::new().go_to(Step::Mean)),
        Step::Mean => say(t!(msg::mean, word, mean)),
        Step::Misses => misses(model)?,
        Step::Half => {
            let toss = to_float(mean).round() as usize;
            let place = spread.output.as_ref()?.median?.cmp(&toss);
            say(t!(msg::half, word, mean = about(mean, 4))).asking(Ask::choices([
                Answer::new("sooner", t!(msg::sooner), place.is_lt()),
                Answer::new("same", t!(msg::at_toss, toss), place.is_eq())
                    .if_wrong(t!(msg::mean_is_not_middle)),
                Answer::new("later", t!(msg::later), place.is_gt()),
            ]))
        }
        Step::Spread => {
            let median = spread.output.as_ref()?.median?;
            say(match (median as f64) < to_float(mean) {
                true => t!(msg::spread_tail, median),
                false => t!(msg::spread, median),
            })
        }
        Step::Invent => streaks.tell_invent(),
        Step::Caught => streaks.tell_caught()?,
        Step::Five => streaks.ask_five()?,
        Step::Likely => streaks.tell_five()?,
        Step::Own => say(t!(msg::own, word)),
    };
    // The guess is marked where the truth first shows.
    let marked_at = match (model.tries().is_some(), chain.is_some()) {
        (true, _) => Step::Many,
        (false, true) => Step::Mean,
        (false, false) => Step::Own,
    };
    Some(if step == marked_at { card.settling(Step::Guess) } else { card })
}

/// The step with one try. `lengths` has each side's tosses, once they are over.
pub fn tell_try(story: &Wait, lengths: Option<Vec<u64>>) -> Option<StepCard> {
    let onward = t!(msg::try_many, count = story.model.tries()?);
    let Some(lengths) = lengths else { return Some(say(t!(msg::tossing)).onward(onward)) };
    let took = |(side, length): (usize, u64)| t!(msg::took, word = story.model.name(side), length);
    let news = Text::list(lengths.into_iter().enumerate().map(took));
    let again = Act::new().set(PLAYED, (story.played + 1) % FEWEST_TRIES);
    Some(say(t!(msg::one_try, news)).onward(onward).aside(t!(msg::again), again))
}

fn guess(model: &Model) -> StepCard {
    let [own, rival] = &model.sides[..] else {
        let gap = model.gap();
        let excess = model.moments.mean.cmp(&gap);
        let ask = Ask::choices([
            Answer::new("less", t!(msg::less), excess.is_lt()),
            Answer::new("same", t!(msg::the_same), excess.is_eq()).if_wrong(t!(msg::clumps)),
            Answer::new("more", t!(msg::more), excess.is_gt()),
        ]);
        return say(t!(msg::guess_alone, word = model.name(0), gap = about(&gap, 4)))
            .asking(ask.held());
    };
    let [a, b] = [0, 1].map(|side| model.name(side));
    let excess = own.mean.cmp(&rival.mean);
    let reply = t!(msg::takes_longer, word = if excess.is_gt() { &a } else { &b });
    let answers = [
        Answer::new(1, &a, excess.is_gt()),
        Answer::new("same", t!(msg::the_same), excess.is_eq()),
        Answer::new(2, &b, excess.is_lt()),
    ];
    let ask = Ask::choices(answers.map(|answer| answer.if_wrong(reply.clone())));
    say(t!(msg::guess, a, b)).asking(ask.held())
}

fn misses(model: &Model) -> Option<StepCard> {
    let [own, rival] = &model.sides[..] else { return None };
    let slow = usize::from(rival.mean > own.mean);
    let [far, near] = [slow, 1 - slow].map(|index| {
        let side = &model.sides[index];
        side.bare_chain().name(side.miss().0)
    });
    Some(say(t!(msg::misses, slow = model.name(slow), quick = model.name(1 - slow), far, near)))
}
