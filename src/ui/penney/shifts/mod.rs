//! `penney/shifts`: Y slides under X, and the overlaps make the correlation.

mod diagram;
mod narration;

use suckerbet::math::penney::{Correlation, Word};

use super::words::{Pair, PairFields};
use crate::ui::messages::penney::shifts as msg;
use crate::ui::prelude::*;
use diagram::Diagram;

/// The two words and their diagram, at one step of the script.
#[derive(Clone, PartialEq)]
struct Slide {
    words: [Word; 2],
    correlation: Correlation,
    step: usize,
}

/// After one step for each digit come the polynomial and its value.
const CLOSING_STEPS: usize = 2;

impl Slide {
    fn letters(&self) -> usize {
        self.words[0].letters()
    }

    /// How many digits are known.
    fn known(&self) -> usize {
        self.step.min(self.letters())
    }

    /// Whether Y stands at a shift whose digit is still hidden.
    fn is_asking(&self) -> bool {
        self.step < self.letters()
    }

    fn shows_polynomial(&self) -> bool {
        self.step > self.letters()
    }

    fn shows_value(&self) -> bool {
        self.step == self.letters() + CLOSING_STEPS
    }
}

pub fn scene() -> AnyView {
    let pair = Pair::new("HTTHTT,TTHTTH");
    let script = Script::new(move || pair.words().map_or(0, |[x, _]| x.letters() + CLOSING_STEPS));
    let slide = Memo::new(move |_| {
        let words = pair.words()?;
        Some(Slide {
            correlation: Correlation::new(&words[0], &words[1]),
            words,
            step: script.step(),
        })
    });
    let tell =
        move |say: fn(&Slide) -> Text| move || slide.read().as_ref().map(say).unwrap_or_default();

    // The digit that the student predicted, and the slide that answered it.
    let guess = RwSignal::new(None::<(bool, Option<Slide>)>);
    let predict = move |digit: bool| {
        script.forward();
        guess.set(Some((digit, slide.get())));
    };
    let caption = move || {
        let guessed =
            guess.get().filter(|(_, answer)| *answer == slide.get()).map(|(digit, _)| digit);
        slide.read().as_ref().map(|slide| narration::caption(slide, guessed)).unwrap_or_default()
    };
    let is_asking = move || slide.read().as_ref().is_some_and(Slide::is_asking);
    let question =
        move || slide.read().as_ref().map_or_else(|| t!(msg::question_any), narration::question);
    let table = move || slide.read().as_ref().map(narration::table);

    view! {
        <Scene script lesson=t!(msg::lesson) question legend=t!(msg::legend) table>
            <Inputs>
                <PairFields pair labels=[t!(msg::x), t!(msg::y)] />
            </Inputs>
            <Stage class="shifts">
                <Show when=move || slide.read().is_some() fallback=Waiting>
                    <Diagram slide />
                    <div class="shift-results formula">
                        <p>{tell(narration::digits)}</p>
                        <p>{tell(narration::polynomial)}</p>
                        <p>{tell(narration::value)}</p>
                    </div>
                </Show>
            </Stage>
            <div class="shift-talk">
                <Caption text=caption />
                <div class="row" role="group" aria-label=t!(msg::guess) hidden=move || !is_asking()>
                    <span class="hint">{t!(msg::guess)}</span>
                    <Button label=Text::from("0") press=move || predict(false) />
                    <Button label=Text::from("1") press=move || predict(true) />
                </div>
            </div>
            <Controls>
                <Stepper script next=tell(narration::next_step) />
                <span class="spacer" />
                <Button label=t!(msg::swap) press=move || { pair.swap(); script.restart(); } />
            </Controls>
        </Scene>
    }
    .into_any()
}
