//! The fields for what the host was seen to do.

use suckerbet::math::monty::{Door, Doors};

use crate::lesson::monty::doors::{list, number};
use crate::lesson::monty::sighting::SightingKeys;
use crate::text::messages::monty::hosts as msg;
use crate::ui::prelude::*;

/// Buttons for three doors, and fields for more.
#[component]
pub fn SightingFields(keys: SightingKeys, choose_pick: fn(&Reader, Door) -> Act) -> impl IntoView {
    let visit = Visit::current();
    let doors = reading(keys.doors);
    let pick = reading(move |link| keys.read_pick(link));
    let opened = reading(move |link| keys.read_opened(link));
    let fields = move || {
        view! {
            <Field label=t!(msg::pick) param=keys.pick problem=problem_of(pick)
                read_as=move || pick.get().map(number).unwrap_or_default() />
            <Field label=t!(msg::opened) param=keys.opened problem=problem_of(opened)
                read_as=move || opened.get().map(list).unwrap_or_default() />
        }
    };
    let picks = || Doors::first(3).iter();
    let moves = move || picks().map(Doors::from).chain([Doors::NONE]);
    let set_pick = move |door| visit.run_on(|link| choose_pick(link, door));
    let set_opened = move |doors: Doors| visit.run(Act::new().set(keys.opened, doors));
    view! {
        <Show when=move || doors.get() == 3 fallback=fields>
            <Segments label=t!(msg::pick) options=Vec::from_iter(picks().map(number))
                chosen=move || pick.get().ok().map(Door::index)
                choose=move |index: usize| picks().nth(index).into_iter().for_each(set_pick) />
            <Segments label=t!(msg::opened) options=Vec::from_iter(moves().map(list))
                chosen=move || moves().position(|doors| opened.get() == Ok(doors))
                choose=move |index: usize| moves().nth(index).into_iter().for_each(set_opened) />
            <Alert problem=move || pick.get().err().or(opened.get().err()) />
        </Show>
    }
}
