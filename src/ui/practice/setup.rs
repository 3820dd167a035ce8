//! The fields that choose a set of exercises. The teacher's page shares them.

use suckerbet::math::practice::{Edition, Level, Topic};

use crate::homework::exercise::{kind_name, level_name};
use crate::homework::setup::*;
use crate::lesson::handover::without_settings;
use crate::text::messages::practice as msg;
use crate::ui::prelude::*;
use crate::ui::scenes::Entry;

/// A link that named no set moves to the latest edition as soon as a field is changed.
pub fn renew_once_changed() {
    let visit = Visit::current();
    Effect::new(move |was_named: Option<bool>| {
        let link = visit.link().get();
        let is_named = names_set(&link);
        // Answers tie the reader to the edition that they were given in.
        if is_named && was_named == Some(false) && link.get("work").is_none() {
            visit.run(use_latest_edition());
        }
        is_named || was_named == Some(true)
    });
}

/// Moves a link with no keys of its own to the latest edition at once.
pub fn begin_new_set() {
    let visit = Visit::current();
    if without_settings(visit.link().get_untracked()).pairs().next().is_none() {
        visit.run(use_latest_edition());
    }
}

#[component]
pub fn SetupFields() -> impl IntoView {
    let visit = Visit::current();
    let set = reading(|link| read_set(link).ok());
    let chosen = reading(|link| read_kinds(link).unwrap_or_default());
    let count = reading(read_count);
    let switch = move |class: &'static str, label: Text, kinds: &[&'static dyn Topic]| {
        let kinds = StoredValue::new(kinds.to_vec());
        let is_on = move || kinds.get_value().iter().all(|kind| chosen.read().contains(kind));
        view! {
            <button type="button" class=class aria-pressed=move || is_on().to_string()
                on:click=move |_| visit.run_on(|link| toggle(link, &kinds.get_value()))>{label}</button>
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
        (count.get() != Ok(dealt as u64)).then(|| t!(msg::only_once, dealt).classed("hint"))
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
            <Alert problem=reading(|link| read_edition(link).and_then(|_| read_kinds(link)).err()) />
            <div class="row">
                <Choice label=t!(msg::level) param=LEVEL options=levels problem=reading(|link| read_level(link).err()) hide_label=true />
                <CountField label=t!(msg::count) param=COUNT reading=count />
                <CountField label=t!(msg::seed) param=SET_NUMBER reading=reading(read_set_number) />
            </div>
            {shortfall}
            {left_out}
        </div>
    }
}
