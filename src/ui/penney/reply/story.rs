//! The steps, and what each one says and asks.

use suckerbet::math::fraction;
use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, Recipe, Reply, shifting_is_best};

use super::{Model, msg, named_words, openings, ranked, recipe};
use crate::ui::penney::coins::{letters, players_word};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Try,
    Rank,
    Drop,
    Front,
    Compare,
    Rule,
    Counterexample,
    Bend,
    Search,
    Lengths,
    Openings,
}

pub fn steps(letters: usize) -> Vec<Step> {
    let mut steps = vec![Step::Try, Step::Rank];
    // One letter has one reply, and needs no recipe.
    if letters != 1 {
        steps.extend([Step::Drop, Step::Front, Step::Compare, Step::Rule, Step::Counterexample]);
    }
    if letters != 1 && letters <= MAX_SEARCHED_LETTERS {
        steps.extend([Step::Bend, Step::Search]);
    }
    steps.extend([Step::Lengths, Step::Openings]);
    steps
}

pub fn released(number: usize) -> Step {
    match number {
        1 => Step::Rank,
        2 => Step::Drop,
        3 => Step::Front,
        4 => Step::Compare,
        5 => Step::Counterexample,
        6 => Step::Search,
        7 => Step::Lengths,
        _ => Step::Openings,
    }
}

/// `None` while the step's search is still running.
pub fn tell(model: &Model, step: Step) -> Option<StepCard> {
    let word = players_word(&model.word, 0);
    Some(match step {
        Step::Try => say(t!(msg::attempt, word)).onward(t!(msg::to_rank)),
        Step::Rank => say(place(model)?).onward(t!(msg::to_recipe)),
        Step::Drop => say(t!(msg::drop, word)),
        Step::Front => match &Recipe::new(&model.word, &model.coin).candidates[..] {
            [heads, tails] => say(t!(msg::front)).asking(ask_front(heads, tails)),
            _ => say(t!(msg::front_forced, word)),
        },
        Step::Compare if shifting_is_best(&model.coin, model.word.letters()) => {
            say(t!(msg::theorem, best = model.best_in_words()?))
        }
        Step::Compare => say(t!(msg::no_theorem)),
        Step::Rule => {
            let (example, coin) = recipe::counterexample(model);
            let holds = !Recipe::new(&example, &coin).popular_rule_fails();
            say(t!(msg::rule)).asking(yes_or_no(holds))
        }
        Step::Counterexample => {
            let (example, coin) = recipe::counterexample(model);
            let recipe = Recipe::new(&example, &coin);
            let word = players_word(&example, 0);
            let popular = percent(&recipe.popular.as_ref()?.chance);
            let better = percent(&recipe.better().chance);
            let is_own = example == model.word && coin == model.coin;
            let aside = if is_own { Text::default() } else { t!(msg::other_example) };
            say(Text::join([aside, t!(msg::rule_fails, word, popular, better)], " "))
        }
        Step::Bend => {
            let heads = ranked(model.bent.as_ref())?.0.coin.heads();
            say(t!(msg::bend, heads, word)).asking(yes_or_no(recipe_survives(model)?))
        }
        Step::Search => {
            let replies = named_words(&ranked(model.bent.as_ref())?.1.best().words, 1);
            say(match recipe_survives(model)? {
                true => t!(msg::recipe_survives, replies),
                false => t!(msg::recipe_fails, replies),
            })
        }
        Step::Lengths => say(t!(msg::lengths)).asking(ask_lengths(model)?),
        Step::Openings => {
            let [short, long] = openings::ends(model)?;
            let is_first_ahead = long.chance < fraction(1, 2);
            let moral = if is_first_ahead { t!(msg::first_ahead) } else { t!(msg::second_ahead) };
            let letters = MAX_SEARCHED_LETTERS;
            say(t!(
                msg::openings,
                short = odds(&short.odds),
                long = odds(&long.odds),
                letters,
                moral
            ))
        }
    })
}

fn place(model: &Model) -> Option<Text> {
    if model.attempt == model.word {
        return Some(t!(msg::same_word));
    }
    if !model.is_searched() {
        return Some(t!(msg::unsearched, limit = MAX_SEARCHED_LETTERS));
    }
    let (_, ranking) = ranked(model.ranking.as_ref())?;
    let place = ranking.better + 1;
    let all = ranking.replies;
    Some(match (ranking.better, ranking.equal) {
        (0, _) => t!(msg::top),
        (_, ..=1) => t!(msg::place, place, all),
        (better, equal) => t!(msg::shared_place, place, last = better + equal, all),
    })
}

fn yes_or_no(is_so: bool) -> Ask {
    Ask::choices([Answer::new("yes", t!(msg::yes), is_so), Answer::new("no", t!(msg::no), !is_so)])
}

fn ask_front(heads: &Reply, tails: &Reply) -> Ask {
    let answer = |reply: &Reply, rival: &Reply| {
        let face = &reply.word.faces()[..1];
        let label = t!(msg::in_front, letter = letters(face).classed("word"));
        Answer::new(face[0], label, reply.chance >= rival.chance)
            .if_wrong(t!(msg::front_wins_less, chance = percent(&reply.chance)))
    };
    Ask::choices([answer(heads, tails), answer(tails, heads)])
}

fn recipe_survives(model: &Model) -> Option<bool> {
    let (job, ranking) = ranked(model.bent.as_ref())?;
    Some(Recipe::new(&job.word, &job.coin).better().chance == ranking.best().chance)
}

fn ask_lengths(model: &Model) -> Option<Ask> {
    let [short, long] = openings::ends(model)?;
    // Within a tenth, the odds are "about the same".
    let falls = long.odds < &short.odds * fraction(9, 10);
    let rises = long.odds > &short.odds * fraction(11, 10);
    Some(Ask::choices([
        Answer::new("falls", t!(msg::falls), falls).if_wrong(if model.coin.is_fair() {
            t!(msg::head_start_stays)
        } else {
            Text::default()
        }),
        Answer::new("stays", t!(msg::stays), !falls && !rises),
        Answer::new("rises", t!(msg::rises), rises),
    ]))
}
