//! The steps, and what each one says and asks.

use suckerbet::math::bridge::{NamedLine, Vacant};

use super::game::ending;
use super::model::{Model, Opened, RIVALS, TABLE, letter, wins, won, won_alone};
use super::{Keys, View, msg};
use crate::text::messages::bridge::cards;
use crate::ui::bridge::cards::seat_name;
use crate::ui::bridge::places::{counted_deal, vacant_text};
use crate::ui::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The last step's figure, for a link that names a view and no step.
    Preview,
    Play,
    Finesses,
    Ace,
    Guess,
    Wins,
    Differences,
    Weigh,
    Six,
    Predict,
    Reweigh,
    Slam,
    Explore,
}

impl Step {
    /// The places that this step speaks of, when the link has its `own`.
    pub fn places(self, own: Vacant) -> Vacant {
        match self {
            Self::Preview | Self::Play | Self::Explore => own,
            Self::Predict | Self::Reweigh | Self::Slam => counted_deal().vacant(),
            _ => Vacant::BEFORE_PLAY,
        }
    }

    /// Whether the reader has the tabs and the sliders.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Preview | Self::Explore)
    }

    pub fn has_totals(self) -> bool {
        self.is_free() || matches!(self, Self::Six | Self::Slam)
    }

    pub fn can_open(self) -> bool {
        !matches!(self, Self::Play | Self::Finesses | Self::Ace | Self::Guess | Self::Predict)
    }
}

pub fn steps(has_preview: bool) -> Vec<Step> {
    use Step::*;
    let before_play = [Play, Finesses, Ace, Guess, Wins, Differences, Weigh, Six];
    let in_deal = [Predict, Reweigh, Slam, Explore];
    has_preview.then_some(Preview).into_iter().chain(before_play).chain(in_deal).collect()
}

pub fn released(number: usize) -> Step {
    match number {
        ..=1 => Step::Wins,
        2 => Step::Six,
        3 => Step::Slam,
        4.. => Step::Explore,
    }
}

pub fn tell(model: &Model, step: Step, keys: Keys) -> StepCard {
    if let Some(opened) = keys.opened_at(step) {
        return say(about(model, opened)).acting(t!(cards::close), move || keys.cell.clear());
    }
    let [e, a] = RIVALS.map(letter);
    let vacant = vacant_text(model.vacant);
    let lines = model.best_letters();
    let chance = percent_first(model.chance(model.best[0]));
    match step {
        Step::Play if keys.game.outcome().is_none() => keys.game.tell().asking(Ask::on_figure([])),
        Step::Play => keys.game.tell().onward(t!(msg::to_plans)),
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
        Step::Weigh => say(t!(msg::weigh, vacant, e)).settling(Step::Guess),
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
            let hint = match keys.tabs.get() {
                View::Play => return keys.game.tell(),
                View::Ranking => t!(msg::hint_lines),
                View::Table => t!(msg::hint_table),
                View::Map => t!(msg::hint_map),
            };
            say(t!(msg::explore, vacant, lines, chance, hint))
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
