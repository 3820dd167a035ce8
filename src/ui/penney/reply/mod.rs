//! The figure and the fields of `penney/reply`.

mod figure;
mod ranking;
mod recipe;

use super::words::{BiasField, WordField};
use crate::lesson::penney::reply::inputs::{ATTEMPT, WORD, read_attempt, read_opening};
use crate::lesson::penney::reply::{Replies, openings};
use crate::text::messages::penney::reply as msg;
use crate::ui::jobs::Jobs;
use crate::ui::prelude::*;
use figure::{Figure, Picture};

pub fn scene() -> AnyView {
    let live = Live::<Replies>::open();
    let legend = move || live.step().map(|step| Picture::at(step).legend()).unwrap_or_default();
    let inputs = || {
        let attempt_problem = reading(|link| read_attempt(link, &read_opening(link).ok()?).err());
        view! {
            <WordField label=t!(msg::first) player=0 param=WORD problem=reading(|link| read_opening(link).err()) />
            <WordField label=t!(msg::yours) player=1 param=ATTEMPT problem=attempt_problem />
            <BiasField />
        }
    };
    let table = move || live.at().and_then(|(story, step)| openings::table(&story, step));
    view! {
        <Scene story=live class="reply" prose=t!(msg::prose) legend inputs table>
            <div class="outcome"><Figure live /></div>
            <Jobs />
        </Scene>
    }
    .into_any()
}
