//! The deeper part: a team stakes 1 a toss, so its purses also count the tosses.

use super::{BIAS, Proof, Shown, Step, WORDS, msg};
use crate::lesson::prelude::*;

pub(super) fn card(proof: &Proof, step: Step, shown: &Shown) -> StepCard {
    let [a, b] = proof.labels();
    let [first, second] = [0, 1].map(|word| proof.casino.wait(word));
    match step {
        Step::Alone if shown.is_over => proof
            .tell(t!(msg::alone, a, length = shown.length, held = first))
            .aside(t!(msg::another_game), proof.another_game()),
        Step::Alone if shown.standing.is_running => {
            proof.tell(t!(msg::playing)).acting(t!(msg::hurry), Act::new().errand(Errand::Hurry))
        }
        Step::Alone => proof.tell(t!(msg::too_long, a)),
        Step::Repaid => {
            let mistakes = vec![(proof.jackpot().clone(), t!(msg::count_all_purses))];
            proof.tell(t!(msg::repaid, a)).asking(Ask::number(first.clone(), mistakes))
        }
        Step::Waits => {
            let card = proof.tell(t!(msg::waits, a, b, first, second));
            let surprise = Act::new().clear(WORDS.within_step()).clear(BIAS).undoable();
            match proof.casino.slow_winner() {
                Some(_) => card,
                None => card.aside(t!(msg::offer_slow_winner), surprise),
            }
        }
        _ => proof.tell(t!(msg::length, a)),
    }
}
