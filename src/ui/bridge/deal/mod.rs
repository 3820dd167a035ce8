//! `bridge/deal`: a trick and a finesse to play, then the slam in which the places fill up.

mod narration;
mod table;

use suckerbet::math::bridge::{Combination, Deal, Goal, Holding, Play, Rank};

use super::suit_table::{Hand, PlayedCards};
use crate::lesson::messages::bridge::deal as msg;
use crate::ui::prelude::*;

/// What a step of the script shows.
#[derive(Clone, Copy, PartialEq)]
enum Slide {
    /// Ace and queen opposite two small cards: before the lead, before the third card, the finesse
    /// winning, and the finesse losing.
    Primer(usize),
    /// The slam before play, and whether its sure tricks are counted yet.
    Hands { counted: bool },
    /// After this many tricks.
    Trick(usize),
    /// Why the club does not count.
    Verdict,
}

const PRIMER_STEPS: usize = 4;
const LAST_STEP: usize = PRIMER_STEPS + 2 + Deal::TRICKS;

impl Slide {
    fn at(step: usize) -> Self {
        match step.checked_sub(PRIMER_STEPS) {
            None => Self::Primer(step),
            Some(0) => Self::Hands { counted: false },
            Some(1) => Self::Hands { counted: true },
            Some(_) if step == LAST_STEP => Self::Verdict,
            Some(later) => Self::Trick(later - 1),
        }
    }
}

fn primer(step: usize, played: PlayedCards) -> Option<Hand> {
    let cards = |text: &str| text.parse::<Holding>().ok();
    let suit = Combination::new(cards("AQ")?, cards("32")?).ok()?;
    let west = cards(if step + 1 < PRIMER_STEPS { "K864" } else { "9864" })?;
    let finesse = [suit.south().ranks().next_back()?, Rank::QUEEN];
    let start = Play::new(suit, Goal { tricks: 2, losers: None });
    Some(played.replay(start, west, step.to_string(), &finesse[..step.min(2)]))
}

pub fn scene() -> AnyView {
    let script = Script::new(|| LAST_STEP);
    let slide = move || Slide::at(script.step());
    let played = PlayedCards::new();
    let hand = Memo::new(move |_| match slide() {
        Slide::Primer(step) => primer(step, played),
        _ => None,
    });
    let guess = Param::progress("guess", "");
    let guessed =
        guess.or_else(guess.one_of(&[("", None), ("yes", Some(true)), ("no", Some(false))]), None);
    let predict = move |answer: &str| {
        guess.set(answer);
        script.forward();
    };
    let figure = move || match hand.get() {
        Some(hand) => hand.view(played, hand.play.cards().len() >= 4),
        None => table::view(slide()),
    };
    let caption = move || match hand.get() {
        Some(hand) => narration::primer(&hand),
        None => narration::caption(slide(), guessed.get()),
    };
    view! {
        <Scene script lesson=t!(msg::lesson) question=move || narration::question(slide())
            legend=move || narration::legend(slide())>
            <Stage class="bridge deal">{figure}</Stage>
            <div class="bridge-talk">
                <Caption text=caption />
                <div class="row" hidden=move || slide() != Slide::Trick(Deal::TRICKS)>
                    <Button label=t!(msg::yes) press=move || predict("yes") />
                    <Button label=t!(msg::no) press=move || predict("no") />
                </div>
            </div>
            <Controls>
                <Stepper script next=move || narration::next_step(slide()) seconds=5.0 />
            </Controls>
        </Scene>
    }
    .into_any()
}
