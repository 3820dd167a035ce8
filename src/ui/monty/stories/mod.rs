//! `monty/stories`: famous puzzles, and one of the reader's own, as the same Bayes rectangle.

mod cast;
mod inputs;
mod story;
mod tale;

use suckerbet::math::monty::{self, Bayes, Trials};

use super::rectangle::{self, Column, Phase};
use crate::text::messages::monty::stories as msg;
use crate::ui::prelude::*;
use inputs::{Inputs, InputsFields, StoryChoice, StoryControl};
use story::Step;
use tale::Tale;

const MAX_TRIALS: u64 = 100_000;

/// A story, solved and put into words.
#[derive(Clone, PartialEq)]
struct Model {
    story: monty::Story,
    bayes: Bayes,
    tale: Tale,
}

/// The story acted out so far. The key `trials` counts the times.
#[derive(Clone, Copy)]
struct Acting {
    seed: Seed,
    key: Param,
    count: Memo<u64>,
}

impl Acting {
    fn latest(self, model: &Model) -> Option<monty::Trial> {
        Some(Trials::new(&model.bayes).trial(self.seed.get(), self.count.get().checked_sub(1)?))
    }

    fn tally(self, model: &Model, count: u64) -> Vec<u64> {
        Trials::new(&model.bayes).tally(self.seed.get(), 0..count)
    }

    fn once_more(self) {
        self.key.set((self.count.get() + 1).min(MAX_TRIALS));
    }
}

fn tone(hypothesis: usize) -> Tone {
    Tone::Player(hypothesis)
}

pub fn scene() -> AnyView {
    let inputs = Inputs::new();
    let key = Param::progress("trials", "0");
    let acting = Acting { seed: Seed::new(), key, count: key.tally(MAX_TRIALS) };
    let script = Script::new(story::steps);
    let story = script.told_by(move |step| Some(story::tell(&inputs.model()?, acting, step)));

    let picture = move || {
        let model = inputs.model()?;
        let phase = match script.step() {
            Step::Setting | Step::Guess => return Some(cast::draw(&model, None, None)),
            Step::Act => {
                let tally = acting.tally(&model, acting.count.get());
                return Some(cast::draw(&model, acting.latest(&model), Some(&tally)));
            }
            Step::Many => {
                let tally = acting.tally(&model, story::MANY_TRIALS);
                return Some(cast::draw(&model, None, Some(&tally)));
            }
            Step::Prior => Phase::Whole,
            Step::Split => Phase::Split,
            Step::Cut => Phase::Cut,
            Step::Rescale => Phase::Rescaled,
            Step::Solved => Phase::Solved,
        };
        Some(rectangle::draw(Text::default(), &columns(&model), &phase))
    };
    let table = move || {
        let Model { bayes, tale, .. } = inputs.model()?;
        Some(rectangle::table(tale.names.into_iter().zip(&bayes.rows)))
    };
    let fields = move || view! { <InputsFields inputs /> };
    view! {
        <Scene story class="monty-stories" prose=t!(msg::prose) legend=t!(msg::legend) inputs=fields table
            summary=move || inputs.summary() problem=move || inputs.problem()>
            <Show when=move || script.is_at_end()><StoryChoice inputs /></Show>
            {picture}
            <Show when=move || script.is_at_end()>
                <StoryControl inputs />
                <Announce text=move || inputs.model().map(|it| percent(&it.bayes.rows[monty::Story::ASKED].posterior)).unwrap_or_default() />
            </Show>
        </Scene>
    }
    .into_any()
}

fn columns(Model { story, bayes, tale }: &Model) -> Vec<Column> {
    let column = |(index, name): (usize, &Text)| {
        let row = &bayes.rows[index];
        let column = Column::of_clue(name.clone(), tone(index), row, tale.outcomes.clone());
        let result = match story {
            monty::Story::Own(_) => format!("posterior:{}", index + 1),
            _ if index == monty::Story::ASKED => "answer".into(),
            _ => return column,
        };
        Column { result: column.result.named(&result, &row.posterior), ..column }
    };
    tale.names.iter().enumerate().map(column).collect()
}
