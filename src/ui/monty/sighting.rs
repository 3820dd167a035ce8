//! The keys `pick` and `opened`: what the host was seen to do.

use suckerbet::math::monty::{Door, Doors, MontyError};

use super::doors::{Wall, list, number};
use crate::text::messages::monty::hosts as msg;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct Sighting {
    pub pick_key: Param,
    pub opened_key: Param,
    doors: Signal<usize>,
    pick: Reading<Door>,
    opened: Reading<Doors>,
}

impl Sighting {
    /// `key` declares the two keys, and so decides what a change clears.
    pub fn new(doors: Signal<usize>, key: fn(&'static str, &'static str) -> Param) -> Self {
        let pick_key = key("pick", "1");
        let opened_key = key("opened", "");
        let within = move |read: Result<Doors, MontyError>| match read {
            Ok(read) if Doors::first(doors.get()).contains(read) => Ok(read),
            Ok(_) | Err(MontyError::NoSuchDoor { .. }) => {
                Err(MontyError::NoSuchDoor { doors: doors.get() })
            }
            Err(error) => Err(error),
        };
        let pick = pick_key.read(move |text| {
            let pick = text.parse::<Door>();
            within(pick.clone().map(Doors::from))?;
            Ok(pick?)
        });
        let opened = opened_key.read(move |text| {
            if !text.trim().is_empty() {
                return Ok(within(text.parse())?);
            }
            let others = Doors::first(doors.get()).except(pick.get().unwrap_or(Door::FIRST));
            Ok(others.iter().skip(1).collect())
        });
        Self { pick_key, opened_key, doors, pick, opened }
    }

    pub fn pick(self) -> Door {
        self.pick.get().unwrap_or(Door::FIRST)
    }

    pub fn get(self) -> Option<(Door, Doors)> {
        self.pick.get().ok().zip(self.opened.get().ok())
    }

    pub fn problem(self) -> Option<Text> {
        self.pick.get().err().or(self.opened.get().err())
    }

    pub fn summary(self) -> Text {
        let sighting = self.get().filter(|_| self.pick_key.is_set() || self.opened_key.is_set());
        let words = |(pick, opened)| t!(msg::sighting, pick = number(pick), opened = list(opened));
        sighting.map(words).unwrap_or_default()
    }

    pub fn wall(self) -> Wall {
        let open = self.opened.get().unwrap_or_default();
        Wall { count: self.doors.get(), open, pick: Some(self.pick()), ..Wall::default() }
    }

    /// The open doors stay as they are, unless the new pick is one: then the two change places.
    pub fn move_pick(self, to: Door) {
        let from = self.pick();
        let Ok(before) = self.opened.get() else { return self.pick_key.set(to) };
        let after = if before.contains(to) { before.with(from).except(to) } else { before };
        self.pick_key.set(to);
        if self.opened.get() != Ok(after) {
            self.opened_key.set(after);
        }
    }
}

/// Buttons for three doors, and fields for more.
#[component]
pub fn SightingFields(
    sighting: Sighting,
    #[prop(into)] choose_pick: Callback<(Door,)>,
) -> impl IntoView {
    let Sighting { pick_key, opened_key, doors, pick, opened } = sighting;
    let fields = move || {
        view! {
            <Field label=t!(msg::pick) param=pick_key problem=problem_of(pick)
                read_as=move || pick.get().map(number).unwrap_or_default() />
            <Field label=t!(msg::opened) param=opened_key problem=problem_of(opened)
                read_as=move || opened.get().map(list).unwrap_or_default() />
        }
    };
    let picks = || Doors::first(3).iter();
    let moves = move || picks().map(Doors::from).chain([Doors::NONE]);
    view! {
        <Show when=move || doors.get() == 3 fallback=fields>
            <Segments label=t!(msg::pick) options=Vec::from_iter(picks().map(number))
                chosen=move || pick.get().ok().map(Door::index)
                choose=move |index: usize| picks().nth(index).into_iter().for_each(|door| choose_pick.run((door,))) />
            <Segments label=t!(msg::opened) options=Vec::from_iter(moves().map(list))
                chosen=move || moves().position(|doors| opened.get() == Ok(doors))
                choose=move |index: usize| moves().nth(index).into_iter().for_each(|doors| opened_key.set(doors)) />
            <Alert problem=move || sighting.problem() />
        </Show>
    }
}
