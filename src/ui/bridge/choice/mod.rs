//! `bridge/choice`: restricted choice, beside the biased Monty Hall host.

mod panel;

use suckerbet::math::bridge::RestrictedChoice;
use suckerbet::math::monty::{BayesRow, Door, Game, Host};
use suckerbet::math::{Fraction, Probability};

use crate::lesson::messages::bridge::choice as msg;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::group;

const PRIORS_STEP: usize = 1;
const LIKELIHOODS_STEP: usize = 2;
const ANSWER_STEP: usize = 3;

/// Both puzzles for one habit. In each, the first row had no choice and the second had one.
#[derive(Clone, PartialEq)]
struct Slide {
    cards: [BayesRow; 2],
    doors: [BayesRow; 2],
    break_even: Fraction,
    step: usize,
}

impl Slide {
    fn new(habit: Probability, step: usize) -> Option<Self> {
        let choice = RestrictedChoice::new(&habit);
        let game = Game::three_doors(Host::Biased(habit));
        let update = game.update(Door::FIRST, Door::new(3)?.into()).ok()?;
        let doors = [1, 0].map(|door| update.cases()[door].row.clone());
        Some(Self {
            break_even: choice.break_even(),
            cards: [choice.alone, choice.both],
            doors,
            step,
        })
    }

    fn caption(&self) -> Text {
        let [alone, both] = &self.cards;
        match self.step {
            0 => t!(msg::terms),
            PRIORS_STEP => t!(msg::priors, odds = odds(&(&both.prior / &alone.prior))),
            LIKELIHOODS_STEP => t!(msg::likelihoods, q = &both.likelihood),
            _ => {
                let limit = &self.break_even;
                match both.likelihood.cmp(limit) {
                    std::cmp::Ordering::Less => t!(msg::finesse_wins, limit),
                    std::cmp::Ordering::Equal => t!(msg::level, limit),
                    std::cmp::Ordering::Greater => t!(msg::king_wins, limit),
                }
            }
        }
    }
}

pub fn scene() -> AnyView {
    let script = Script::new(|| ANSWER_STEP);
    let q = Param::new("q", "1/2");
    let habit = q.chance();
    let slide = Memo::new(move |_| Slide::new(habit.get().ok()?, script.step()));
    let figure = move || match slide.read().as_ref() {
        Some(slide) => group("panels", vec![panel::cards(slide), panel::doors(slide)]),
        None => Waiting().into_any(),
    };
    let question = move || match script.step() {
        0 => t!(msg::question_first),
        PRIORS_STEP => t!(msg::question_seen),
        LIKELIHOODS_STEP => t!(msg::question_left),
        _ => t!(msg::question_next),
    };
    let next = move || match script.step() {
        0 => t!(msg::next_priors),
        PRIORS_STEP => t!(msg::next_likelihoods),
        _ => t!(msg::next_answer),
    };
    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend)>
            <Inputs><ChanceField label=t!(msg::habit) param=q problem=problem_of(habit) /></Inputs>
            <Stage class="bridge restricted">{figure}</Stage>
            <Caption text=move || slide.read().as_ref().map(Slide::caption).unwrap_or_default() />
            <Controls><Stepper script next seconds=5.0 /></Controls>
        </Scene>
    }
    .into_any()
}
