//! What each step says and asks.

use suckerbet::math::bridge::NamedLine;

use super::game::ending;
use super::model::{Model, Opened, RIVALS, TABLE, letter, wins, won, won_alone};
use super::{CELL, Lines, Step, View, msg};
use crate::lesson::bridge::cards::seat_name;
use crate::lesson::bridge::places::vacant_text;
use crate::lesson::prelude::*;
use crate::text::messages::bridge::cards;

pub fn card(story: &Lines, step: Step) -> StepCard {
    let model = story.model_at(step);
    if let Some(opened) = story.opened_at(step) {
        return say(about(model, opened)).acting(t!(cards::close), Act::new().clear(CELL));
    }
    let [e, a] = RIVALS.map(letter);
    let vacant = vacant_text(model.vacant);
    let lines = model.best_letters();
    let chance = percent_first(model.chance(model.best[0]));
    match step {
        Step::Play if !story.game.is_over() => story.game.card().asking(Ask::on_figure([])),
        Step::Play => story.game.card().onward(t!(msg::to_plans)),
        Step::Finesses => say(t!(msg::finesses, e)),
        Step::Ace => say(t!(msg::ace, a)),
        Step::Guess => {
            say(t!(msg::guess, vacant)).asking(which_is_better(model, Text::default()).held())
        }
        Step::Wins => {
            say(t!(msg::wins, e, count = won(RIVALS[0]).count(), total = TABLE.layouts().len()))
        }
        Step::Differences => {
            let [for_e, for_a] = RIVALS.map(|line| won_alone(line).count());
            say(t!(msg::differences, e, a, for_e, for_a)).onward(t!(msg::to_weigh))
        }
        Step::Weigh => say(t!(msg::weigh, vacant, e, a)).settling(Step::Guess),
        Step::Six => say(t!(msg::six, lines, chance, shared = percent(&model.chance_shared()))),
        Step::Predict => {
            let ask = which_is_better(model, t!(msg::it_was));
            let recap = t!(msg::predict_recap, vacant, e, a);
            say(t!(msg::predict, vacant)).asking(ask.recalled_as(recap))
        }
        Step::Reweigh => {
            let before =
                model.earlier_chance_alone(RIVALS[1]).as_ref().map(percent).unwrap_or_default();
            say(t!(msg::reweigh, a, before, now = percent(&model.chance_alone(RIVALS[1]))))
        }
        Step::Slam => say(t!(msg::slam, lines, chance)),
        Step::Preview | Step::Explore => {
            let hint = match story.tabs.chosen {
                View::Play => return story.game.card(),
                View::Ranking => t!(msg::hint_lines),
                View::Table => t!(msg::hint_table),
                View::Map => t!(msg::hint_map),
            };
            say(match model.best.len() == NamedLine::ALL.len() {
                true => t!(msg::all_alike, vacant, chance, hint),
                false => t!(msg::explore, vacant, lines, chance, hint, count = model.best.len()),
            })
        }
    }
}

fn which_is_better(model: &Model, to_first: Text) -> Ask {
    let [first, second] = RIVALS.map(|line| model.chance(line));
    let choice = |line: NamedLine, is_right| Answer::new(line, letter(line), is_right);
    Ask::choices([
        choice(RIVALS[0], first > second).if_wrong(to_first),
        Answer::new("even", t!(msg::no_difference), first == second),
        choice(RIVALS[1], first < second),
    ])
}

/// Why the cards on show are not the ones in the plan's name, if they are not.
fn change_of_course(line: NamedLine, layout: usize) -> Text {
    let play = &TABLE.plays(line)[layout];
    if !line.changes_course(play) {
        return Text::default();
    }
    match play.cards().iter().take(4).find(|played| played.card.is_none()) {
        Some(void) => t!(msg::shown_out, seat = seat_name(void.seat)),
        None => t!(msg::changed_course),
    }
}

fn about(model: &Model, Opened { line, layout }: Opened) -> Text {
    match layout {
        Some(layout) => {
            let chance = percent_first(&model.weights[layout]);
            let end = Text::join([change_of_course(line, layout), ending(wins(line, layout))], " ");
            t!(msg::watched, line = letter(line), end, chance)
        }
        None => t!(
            msg::added,
            line = letter(line),
            count = won(line).count(),
            chance = chance(model.chance(line))
        ),
    }
}
