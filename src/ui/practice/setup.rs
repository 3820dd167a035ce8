//! The keys that choose a set of exercises, and their fields. The teacher's page shares them.

use suckerbet::math::practice::{Assignment, AssignmentError, Edition, Level, Set, Topic};

use crate::homework::exercise::{kind_name, level_name};
use crate::lesson::handover::without_settings;
use crate::text::messages::practice as msg;
use crate::ui::prelude::*;
use crate::ui::scenes::Entry;

type Topics = Vec<&'static dyn Topic>;

#[derive(Clone, Copy)]
pub struct Setup {
    edition: Key<Edition>,
    kinds: Key<Topics>,
    count: Key<u64>,
    level: Key<Level>,
    seed: Key<u64>,
    /// `None` while any key is bad.
    pub set: Memo<Option<Set>>,
}

struct Key<T: Send + Sync + 'static> {
    param: Param,
    reading: Reading<T>,
}

impl<T: Send + Sync> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Key<T> {}

impl<T: Clone + Send + Sync> Key<T> {
    fn new(key: &'static str, default: &'static str, read: impl Fn(Param) -> Reading<T>) -> Self {
        let param = Param::new(key, default);
        Self { param, reading: read(param) }
    }

    fn get(self) -> Option<T> {
        self.reading.get().ok()
    }

    fn problem(self) -> Option<Text> {
        self.reading.get().err()
    }
}

impl Setup {
    /// A link that names a set keeps its edition. One that named none moves to the latest as soon
    /// as a field is changed.
    pub fn new() -> Self {
        let unknown_edition = |_| t!(msg::unknown_edition, latest = Edition::LATEST.to_string());
        let edition = Key::new("edition", "1", |param| {
            param.read(move |text| text.parse().map_err(unknown_edition))
        });
        let kinds = Key::new("kinds", "all", |param| {
            param.read(move |text| read_kinds(text, edition.get().unwrap_or(Edition::LATEST)))
        });
        let most = Assignment::MAX_EXERCISES as u64;
        let count = Key::new("count", "10", |param| param.count(1..=most));
        let level =
            Key::new("level", "easy", |param| param.read(|text| text.parse().map_err(refusal)));
        let seed = Key::new("seed", "1", |param| param.count(0..=u64::MAX));
        let set = Memo::new(move |_| {
            let count = count.get()? as usize;
            Set::new(edition.get()?, &kinds.get()?, count, level.get()?, seed.get()?).ok()
        });
        let setup = Self { edition, kinds, count, level, seed, set };
        setup.renew_once_changed();
        setup
    }

    fn renew_once_changed(self) {
        let link = Visit::current().link();
        let is_named = move || Set::KEYS.iter().any(|key| link.read().get(key).is_some());
        Effect::new(move |was_named: Option<bool>| {
            let is_named = is_named();
            // Answers tie the reader to the edition that they were given in.
            if is_named && was_named == Some(false) && link.read_untracked().get("work").is_none() {
                self.edition.param.set(Edition::LATEST);
            }
            is_named || was_named == Some(true)
        });
    }

    /// Moves a link with no keys of its own to the latest edition at once.
    pub fn begin_new_set(self) {
        if without_settings(Visit::current().link().get_untracked()).pairs().next().is_none() {
            self.edition.param.set(Edition::LATEST);
        }
    }

    /// What is wrong with the first bad key.
    pub fn problem(self) -> Option<Text> {
        let named = |label: Text, problem: Option<Text>| {
            problem.map(|remark| t!(msg::about, field = &label, remark))
        };
        (self.edition.problem())
            .or_else(|| self.kinds.problem())
            .or_else(|| self.level.problem())
            .or_else(|| named(t!(msg::count), self.count.problem()))
            .or_else(|| named(t!(msg::seed), self.seed.problem()))
    }

    fn chosen(self) -> Topics {
        self.kinds.get().unwrap_or_default()
    }

    /// Turns these kinds on, or off if they all are on.
    fn toggle(self, kinds: &[&'static dyn Topic]) {
        let chosen = self.chosen();
        let turn_on = !kinds.iter().all(|kind| chosen.contains(kind));
        let mut next = Edition::LATEST.topics();
        next.retain(|kind| if kinds.contains(kind) { turn_on } else { chosen.contains(kind) });
        if next.iter().any(|kind| Some(kind.since()) > self.edition.get()) {
            self.edition.param.set(Edition::LATEST);
        }
        self.kinds.param.set_items(next.iter().map(|kind| kind.name()));
    }
}

fn read_kinds(text: &str, edition: Edition) -> Result<Topics, Text> {
    let kinds = edition.read_topics(text).map_err(refusal)?;
    if kinds.is_empty() { Err(t!(msg::no_kinds)) } else { Ok(kinds) }
}

fn refusal(error: AssignmentError) -> Text {
    match error {
        AssignmentError::UnknownKind(name) => t!(msg::unknown_kind, name),
        AssignmentError::UnknownLevel => t!(msg::unknown_level),
        AssignmentError::NoKinds | AssignmentError::Count => t!(msg::no_kinds),
    }
}

#[component]
pub fn SetupFields(
    setup: Setup,
    /// More fields for the last row.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Setup { edition, kinds, count, level, seed, set } = setup;
    let switch = move |class: &'static str, label: Text, kinds: &[&'static dyn Topic]| {
        let kinds = StoredValue::new(kinds.to_vec());
        let is_on = move || kinds.get_value().iter().all(|kind| setup.chosen().contains(kind));
        view! {
            <button type="button" class=class aria-pressed=move || is_on().to_string()
                on:click=move |_| setup.toggle(&kinds.get_value())>{label}</button>
        }
        .into_any()
    };
    let chapter = |kinds: &[&'static dyn Topic]| {
        let name = Entry::find(kinds[0].chapter()).map(|entry| entry.chapter.name());
        let whole = switch("whole-chapter", name.unwrap_or_default(), kinds);
        let each = kinds.chunks(1).map(|kind| switch("kind", kind_name(kind[0]), kind));
        let each = Vec::from_iter(each);
        view! { {whole} <div class="row">{each}</div> }.into_any()
    };
    let topics = Edition::LATEST.topics();
    let chapters = Vec::from_iter(topics.chunk_by(|a, b| a.chapter() == b.chapter()).map(chapter));
    let levels = Level::ALL.map(|level| (level.as_str(), level_name(level))).to_vec();
    let shortfall = move || {
        let dealt = set.read().as_ref()?.count();
        (count.get() != Some(dealt as u64)).then(|| t!(msg::only_once, dealt).classed("hint"))
    };
    let left_out = move || {
        let set = set.get().filter(|set| set.count() < set.topics().len())?;
        let paper = set.paper(1);
        let is_dealt = |kind| paper.problems().iter().any(|problem| problem.topic() == kind);
        let kinds = set.topics().iter().copied().filter(|&kind| !is_dealt(kind)).map(kind_name);
        Some(t!(msg::left_out, kinds = Text::join(kinds, ", ")).classed("hint"))
    };
    view! {
        <div class="set-fields">
            <div class="kinds" role="group" aria-label=t!(msg::kinds)>{chapters}</div>
            <Alert problem=move || edition.problem().or_else(|| kinds.problem()) />
            <div class="row">
                <Choice label=t!(msg::level) param=level.param options=levels problem=problem_of(level.reading) hide_label=true />
                <CountField label=t!(msg::count) param=count.param reading=count.reading />
                <CountField label=t!(msg::seed) param=seed.param reading=seed.reading />
                {children.map(|children| children())}
            </div>
            {shortfall}
            {left_out}
        </div>
    }
}
