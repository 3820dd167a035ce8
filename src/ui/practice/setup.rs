//! The keys that choose a set of exercises, and their fields. The teacher's page shares them.

use suckerbet::math::practice::{Assignment, AssignmentError, Kind, Level};

use super::wording::{kind_name, level_name};
use crate::lesson::messages::practice as msg;
use crate::ui::prelude::*;
use crate::ui::scenes::Entry;

const MAX_EXERCISES: u64 = Assignment::MAX_EXERCISES as u64;

#[derive(Clone, Copy)]
pub struct Setup {
    kinds: (Param, Reading<Vec<Kind>>),
    count: (Param, Reading<u64>),
    level: (Param, Reading<Level>),
    seed: (Param, Reading<u64>),
    /// `None` while any key is bad.
    pub assignment: Memo<Option<Assignment>>,
}

impl Setup {
    pub fn new() -> Self {
        let keys = [("kinds", "all"), ("count", "10"), ("level", "easy"), ("seed", "1")];
        let [kinds, count, level, seed] = keys.map(|(key, default)| Param::new(key, default));
        let kinds =
            (kinds, kinds.read(|text| Kind::read_list(text).and_then(some).map_err(problem)));
        let count = (count, count.count(1..=MAX_EXERCISES));
        let level = (level, level.read(|text| text.parse().map_err(problem)));
        let seed = (seed, seed.count(0..=u64::MAX));
        let assignment = Memo::new(move |_| {
            let (kinds, count) = (kinds.1.get().ok()?, count.1.get().ok()? as usize);
            Assignment::new(&kinds, count, level.1.get().ok()?, seed.1.get().ok()?).ok()
        });
        Self { kinds, count, level, seed, assignment }
    }

    fn chosen(self) -> Vec<Kind> {
        self.kinds.1.get().unwrap_or_default()
    }

    /// Turns these kinds on, or off if they all are on.
    fn toggle(self, kinds: &[Kind]) {
        let chosen = self.chosen();
        let turn_on = !kinds.iter().all(|kind| chosen.contains(kind));
        let is_on =
            |kind: &Kind| if kinds.contains(kind) { turn_on } else { chosen.contains(kind) };
        self.kinds.0.set_items(Kind::ALL.into_iter().filter(is_on).map(Kind::as_str));
    }
}

fn some(kinds: Vec<Kind>) -> Result<Vec<Kind>, AssignmentError> {
    if kinds.is_empty() { Err(AssignmentError::NoKinds) } else { Ok(kinds) }
}

fn problem(error: AssignmentError) -> Text {
    match error {
        AssignmentError::UnknownKind(name) => t!(msg::unknown_kind, name),
        AssignmentError::UnknownLevel => t!(msg::unknown_level),
        AssignmentError::NoKinds | AssignmentError::Count => t!(msg::no_kinds),
    }
}

/// "Easy · set 1 · variant 7", so that a paper can be matched with its key.
pub fn describe(assignment: &Assignment, variant: u64) -> Text {
    let (level, seed) = (level_name(assignment.level()), assignment.seed().to_string());
    t!(msg::which_set, level, seed, variant)
}

#[component]
pub fn SetupFields(
    setup: Setup,
    /// More fields for the last row.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Setup { kinds, count, level, seed, assignment } = setup;
    let switch = move |class: &'static str, label: Text, kinds: &'static [Kind]| {
        let is_on = move || kinds.iter().all(|kind| setup.chosen().contains(kind)).to_string();
        view! { <button type="button" class=class aria-pressed=is_on on:click=move |_| setup.toggle(kinds)>{label}</button> }
    };
    let chapter = |kinds: &'static [Kind]| {
        let name = Entry::find(kinds[0].chapter()).map(|entry| entry.chapter.name());
        let each = kinds.chunks(1).map(|kind| switch("kind", kind_name(kind[0]), kind));
        view! {
            {switch("chapter", name.unwrap_or_default(), kinds)}
            <div class="row">{each.collect_view()}</div>
        }
    };
    let chapters = Kind::ALL.chunk_by(|a, b| a.chapter() == b.chapter());
    let levels = Level::ALL.map(|level| (level.as_str(), level_name(level))).to_vec();
    let shortfall = move || {
        let dealt = assignment.read().as_ref()?.count();
        (count.1.get() != Ok(dealt as u64)).then(|| t!(msg::only_once, dealt).classed("hint"))
    };
    view! {
        <div class="set-fields">
            <div class="kinds" role="group" aria-label=t!(msg::kinds)>{chapters.map(chapter).collect_view()}</div>
            <Alert problem=problem_of(kinds.1) />
            <div class="row">
                <Choice label=t!(msg::level) param=level.0 options=levels problem=problem_of(level.1) hide_label=true />
                <CountField label=t!(msg::count) param=count.0 reading=count.1 />
                <CountField label=t!(msg::seed) param=seed.0 reading=seed.1 />
                {children.map(|children| children())}
            </div>
            {shortfall}
        </div>
    }
}
