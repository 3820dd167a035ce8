//! The figures of `bridge/deal`.

mod primer;
mod slam;

use suckerbet::math::bridge::{Deal, Suit};

use super::suit_table::{Picking, suit_table};
use crate::lesson::bridge::deal::{DealStory, Step, finesse};
use crate::text::messages::bridge::deal as msg;
use crate::ui::prelude::*;

pub fn scene() -> AnyView {
    let live = Live::<DealStory>::open();
    let figure = move || {
        let (story, step) = live.at()?;
        Some(match step {
            Step::Trick | Step::Sides => primer::first_trick(step == Step::Trick),
            Step::Play => suit_table(&story.hand, Picking::Asked),
            Step::Finesse | Step::Offside => {
                suit_table(&finesse(step == Step::Finesse), Picking::No)
            }
            step => slam::view(step),
        })
    };
    let sure = Suit::ALL.map(Deal::sure_tricks).map(|sure| sure.winners + sure.ruffs);
    let prose = t!(msg::prose, contract = Deal::CONTRACT, sure = sure.iter().sum::<usize>());
    view! { <Scene story=live class="bridge deal" prose legend=t!(msg::legend)>{figure}</Scene> }
        .into_any()
}
