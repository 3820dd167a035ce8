//! The steps, and what each one says and asks.

use suckerbet::math::monty::Story;
use suckerbet::math::{Fraction, fraction};

use super::{Acting, Model, msg, tone};
use crate::ui::prelude::*;

pub const MANY_TRIALS: u64 = 1000;
const TRIALS_BY_HAND: u64 = 3;
const MOST_CHOICES: usize = 4;

/// A chance with a larger denominator is easier to take in as a percentage.
const PLAIN_DENOMINATOR: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Setting,
    Guess,
    Act,
    Many,
    Prior,
    Split,
    Cut,
    Rescale,
    Solved,
}

pub fn steps() -> Vec<Step> {
    use Step::*;
    vec![Setting, Guess, Act, Many, Prior, Split, Cut, Rescale, Solved]
}

pub fn tell(model: &Model, acting: Acting, step: Step) -> StepCard {
    let Model { bayes, tale, .. } = model;
    let name = tale.names[Story::ASKED].toned(tone(Story::ASKED));
    let answer = &bayes.rows[Story::ASKED].posterior;
    match step {
        Step::Setting => say(tale.setting.clone()),
        Step::Guess => say(tale.question.clone()).asking(guess(model).held()),
        Step::Act => act(model, acting),
        Step::Many => {
            let tally = acting.tally(model, MANY_TRIALS);
            let seen: u64 = tally.iter().sum();
            let share = share(tally[Story::ASKED], seen);
            let words = match seen {
                0 => t!(msg::never_seen, trials = MANY_TRIALS),
                _ => t!(msg::many, trials = MANY_TRIALS, seen, name, share),
            };
            say(words).onward(t!(msg::to_prior))
        }
        Step::Prior => say(t!(msg::prior)),
        Step::Split => say(tale.insight.clone()).onward(t!(msg::to_cut)),
        Step::Cut => say(t!(msg::cut, evidence = &bayes.evidence)).onward(t!(msg::to_rescale)),
        Step::Rescale => say(t!(msg::rescale, name, answer = chance(answer))).settling(Step::Guess),
        Step::Solved => say(t!(msg::closing)),
    }
}

fn act(model: &Model, acting: Acting) -> StepCard {
    let once_more = move || acting.once_more();
    let Some(trial) = acting.latest(model) else {
        return say(t!(msg::act)).acting(t!(msg::try_once), once_more);
    };
    let name = model.tale.names[trial.truth].toned(tone(trial.truth));
    let [seen, unseen] = &model.tale.outcomes;
    let telling = say(match trial.seen {
        true => t!(msg::counts, name, clue = seen),
        false => t!(msg::does_not_count, name, clue = unseen),
    });
    match acting.count.get() {
        ..TRIALS_BY_HAND => telling.acting(t!(msg::once_more), once_more),
        _ => telling
            .onward(t!(msg::to_many, trials = MANY_TRIALS))
            .aside(t!(msg::once_more), once_more),
    }
}

/// The answer, among the numbers that are usually taken for it.
fn guess(model: &Model) -> Ask {
    let row = &model.bayes.rows[Story::ASKED];
    let candidates = [
        (row.posterior.clone(), Text::default()),
        (fraction(1, 2), t!(msg::not_even)),
        (row.prior.clone(), t!(msg::that_is_prior)),
        (row.likelihood.clone(), t!(msg::that_is_likelihood)),
        (fraction(1, 1) - &row.posterior, t!(msg::that_is_the_rest)),
    ];
    let mut choices: Vec<(Fraction, Text)> = Vec::new();
    for (value, reply) in candidates {
        let is_new = choices.iter().all(|(known, _)| percent(known) != percent(&value));
        if is_new && (choices.is_empty() || !value.is_integer()) && choices.len() < MOST_CHOICES {
            choices.push((value, reply));
        }
    }
    choices.sort_by(|a, b| a.0.cmp(&b.0));
    let are_plain = choices.iter().all(|(value, _)| *value.denom() <= PLAIN_DENOMINATOR.into());
    Ask::choices(choices.into_iter().map(|(value, reply)| {
        let label = if are_plain { short(&value) } else { percent(&value) };
        Answer::new(&value, label, value == row.posterior).if_wrong(reply)
    }))
}
