//! What each step says and asks.

use suckerbet::math::penney::Word;

use super::{Graph, NONE, Pick, Step, findings, msg};
use crate::lesson::penney::rivals::Rivals;
use crate::lesson::prelude::*;
use crate::text::coins::{letters, players_word};

pub fn card(graph: &Graph, step: Step) -> StepCard {
    let Graph { rivals, tour, .. } = graph;
    let after = |word: Option<&usize>, next: Text| {
        let found = word.map(|&word| findings::best_reply(rivals, word));
        Text::join([found.unwrap_or_default(), next], " ")
    };
    let end = rivals.word(tour.end());
    let was_all_asked = tour.asked().len() == tour.climb.words.len();
    match step {
        Step::Champion => {
            say(t!(msg::champion, count = rivals.count())).asking(ask_champion(rivals))
        }
        Step::Reply(index) => {
            let word = players_word(rivals.word(index), 0);
            let words = match tour.before(index).last() {
                None if tour.is_own => t!(msg::test_champion, word),
                None => t!(msg::test_any, word),
                last => after(last, t!(msg::new_champion, word)),
            };
            say(words).asking(ask_reply(rivals, index))
        }
        Step::Circle if was_all_asked => {
            say(after(tour.asked().last(), t!(msg::circle, word = end)))
        }
        Step::Circle => say(after(tour.asked().last(), t!(msg::circle_later, word = end))),
        Step::Summit if was_all_asked => say(after(tour.asked().last(), t!(msg::summit))),
        Step::Summit => say(after(tour.asked().last(), t!(msg::summit_later, word = end))),
        Step::Complete => say(match tour.circle() {
            _ if tour.climb.words.len() == rivals.count() => t!(msg::complete),
            [] => t!(msg::other_words),
            _ => t!(msg::outside_circle),
        })
        .onward(t!(msg::to_moral)),
        Step::Moral => say(findings::moral(rivals)).settling(Step::Champion),
        Step::Name => say(t!(msg::name)),
        Step::Explore => say(match graph.pick {
            Some(Pick::Word(word)) => findings::standing(rivals, word),
            Some(Pick::Arrow(arrow)) => findings::duel(rivals, arrow),
            None => t!(msg::explore, state = findings::state(rivals)),
        }),
    }
}

fn ask_champion(rivals: &Rivals) -> Ask {
    let unbeaten = rivals.dominance.unbeaten();
    let answer =
        |index| Answer::new(rivals.word(index), rivals.word(index), unbeaten.contains(&index));
    let none = Answer::new(NONE, t!(msg::none), unbeaten.is_empty());
    let recap = t!(msg::champion_recap, letters = rivals.letters());
    Ask::on_figure((0..rivals.count()).map(answer).chain([none])).held().recalled_as(recap)
}

fn ask_reply(rivals: &Rivals, index: usize) -> Ask {
    let dominance = &rivals.dominance;
    let word = rivals.word(index);
    let beginning = &word.faces()[..word.letters() - 1];
    let uses_trick = |reply: &Word| reply.faces().ends_with(beginning);
    let best = dominance.best_replies(index);
    let trick_works = best.iter().all(|&reply| uses_trick(rivals.word(reply)));
    let answer = |other: usize| {
        let reply = rivals.word(other);
        let mistake = match (uses_trick(reply), trick_works) {
            _ if dominance.beats(other, index) => t!(msg::wins_less),
            _ if !dominance.beats(best[0], index) => t!(msg::loses_more),
            (true, true) => t!(msg::wrong_first_coin),
            (false, true) => t!(msg::wrong_ending, ending = letters(beginning).classed("word")),
            _ if dominance.beats(index, other) => t!(msg::loses),
            _ => t!(msg::only_ties),
        };
        Answer::new(reply, reply, best.contains(&other)).if_wrong(mistake)
    };
    Ask::on_figure((0..rivals.count()).filter(|&other| other != index).map(answer))
}
