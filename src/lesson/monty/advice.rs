//! Stay, switch or either: as a question, and as an answer.

use suckerbet::math::monty::Advice;

use crate::lesson::prelude::*;
use crate::text::messages::monty::rounds as msg;

/// `reply` speaks to someone who wrongly chose that advice.
pub fn ask(truth: Advice, reply: impl Fn(Advice) -> Text) -> Ask {
    let choices = [
        (Advice::Stay, t!(msg::stay)),
        (Advice::Either, t!(msg::either)),
        (Advice::Switch, t!(msg::switch)),
    ];
    Ask::choices(
        choices.map(|(advice, label)| {
            Answer::new(advice, label, advice == truth).if_wrong(reply(advice))
        }),
    )
}

pub fn sentence(advice: Advice) -> Text {
    match advice {
        Advice::Stay => t!(msg::advise_stay),
        Advice::Switch => t!(msg::advise_switch),
        Advice::Either => t!(msg::advise_either),
    }
}
