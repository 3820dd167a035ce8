//! Which picture goes with each step.

use suckerbet::math::penney::Word;

use super::{Model, Step, msg, openings, ranking, recipe};
use crate::ui::penney::words::TappedWord;
use crate::ui::prelude::*;

/// Steps that share a picture share its elements, so that its coins can slide.
#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Attempt,
    Recipe,
    Search,
    Openings,
}

impl Picture {
    pub fn at(step: Step) -> Self {
        match step {
            Step::Try | Step::Rank => Self::Attempt,
            Step::Drop | Step::Front | Step::Compare => Self::Recipe,
            Step::Rule | Step::Counterexample | Step::Bend => Self::Recipe,
            Step::Search => Self::Search,
            Step::Lengths | Step::Openings => Self::Openings,
        }
    }

    pub fn legend(self) -> Text {
        match self {
            Self::Attempt => t!(msg::legend_attempt),
            Self::Recipe => t!(msg::legend_recipe),
            Self::Search => t!(msg::legend_bars),
            Self::Openings => t!(msg::legend_chart),
        }
    }
}

#[component]
pub fn Figure(
    model: Memo<Option<Model>>,
    script: Script<Step>,
    attempt_key: Param,
) -> impl IntoView {
    let picture = Memo::new(move |_| Picture::at(script.step()));
    let part = move |draw: fn(&Model, Step) -> Option<AnyView>| {
        move || draw(model.read().as_ref()?, script.step())
    };
    move || match picture.get() {
        Picture::Attempt => {
            let word = Memo::new(move |_| Some(model.read().as_ref()?.attempt.clone()));
            let set = move |word: Word| attempt_key.set(word);
            let columns =
                move || format!("--columns:{}", word.read().as_ref().map_or(1, Word::letters));
            view! {
                <div class="recipe" class:compact=move || script.step() == Step::Rank style=columns>
                    {part(recipe::opponent)}
                    <div class="recipe-row second">
                        <span class="recipe-label">{t!(msg::yours)}</span>
                        <TappedWord word set max_letters=Word::MAX_LETTERS />
                    </div>
                </div>
                {part(ranking::of_attempt)}
            }
            .into_any()
        }
        Picture::Recipe => part(recipe::figure).into_any(),
        Picture::Search => part(ranking::on_bent_coin).into_any(),
        Picture::Openings => {
            let plot = move || openings::plot(model.read().as_ref()?, script.step());
            view! { <Chart plot min_height=130.0 /> {part(openings::results)} }.into_any()
        }
    }
}
