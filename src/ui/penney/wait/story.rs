//! The steps, and what each one says and asks.

use suckerbet::math::penney::{Automaton, Move};
use suckerbet::math::to_float;

use super::model::Model;
use super::{Parts, Picture, msg, trials};
use crate::text::messages::penney::chain as chain_msg;
use crate::ui::penney::chain::{Chain, Figure};
use crate::ui::prelude::*;

/// Equations are written one by one up to here; the next step writes all the rest.
const WRITTEN_SINGLY: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Guess,
    Play,
    Many,
    States,
    /// The equation of this state.
    Write(usize),
    System,
    Solve(usize),
    Mean,
    Misses,
    Half,
    Spread,
    Invent,
    Caught,
    Five,
    Likely,
    Own,
}

impl Step {
    pub(super) fn picture(self) -> Picture {
        match self {
            Self::Guess => Picture::Words,
            Self::Play | Self::Many => Picture::Trials,
            Self::States | Self::Write(_) | Self::System | Self::Solve(_) | Self::Mean => {
                Picture::Working
            }
            Self::Misses => Picture::Misses,
            Self::Half | Self::Spread => Picture::Spread,
            Self::Invent | Self::Caught => Picture::Invented,
            Self::Five | Self::Likely => Picture::Hundred,
            Self::Own => Picture::Results,
        }
    }

    pub fn is_about_streaks(self) -> bool {
        matches!(self.picture(), Picture::Invented | Picture::Hundred)
    }

    /// How far the working has come, at a step that shows it.
    pub fn figure(self) -> Option<Figure> {
        match self {
            Self::States => Some(Figure::Ends),
            Self::Write(state) => Some(Figure::Writing(state)),
            Self::System => Some(Figure::Written),
            Self::Solve(index) => Some(Figure::Rewriting(index)),
            Self::Mean => Some(Figure::Solved),
            _ => None,
        }
    }
}

pub fn steps(model: Option<&Model>, chain: Option<&Chain>) -> Vec<Step> {
    let has = |part: fn(&Model) -> bool| model.is_some_and(part);
    let mut steps = vec![Step::Guess];
    if has(trials::are_playable) {
        steps.extend([Step::Play, Step::Many]);
    }
    if let Some(chain) = chain {
        steps.push(Step::States);
        steps.extend((0..chain.states().min(WRITTEN_SINGLY)).map(Step::Write));
        steps.extend((chain.states() > WRITTEN_SINGLY).then_some(Step::System));
        steps.extend((0..chain.shown_rewrites()).map(Step::Solve));
        steps.push(Step::Mean);
    }
    steps.extend(has(Model::has_rival).then_some(Step::Misses));
    if has(Model::is_chartable) {
        steps.extend([Step::Half, Step::Spread]);
    }
    steps.extend([Step::Invent, Step::Caught, Step::Five, Step::Likely, Step::Own]);
    steps
}

pub(super) fn tell(model: &Model, parts: Parts, step: Step) -> Option<StepCard> {
    let Parts { script, solver, trials, streaks } = parts;
    let word = model.name(0);
    let mean = &model.moments.mean;
    let telling = match step {
        Step::Guess => guess(model),
        Step::Play => trials.tell_one(model),
        Step::Many => say(t!(msg::many, count = trials.many())).onward(t!(msg::find_exactly)),
        Step::States => say(t!(msg::states)),
        Step::Write(Automaton::START) => say(t!(msg::write_first)),
        Step::Write(state) => {
            say(t!(msg::write, state = solver.chain.read().as_ref()?.name(Move::To(state))))
        }
        Step::System => say(t!(msg::system, count = solver.chain.read().as_ref()?.states())),
        Step::Solve(index) => say(solver.chain.read().as_ref()?.explain(index)?)
            .aside(t!(chain_msg::to_answer), move || script.go_to(Step::Mean)),
        Step::Mean => say(t!(msg::mean, word, mean)),
        Step::Misses => misses(model)?,
        Step::Half => {
            let toss = to_float(mean).round() as usize;
            let place = solver.spread.get()?.output.median?.cmp(&toss);
            say(t!(msg::half, word, mean = about(mean, 4))).asking(Ask::choices([
                Answer::new("sooner", t!(msg::sooner), place.is_lt()),
                Answer::new("same", t!(msg::at_toss, toss), place.is_eq())
                    .if_wrong(t!(msg::mean_is_not_middle)),
                Answer::new("later", t!(msg::later), place.is_gt()),
            ]))
        }
        Step::Spread => {
            let median = solver.spread.get()?.output.median?;
            say(match (median as f64) < to_float(mean) {
                true => t!(msg::spread_tail, median),
                false => t!(msg::spread, median),
            })
        }
        Step::Invent => streaks.tell_invent(),
        Step::Caught => streaks.tell_caught()?,
        Step::Five => streaks.ask_five()?,
        Step::Likely => streaks.tell_five()?,
        Step::Own => say(t!(msg::own, word)),
    };
    // The guess is marked where the truth first shows.
    let marked_at = match (trials::are_playable(model), solver.chain.read().is_some()) {
        (true, _) => Step::Many,
        (false, true) => Step::Mean,
        (false, false) => Step::Own,
    };
    Some(if step == marked_at { telling.settling(Step::Guess) } else { telling })
}

fn guess(model: &Model) -> StepCard {
    let [own, rival] = &model.sides[..] else {
        let gap = model.gap();
        let excess = model.moments.mean.cmp(&gap);
        let ask = Ask::choices([
            Answer::new("less", t!(msg::less), excess.is_lt()),
            Answer::new("same", t!(msg::just_that), excess.is_eq()).if_wrong(t!(msg::clumps)),
            Answer::new("more", t!(msg::more), excess.is_gt()),
        ]);
        return say(t!(msg::guess_alone, word = model.name(0), gap = about(&gap, 4)))
            .asking(ask.held());
    };
    let [a, b] = [0, 1].map(|side| model.name(side));
    let excess = own.mean.cmp(&rival.mean);
    let reply = t!(msg::takes_longer, word = if excess.is_gt() { &a } else { &b });
    let answers = [
        Answer::new(1, &a, excess.is_gt()),
        Answer::new("same", t!(msg::the_same), excess.is_eq()),
        Answer::new(2, &b, excess.is_lt()),
    ];
    let ask = Ask::choices(answers.map(|answer| answer.if_wrong(reply.clone())));
    say(t!(msg::guess, a, b)).asking(ask.held())
}

fn misses(model: &Model) -> Option<StepCard> {
    let [own, rival] = &model.sides[..] else { return None };
    let slow = usize::from(rival.mean > own.mean);
    let [far, near] = [slow, 1 - slow].map(|index| {
        let side = &model.sides[index];
        side.bare_chain().name(side.miss().0)
    });
    Some(say(t!(msg::misses, slow = model.name(slow), quick = model.name(1 - slow), far, near)))
}
