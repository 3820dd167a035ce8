//! What each step says and asks.

use suckerbet::math::monty::Story;
use suckerbet::math::{Fraction, fraction};

use super::{MANY_TRIALS, MAX_TRIALS, Puzzle, Step, TRIALS, msg, tone};
use crate::lesson::prelude::*;

const TRIALS_BY_HAND: u64 = 3;
const LEAST_CHOICES: usize = 3;
const MOST_CHOICES: usize = 4;

/// A chance with a larger denominator is easier to take in as a percentage.
const PLAIN_DENOMINATOR: u8 = 6;

pub fn card(model: &Puzzle, step: Step) -> StepCard {
    let Puzzle { bayes, tale, .. } = model;
    let name = tale.names[Story::ASKED].toned(tone(Story::ASKED));
    let answer = &bayes.rows[Story::ASKED].posterior;
    match step {
        Step::Setting => say(tale.setting.clone()),
        Step::Guess => say(tale.question.clone()).asking(guess(model).held()),
        Step::Act => act(model),
        Step::Many => {
            let tally = model.tally(MANY_TRIALS);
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

fn act(model: &Puzzle) -> StepCard {
    let once_more = Act::new().set(TRIALS, (model.trials + 1).min(MAX_TRIALS));
    let Some(trial) = model.latest_trial() else {
        return say(t!(msg::act)).acting(t!(msg::try_once), once_more);
    };
    let name = model.tale.names[trial.truth].toned(tone(trial.truth));
    let [seen, unseen] = &model.tale.outcomes;
    let card = say(match trial.seen {
        true => t!(msg::counts, name, clue = seen),
        false => t!(msg::does_not_count, name, clue = unseen),
    });
    match model.trials {
        ..TRIALS_BY_HAND => card.acting(t!(msg::once_more), once_more),
        _ => {
            card.onward(t!(msg::to_many, trials = MANY_TRIALS)).aside(t!(msg::once_more), once_more)
        }
    }
}

/// The answer, among the numbers that are usually taken for it.
fn guess(model: &Puzzle) -> Ask {
    let row = &model.bayes.rows[Story::ASKED];
    let candidates = [
        (row.posterior.clone(), Text::default()),
        (fraction(1, 2), t!(msg::not_even)),
        (row.prior.clone(), t!(msg::that_is_prior)),
        (row.likelihood.clone(), t!(msg::that_is_likelihood)),
        (fraction(1, 1) - &row.posterior, t!(msg::that_is_the_rest)),
    ];
    // Where the usual mistakes all come to one number, plain fractions make up the choice.
    let fillers = [(1, 3), (2, 3), (1, 4)]
        .map(|(top, bottom)| ((fraction(top, bottom), Text::default()), LEAST_CHOICES));
    let mut choices: Vec<(Fraction, Text)> = Vec::new();
    for ((value, reply), most) in candidates.into_iter().map(|it| (it, MOST_CHOICES)).chain(fillers)
    {
        let is_new = choices.iter().all(|(known, _)| percent(known) != percent(&value));
        if is_new && (choices.is_empty() || !value.is_integer()) && choices.len() < most {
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
