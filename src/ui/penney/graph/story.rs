//! The steps, and what each one says and asks.

use suckerbet::math::penney::Word;

use super::{Model, Pick, Tour, findings, msg};
use crate::ui::penney::coins::{letters, players_word};
use crate::ui::prelude::*;

/// The answer that no word is the strongest.
pub const NONE: &str = "none";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Champion,
    /// The best reply to the word at this place in the alphabet.
    Reply(usize),
    Circle,
    /// In place of the circle: the climb ends at a word that nothing beats.
    Summit,
    Complete,
    Moral,
    Name,
    Explore,
}

pub fn steps(tour: Option<&Tour>) -> Vec<Step> {
    let Some(tour) = tour else { return vec![Step::Explore] };
    let mut steps = vec![Step::Champion];
    steps.extend(tour.asked().iter().copied().map(Step::Reply));
    steps.push(if tour.circle().is_empty() { Step::Summit } else { Step::Circle });
    steps.extend(tour.rest.iter().copied().map(Step::Reply));
    steps.extend([Step::Complete, Step::Moral]);
    steps.extend(tour.has_cycle.then_some(Step::Name));
    steps.push(Step::Explore);
    steps
}

/// The numbers walked the cycle, with every arrow in view.
pub fn released(model: Option<&Model>, number: usize) -> Step {
    let walked = model.map_or(0, |model| model.dominance.cycle().len());
    if number <= walked { Step::Complete } else { Step::Explore }
}

pub fn tell(model: &Model, tour: &Tour, pick: Option<Pick>, step: Step) -> StepCard {
    let after = |word: Option<&usize>, next: Text| {
        let found = word.map(|&word| findings::best_reply(model, word));
        Text::join([found.unwrap_or_default(), next], " ")
    };
    let end = model.word(tour.end());
    let was_all_asked = tour.asked().len() == tour.climb.words.len();
    match step {
        Step::Champion => say(t!(msg::champion, count = model.count())).asking(ask_champion(model)),
        Step::Reply(index) => {
            let word = players_word(model.word(index), 0);
            let words = match tour.before(index).last() {
                None if tour.is_own => t!(msg::test_champion, word),
                None => t!(msg::test_any, word),
                last if tour.asked().contains(&index) => after(last, t!(msg::new_champion, word)),
                last if tour.rest.first() != Some(&index) => after(last, t!(msg::next_word, word)),
                _ if tour.circle().is_empty() => t!(msg::other_words, word),
                _ => t!(msg::outside_circle, word),
            };
            say(words).asking(ask_reply(model, index))
        }
        Step::Circle if was_all_asked => {
            say(after(tour.asked().last(), t!(msg::circle, word = end)))
        }
        Step::Circle => say(after(tour.asked().last(), t!(msg::circle_later, word = end))),
        Step::Summit if was_all_asked => say(after(tour.asked().last(), t!(msg::summit))),
        Step::Summit => say(after(tour.asked().last(), t!(msg::summit_later, word = end))),
        Step::Complete => say(after(tour.rest.last(), t!(msg::complete))).onward(t!(msg::to_moral)),
        Step::Moral => say(findings::moral(model)).settling(Step::Champion),
        Step::Name => say(t!(msg::name)),
        Step::Explore => say(match pick {
            Some(Pick::Word(word)) => findings::standing(model, word),
            Some(Pick::Arrow(arrow)) => findings::duel(model, arrow),
            None => t!(msg::explore, state = findings::state(model)),
        }),
    }
}

fn ask_champion(model: &Model) -> Ask {
    let unbeaten = model.dominance.unbeaten();
    let answer =
        |index| Answer::new(model.word(index), model.word(index), unbeaten.contains(&index));
    let none = Answer::new(NONE, t!(msg::none), unbeaten.is_empty());
    let recap = t!(msg::champion_recap, letters = model.word(0).letters());
    Ask::on_figure((0..model.count()).map(answer).chain([none])).held().recalled_as(recap)
}

fn ask_reply(model: &Model, index: usize) -> Ask {
    let dominance = &model.dominance;
    let word = model.word(index);
    let beginning = &word.faces()[..word.letters() - 1];
    let uses_trick = |reply: &Word| reply.faces().ends_with(beginning);
    let best = dominance.best_replies(index);
    let trick_works = best.iter().all(|&reply| uses_trick(model.word(reply)));
    let answer = |other: usize| {
        let reply = model.word(other);
        let mistake = match (uses_trick(reply), trick_works) {
            _ if dominance.beats(other, index) => t!(msg::wins_less),
            (true, true) => t!(msg::wrong_first_coin),
            (false, true) => t!(msg::wrong_ending, ending = letters(beginning).classed("word")),
            _ if dominance.beats(index, other) => t!(msg::loses),
            _ => t!(msg::only_ties),
        };
        Answer::new(reply, reply, best.contains(&other)).if_wrong(mistake)
    };
    Ask::on_figure((0..model.count()).filter(|&other| other != index).map(answer))
}
