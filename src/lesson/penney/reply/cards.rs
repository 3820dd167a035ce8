//! What each step says and asks.

use suckerbet::math::fraction;
use suckerbet::math::penney::{MAX_SEARCHED_LETTERS, Recipe, Reply, shifting_is_best};

use super::{Replies, Step, msg, named_words, openings};
use crate::lesson::prelude::*;
use crate::text::coins::{letters, players_word};

/// `None` while the step's search is still running.
pub fn card(story: &Replies, step: Step) -> Option<StepCard> {
    let word = players_word(&story.word, 0);
    Some(match step {
        Step::Try => say(t!(msg::attempt, word)).onward(t!(msg::to_rank)),
        Step::Rank if story.word.letters() == 1 => say(place(story)?),
        Step::Rank => say(place(story)?).onward(t!(msg::to_recipe)),
        Step::Drop => say(t!(msg::drop, word)),
        Step::Front => match &Recipe::new(&story.word, &story.coin).candidates[..] {
            [heads, tails] => say(t!(msg::front)).asking(ask_front(heads, tails)),
            _ => say(t!(msg::front_forced, word)),
        },
        Step::Compare if shifting_is_best(&story.coin, story.word.letters()) => {
            say(t!(msg::theorem, best = story.best_in_words()?))
        }
        Step::Compare => say(t!(msg::no_theorem)),
        Step::Rule => {
            let (example, coin) = story.counterexample();
            let holds = !Recipe::new(&example, &coin).popular_rule_fails();
            say(t!(msg::rule)).asking(yes_or_no(holds))
        }
        Step::Counterexample => {
            let (example, coin) = story.counterexample();
            let recipe = Recipe::new(&example, &coin);
            let word = players_word(&example, 0);
            let popular = percent(&recipe.popular.as_ref()?.chance);
            let better = percent(&recipe.better().chance);
            let is_own = example == story.word && coin == story.coin;
            let aside = match Recipe::new(&story.word, &story.coin).popular_rule_fails() {
                _ if is_own => Text::default(),
                true => t!(msg::clearer_example),
                false => t!(msg::other_example),
            };
            say(Text::join([aside, t!(msg::rule_fails, word, popular, better)], " "))
        }
        Step::Bend => {
            let heads = story.bent_coin.heads();
            say(t!(msg::bend, heads, word)).asking(yes_or_no(recipe_survives(story)?))
        }
        Step::Search => {
            let replies = named_words(&story.bent_ranking()?.best().words, 1);
            say(match recipe_survives(story)? {
                true => t!(msg::recipe_survives, replies),
                false => t!(msg::recipe_fails, replies),
            })
        }
        Step::Lengths => say(t!(msg::lengths)).asking(ask_lengths(story)?),
        Step::Openings => {
            let [short, long] = openings::ends(story)?;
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

fn place(story: &Replies) -> Option<Text> {
    if story.attempt == story.word {
        return Some(t!(msg::same_word));
    }
    if !story.is_searched() {
        return Some(t!(msg::unsearched, limit = MAX_SEARCHED_LETTERS));
    }
    let ranking = story.ranking()?;
    let place = ranking.better + 1;
    let all = ranking.replies;
    Some(match (ranking.better, ranking.equal) {
        _ if all == 1 => t!(msg::only_reply),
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
        let chance = percent(&reply.chance);
        let mistake = match chance == percent(&rival.chance) {
            true => t!(msg::front_just_less),
            false => t!(msg::front_wins_less, chance),
        };
        Answer::new(face[0], label, reply.chance >= rival.chance).if_wrong(mistake)
    };
    Ask::choices([answer(heads, tails), answer(tails, heads)])
}

fn recipe_survives(story: &Replies) -> Option<bool> {
    let best = story.bent_ranking()?.best();
    Some(Recipe::new(&story.word, &story.bent_coin).better().chance == best.chance)
}

fn ask_lengths(story: &Replies) -> Option<Ask> {
    let [short, long] = openings::ends(story)?;
    // Within a tenth, the odds are "about the same".
    let falls = long.odds < &short.odds * fraction(9, 10);
    let rises = long.odds > &short.odds * fraction(11, 10);
    Some(Ask::choices([
        Answer::new("falls", t!(msg::falls), falls).if_wrong(if story.coin.is_fair() {
            t!(msg::head_start_stays)
        } else {
            Text::default()
        }),
        Answer::new("stays", t!(msg::stays), !falls && !rises),
        Answer::new("rises", t!(msg::rises), rises),
    ]))
}
