//! What each step says and asks.

use suckerbet::math::Fraction;

use super::{BATCH, MAX_PLAYED, OwnRace, PLAYED, Step, curves, greatest, msg, presets};
use crate::lesson::prelude::*;

/// `None` while the curves of the last steps are being worked out.
pub fn card(story: &OwnRace, step: Step) -> Option<StepCard> {
    let (solution, preset) = (&story.solution, story.preset);
    let goal = story.goal(step);
    let refusal = story.table.refusal(goal);
    let playing_more = |card: StepCard, label: Text, games: u64| {
        let played = (story.played + games).min(MAX_PLAYED);
        let can = played > story.played && goal.games < story.table.most_games();
        if can { card.aside(label, Act::new().set(PLAYED, played)) } else { card }
    };
    let moral = preset.filter(|preset| preset.moral_at == step).map(|preset| (preset.moral)());
    let is_alone = story.is_alone();
    let word = story.name(story.favourite());
    let then = |first: Text, second: Text| Text::join([first, second], " ");
    Some(match step {
        Step::Guess => {
            let opening = preset.map(|preset| (preset.opening)());
            if is_alone {
                let opening = opening.unwrap_or_else(|| t!(msg::one_word));
                say(then(opening, t!(msg::guess_wait, word))).asking(wait_of_one(story).held())
            } else {
                let opening = opening.unwrap_or_else(|| t!(msg::many_words));
                let ask = which(story, &solution.chances, t!(msg::order_matters));
                say(then(opening, t!(msg::guess))).asking(ask.held())
            }
        }
        Step::One => playing_more(say(t!(msg::one)), t!(msg::one_more), 1),
        Step::Many => {
            let count = story.table.goal(goal).games;
            let note = refusal.unwrap_or_else(|| t!(msg::luck_or_edge));
            playing_more(say(then(t!(msg::many, count), note)), t!(msg::more, count = BATCH), BATCH)
        }
        Step::Chances => {
            let favourites = greatest(&solution.chances);
            let chance = percent(&solution.chances[story.favourite()]);
            let result = match favourites.len() {
                all if all == story.players().len() => t!(msg::even, chance),
                _ => t!(msg::favourite, words = names(story, &favourites), chance),
            };
            say(then(result, moral.unwrap_or_else(|| t!(msg::method)))).settling(Step::Guess)
        }
        Step::Slowest => {
            say(t!(msg::slowest)).asking(which(story, &solution.waits, t!(msg::overlaps_delay)))
        }
        Step::Waits => {
            let slowest = greatest(&solution.waits);
            let wait = about(&solution.waits[slowest[0]], 4);
            let result = match slowest.len() {
                all if all == story.players().len() => t!(msg::same_waits, wait),
                _ => t!(msg::longest, words = names(story, &slowest), wait),
            };
            say(then(result, moral.unwrap_or_else(|| t!(msg::not_all))))
        }
        Step::Bend => {
            let can_lose = curves::upset(curves::of(story)?, story).is_some();
            say(t!(msg::bend, word)).asking(Ask::choices([
                Answer::new("yes", t!(msg::yes), can_lose),
                Answer::new("no", t!(msg::no), !can_lose),
            ]))
        }
        Step::Yours => {
            let finding = match curves::of(story).map(|curves| curves::upset(curves, story)) {
                _ if is_alone => t!(msg::mean_wait, word, wait = about(&solution.length, 4)),
                Some(Some((rival, heads))) => {
                    t!(
                        msg::upset,
                        rival = story.name(rival),
                        word,
                        heads = percent_sign(&rounded(heads * 100.0, 0))
                    )
                }
                Some(None) => t!(msg::no_upset, word),
                None if story.can_bend() => return None,
                None => t!(msg::any_die),
            };
            let too_long = refusal.filter(|_| moral.is_none());
            let card = say(then(finding, moral.or(too_long).unwrap_or_else(|| t!(msg::yours))))
                .aside(t!(msg::another), presets::next(preset).choose());
            if is_alone { card.settling(Step::Guess) } else { card }
        }
    })
}

fn names(story: &OwnRace, players: &[usize]) -> Text {
    Text::list(players.iter().map(|&player| story.name(player)))
}

/// Which word has the greatest value? `why_not_even` answers someone who expects the same of words
/// that are equally likely at any one place.
fn which(story: &OwnRace, values: &[Fraction], why_not_even: Text) -> Ask {
    let best = greatest(values);
    let is_even = best.len() == values.len();
    let likelihood =
        |player: usize| story.race().die().chance_of(story.race().words()[player].faces());
    let look_alike = story.players().all(|player| likelihood(player) == likelihood(0));
    let even = Answer::new("even", t!(msg::the_same), is_even);
    let word =
        |player| Answer::new(player + 1, story.name(player), !is_even && best.contains(&player));
    let even = if look_alike { even.if_wrong(why_not_even) } else { even };
    Ask::choices(story.players().map(word).chain([even]))
}

fn wait_of_one(story: &OwnRace) -> Ask {
    let without_overlaps = story.race().die().chance_of(story.race().words()[0].faces()).recip();
    Ask::number(story.solution.length.clone(), vec![(without_overlaps, t!(msg::overlaps_delay))])
}
