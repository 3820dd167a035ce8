//! The steps, and what each one says and asks.

use suckerbet::math::Fraction;

use super::{Model, Parts, curves, greatest, msg, presets};
use crate::lesson::penney::playback::most_games;
use crate::ui::prelude::*;

const BATCH: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Step {
    Guess,
    One,
    Many,
    Chances,
    Slowest,
    Waits,
    Bend,
    Yours,
}

impl Step {
    /// How many games the story has played by now.
    pub fn games(self) -> u64 {
        match self {
            Self::Guess => 0,
            Self::One => 1,
            Self::Many | Self::Chances | Self::Slowest | Self::Waits | Self::Bend | Self::Yours => {
                BATCH
            }
        }
    }
}

pub fn steps(model: Option<&Model>) -> Vec<Step> {
    let games = model.map_or(BATCH, |model| most_games(&model.solution.length));
    let has_rivals = model.is_none_or(|model| model.players().len() > 1);
    let is_coin = model.is_none_or(|model| model.race.die().coin().is_some());
    let steps = [
        (Step::Guess, true),
        (Step::One, games > 0),
        (Step::Many, has_rivals && games > 1),
        (Step::Chances, has_rivals),
        (Step::Slowest, has_rivals),
        (Step::Waits, has_rivals),
        (Step::Bend, has_rivals && is_coin),
        (Step::Yours, true),
    ];
    steps.into_iter().filter_map(|(step, fits)| fits.then_some(step)).collect()
}

pub fn released(number: usize) -> Step {
    if number <= 3 { Step::Waits } else { Step::Yours }
}

pub fn tell(model: &Model, parts: Parts, step: Step) -> Option<StepCard> {
    let solution = &model.solution;
    let playback = parts.playback;
    let preset = presets::current(parts.list);
    let moral = preset.filter(|preset| preset.moral_at == step).map(|preset| (preset.moral)());
    let is_alone = model.players().len() == 1;
    let word = model.name(model.favourite());
    let then = |first: Text, second: Text| Text::join([first, second], " ");
    Some(match step {
        Step::Guess => {
            let opening = preset.map(|preset| (preset.opening)());
            if is_alone {
                let opening = opening.unwrap_or_else(|| t!(msg::one_word));
                say(then(opening, t!(msg::guess_wait, word))).asking(wait_of_one(model).held())
            } else {
                let opening = opening.unwrap_or_else(|| t!(msg::many_words));
                let ask = which(model, &solution.chances, t!(msg::order_matters));
                say(then(opening, t!(msg::guess))).asking(ask.held())
            }
        }
        Step::One => say(t!(msg::one)).aside(t!(msg::one_more), move || parts.play_more(1)),
        Step::Many => {
            let count = playback.goal().games;
            let note = playback.refusal().unwrap_or_else(|| t!(msg::luck_or_edge));
            say(then(t!(msg::many, count), note))
                .aside(t!(msg::more, count = BATCH), move || parts.play_more(BATCH))
        }
        Step::Chances => {
            let favourites = greatest(&solution.chances);
            let chance = percent(&solution.chances[model.favourite()]);
            let result = match favourites.len() {
                all if all == model.players().len() => t!(msg::even, chance),
                _ => t!(msg::favourite, words = names(model, &favourites), chance),
            };
            say(then(result, moral.unwrap_or_else(|| t!(msg::method)))).settling(Step::Guess)
        }
        Step::Slowest => {
            say(t!(msg::slowest)).asking(which(model, &solution.waits, t!(msg::overlaps_delay)))
        }
        Step::Waits => {
            let slowest = greatest(&solution.waits);
            let wait = about(&solution.waits[slowest[0]], 4);
            let result = match slowest.len() {
                all if all == model.players().len() => t!(msg::same_waits, wait),
                _ => t!(msg::longest, words = names(model, &slowest), wait),
            };
            say(then(result, moral.unwrap_or_else(|| t!(msg::not_all))))
        }
        Step::Bend => {
            let can_lose = curves::upset(parts.curves.get()?, model).is_some();
            say(t!(msg::bend, word)).asking(Ask::choices([
                Answer::new("yes", t!(msg::yes), can_lose),
                Answer::new("no", t!(msg::no), !can_lose),
            ]))
        }
        Step::Yours => {
            let finding = match parts.curves.get().map(|curves| curves::upset(curves, model)) {
                _ if is_alone => t!(msg::mean_wait, word, wait = about(&solution.length, 4)),
                Some(Some((rival, heads))) => {
                    t!(
                        msg::upset,
                        rival = model.name(rival),
                        word,
                        heads = percent_sign(&rounded(heads * 100.0, 0))
                    )
                }
                Some(None) => t!(msg::no_upset, word),
                None => Text::default(),
            };
            let too_long = playback.refusal().filter(|_| moral.is_none());
            let telling = say(then(finding, moral.or(too_long).unwrap_or_else(|| t!(msg::yours))))
                .aside(t!(msg::another), move || presets::choose_next(parts));
            if is_alone { telling.settling(Step::Guess) } else { telling }
        }
    })
}

fn names(model: &Model, players: &[usize]) -> Text {
    Text::list(players.iter().map(|&player| model.name(player)))
}

/// Which word has the greatest value? `why_not_even` answers someone who expects the same of words
/// that are equally likely at any one place.
fn which(model: &Model, values: &[Fraction], why_not_even: Text) -> Ask {
    let best = greatest(values);
    let is_even = best.len() == values.len();
    let likelihood = |player: usize| model.race.die().chance_of(model.race.words()[player].faces());
    let look_alike = model.players().all(|player| likelihood(player) == likelihood(0));
    let even = Answer::new("even", t!(msg::the_same), is_even);
    let word =
        |player| Answer::new(player + 1, model.name(player), !is_even && best.contains(&player));
    let even = if look_alike { even.if_wrong(why_not_even) } else { even };
    Ask::choices(model.players().map(word).chain([even]))
}

fn wait_of_one(model: &Model) -> Ask {
    let without_overlaps = model.race.die().chance_of(model.race.words()[0].faces()).recip();
    Ask::number(model.solution.length.clone(), vec![(without_overlaps, t!(msg::overlaps_delay))])
}
