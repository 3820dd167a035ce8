//! `bridge/deal`: a trick and a finesse to play, then a deal in which the places fill up.

mod primer;
mod slam;
mod story;

use suckerbet::math::bridge::{Deal, Suit};

use super::places::counted_deal;
use super::suit_table::PlayedCards;
use crate::text::messages::bridge::deal as msg;
use crate::ui::prelude::*;
use story::Step;

pub fn scene() -> AnyView {
    let script = Script::released(story::steps, story::released);
    let played = PlayedCards::new();
    // Older links keep the answer about the club under a key of its own.
    let guess = Param::progress("guess", "");
    let guess = guess.or_else(guess.one_of(&[("", ""), ("yes", "yes"), ("no", "no")]), "");
    let story = script.told_by(move |step| {
        let guess = if script.answer_at(Step::Club).is_some() { "" } else { guess.get() };
        Some(story::tell(step, played, guess))
    });

    let figure = move || match script.step() {
        Step::Trick => primer::first_trick(Some(script)),
        Step::Sides => primer::first_trick(None),
        Step::Play => primer::to_play(played),
        Step::Finesse => primer::finesse(true),
        Step::Offside => primer::finesse(false),
        step => slam::view(step),
    };
    let sure = Suit::ALL.map(Deal::sure_tricks).map(|sure| sure.winners + sure.ruffs);
    let prose = t!(msg::prose, contract = Deal::CONTRACT, sure = sure.iter().sum::<usize>());
    view! {
        <Scene story class="bridge deal" prose legend=t!(msg::legend)
            carries=|| vec![("vacant", counted_deal().vacant().to_string())]>
            {figure}
        </Scene>
    }
    .into_any()
}
