//! `bridge/choice`: restricted choice, beside the biased Monty Hall host.

mod figure;
mod story;

use suckerbet::math::bridge::RestrictedChoice;
use suckerbet::math::monty::{BayesRow, Door, Game, Host};
use suckerbet::math::{Fraction, Probability, fraction, to_float};

use crate::text::messages::bridge::choice as msg;
use crate::ui::prelude::*;
use story::Step;

/// Both puzzles for one habit. In each, the first row had no choice and the second had one.
#[derive(Clone, PartialEq)]
struct Model {
    cards: [BayesRow; 2],
    doors: [BayesRow; 2],
    break_even: Fraction,
}

impl Model {
    fn new(habit: Probability) -> Option<Self> {
        let choice = RestrictedChoice::new(&habit);
        let game = Game::three_doors(Host::Biased(habit));
        let update = game.update(Door::FIRST, Door::new(3)?.into()).ok()?;
        let doors = [1, 0].map(|door| update.cases()[door].row.clone());
        Some(Self { break_even: choice.break_even(), cards: [choice.alone, choice.both], doors })
    }

    fn habit(&self) -> &Fraction {
        &self.cards[1].likelihood
    }
}

pub fn scene() -> AnyView {
    let param = Param::new("q", "1/2");
    let habit = param.chance();
    let model = Memo::new(move |_| Model::new(habit.get().ok()?));
    let script = Script::released(story::steps, story::released);
    let story = script.told_by(move |step| Some(story::tell(model.read().as_ref()?, step)));

    let figure = move || Some(figure::view(&model.get()?, script.step()));
    let summary = move || match habit.get() {
        Ok(q) if q != Probability::half() => t!(msg::summary, q = percent(q.value())),
        _ => t!(msg::easts_habit),
    };
    let percentage =
        move || habit.get().map_or(0, |q| (to_float(q.value()) * 100.0).round() as u64);
    let slide = move |percentage: u64| param.set(fraction(percentage, 100));
    let inputs =
        move || view! { <ChanceField label=t!(msg::habit) param problem=problem_of(habit) /> };
    view! {
        <Scene story class="bridge restricted" prose=t!(msg::prose) legend=t!(msg::legend) inputs summary
            problem=problem_of(habit)>
            {figure}
            <Show when=move || script.step() == Step::Habit>
                <div class="habit">
                    {t!(msg::never)}
                    <Slider label=t!(msg::habit) min=0 max=100u64 value=percentage set=slide />
                    {t!(msg::always)}
                </div>
            </Show>
        </Scene>
    }
    .into_any()
}
