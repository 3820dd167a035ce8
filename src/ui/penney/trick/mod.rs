//! The figure and the fields of `penney/trick`.

mod figure;
mod overlap;

use super::playback::{Animation, SECONDS_PER_TOSS};
use super::players::FoxToggle;
use super::words::{BiasField, WordField};
use crate::lesson::penney::trick::{Replies, Trick, WORDS};
use crate::lesson::penney::voice::Voice;
use crate::lesson::penney::words::read_coin;
use crate::text::messages::penney::trick as msg;
use crate::ui::prelude::*;
use figure::Figure;

pub fn scene() -> AnyView {
    let live = Live::<Trick>::open();
    let animation = Animation::new(
        move || Some(live.story()?.rematch.games.table.clone()),
        move || live.story().map(|story| story.rematch.games.asked).unwrap_or_default(),
        || SECONDS_PER_TOSS,
    );
    live.tell_by(move |story, step| story.card_at(step, &animation.standing()));
    let inputs = || {
        let voice = reading(|link| Voice::read(link, WORDS));
        let problem = reading(|link| {
            Replies::read(link).err().filter(|it| Err(it) != read_coin(link).as_ref())
        });
        view! {
            <WordField label=move || voice.get().name(0) player=0 param=WORDS.item(0) problem />
            <BiasField />
            <FoxToggle voice />
        }
    };
    view! {
        <Scene story=live class="trick" prose=t!(msg::prose) legend=t!(msg::legend) inputs busy=move || animation.is_running()>
            <Figure live animation />
        </Scene>
    }
    .into_any()
}
