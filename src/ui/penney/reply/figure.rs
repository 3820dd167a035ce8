//! Which picture goes with each step.

use std::sync::Arc;

use suckerbet::math::penney::Word;

use super::{msg, ranking, recipe};
use crate::lesson::penney::reply::inputs::ATTEMPT;
use crate::lesson::penney::reply::{Replies, Step, openings};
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
pub fn Figure(live: Live<Replies>) -> impl IntoView {
    let picture = live.select(|_, step| Some(Picture::at(step)));
    let searched = latest_searched(live);
    // A tapped coin starts a search, and the card should not blink while it runs.
    live.tell_by(move |story, step| match searched.get() {
        Some((before, Step::Rank)) if step == Step::Rank => before.card(step),
        _ => story.card(step),
    });
    let part = move |draw: fn(&Replies, Step) -> Option<AnyView>| {
        move || searched.get().and_then(|(story, step)| draw(&story, step))
    };
    move || match picture.get() {
        None => ().into_any(),
        Some(Picture::Attempt) => {
            let word = live.select(|story, _| Some(story.attempt.clone()));
            let set = move |word: Word| live.run(Act::new().set(ATTEMPT, word));
            let columns =
                move || format!("--columns:{}", word.read().as_ref().map_or(1, Word::letters));
            view! {
                <div class="recipe" class:compact=move || live.step() == Some(Step::Rank) style=columns>
                    {move || live.story().map(|story| recipe::opponent(&story))}
                    <div class="recipe-row second">
                        <span class="recipe-label">{t!(msg::yours)}</span>
                        <TappedWord word set max_letters=Word::MAX_LETTERS />
                    </div>
                </div>
                {part(ranking::of_attempt)}
            }
            .into_any()
        }
        Some(Picture::Recipe) => {
            (move || live.at().map(|(story, step)| recipe::figure(&story, step))).into_any()
        }
        Some(Picture::Search) => part(ranking::on_bent_coin).into_any(),
        Some(Picture::Openings) => {
            let plot =
                move || searched.get().and_then(|(story, step)| openings::plot(&story, step));
            view! { <Chart plot min_height=130.0 /> {part(results)} }.into_any()
        }
    }
}

/// The story whose searches for this step finished last, to keep on screen while others run.
fn latest_searched(live: Live<Replies>) -> Memo<Option<(Arc<Replies>, Step)>> {
    let follow = move |last: Option<&Option<(Arc<Replies>, Step)>>| {
        let (story, step) = live.at()?;
        match story.awaits(step).is_empty() {
            true => Some((story, step)),
            false => last?.clone().filter(|(_, before)| *before == step),
        }
    };
    Memo::new_with_compare(follow, |_, _| true)
}

fn results(story: &Replies, step: Step) -> Option<AnyView> {
    let words = openings::results(story, step)?.markup();
    Some(view! { <div class="reply-results" inner_html=words /> }.into_any())
}
