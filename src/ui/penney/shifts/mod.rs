//! `penney/shifts`: one word slides under the other, and the overlaps measure a head start.

mod diagram;
mod export;
mod story;
mod working;

use suckerbet::math::penney::{Correlation, Word};

use super::words::{Pair, PairFields};
use crate::text::messages::penney::{shifts as msg, words};
use crate::ui::prelude::*;
use diagram::Diagram;
use story::Step;

/// What the figure shows at one step.
#[derive(Clone, PartialEq)]
struct Figure {
    /// Whose word is on top. It is the second player's only while the words are swapped.
    top: usize,
    above: Word,
    below: Word,
    correlation: Correlation,
    /// The shift at which the lower word stands, until it has been through them all.
    at: Option<usize>,
    /// How many digits are known.
    known: usize,
    shows_worth: bool,
    shows_total: bool,
}

impl Figure {
    fn new(words: &[Word; 2], step: Step) -> Self {
        let top = usize::from(matches!(step, Step::Swap | Step::Swapped));
        let above = words[top].clone();
        let below = words[1 - top].clone();
        let (at, known) = match step {
            Step::Idea | Step::Swap => (Some(0), 0),
            Step::Guess(shift) => (Some(shift), shift),
            Step::Digit(shift) => (Some(shift), shift + 1),
            Step::Worth | Step::Total | Step::Swapped | Step::Compare => (None, above.letters()),
        };
        Self {
            correlation: Correlation::new(&above, &below),
            shows_worth: at.is_none(),
            shows_total: at.is_none() && step != Step::Worth,
            top,
            above,
            below,
            at,
            known,
        }
    }

    fn letters(&self) -> usize {
        self.above.letters()
    }
}

pub fn scene() -> AnyView {
    let pair = Pair::new("HTTHTT,TTHTTH");
    let script = Script::released(
        move || story::steps(pair.words()),
        move |number| story::released(pair.words(), number),
    );
    let story = script.told_by(move |step| Some(story::tell(&pair.words()?, step)));
    let figure = Memo::new(move |_| Some(Figure::new(&pair.words()?, script.step())));
    let results = move || match (script.step(), pair.words()) {
        (Step::Compare, Some(words)) => Some(working::comparison(&words)),
        _ => figure.read().as_ref().map(working::line),
    };
    let prose = move || {
        let polynomial =
            figure.get().filter(|it| it.shows_total).map(|it| working::polynomial(&it));
        let names = polynomial.map(|polynomial| t!(msg::prose_names, polynomial));
        Text::paragraphs([t!(msg::prose), names.unwrap_or_default()])
    };
    let inputs = move || {
        view! {
            <PairFields words=pair.param.key labels=["X".into(), "Y".into()] />
            <Button label=t!(words::swap) press=move || pair.swap() />
        }
    };
    view! {
        <Scene story class="shifts" prose legend=t!(msg::legend) inputs summary=move || pair.summary()
            problem=move || pair.problem() table=move || figure.read().as_ref().map(export::table)
            diagram=move || figure.read().as_ref().map(export::diagram) carries=move || story::carried(pair)>
            <Diagram figure />
            <div class="shift-results">{results}</div>
        </Scene>
    }
    .into_any()
}
