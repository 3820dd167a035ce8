//! The ways to hand a set out: a link, a frame for a course page, and files for a course system.

use suckerbet::math::practice;

use super::class::{Class, SetFields, VariantsField, student_link};
use super::handout::presented;
use super::sections::Notes;
use super::site::{Site, SiteField};
use crate::homework::quiz::{MAX_BYTES, Quiz};
use crate::text::messages::{share, teach as msg};
use crate::ui::browser::download;
use crate::ui::frame::QrCode;
use crate::ui::practice::scorm::ScormButton;
use crate::ui::prelude::*;

#[component]
pub fn Homework(class: Class, site: Site) -> impl IntoView {
    let waiting = || view! { <p class="hint">{t!(msg::waiting_for_set)}</p> };
    view! {
        <div class="spread">
            <div class="column"><SetFields class /></div>
            <div class="panel">
                <Show when=move || class.set().is_some() fallback=waiting><Links class site /></Show>
            </div>
            <div class="column"><CourseSystem class /></div>
        </div>
    }
}

#[component]
fn Links(class: Class, site: Site) -> impl IntoView {
    let address = Address::of_page();
    let link = move || class.set().as_ref().map(student_link).unwrap_or_default();
    let url = Signal::derive(move || site.url(link()));
    let show = move || {
        if let Some(set) = untrack(|| class.set()) {
            address
                .go(presented(address, set.link().with("variant", practice::Set::CLASS_VARIANT)));
        }
    };
    view! {
        <SiteField site />
        <CopyButton label=t!(msg::student_link) text=url rows=1 />
        <CopyButton label=t!(share::snippet) text=move || site.frame(link(), &t!(msg::homework)) rows=1 />
        <div class="row">
            <Button label=t!(msg::try_it) press=move || address.go(untrack(link)) />
            <Button label=t!(msg::show_in_class) press=show />
        </div>
        <Show when=move || site.is_online()><QrCode url /></Show>
    }
}

#[component]
fn CourseSystem(class: Class) -> impl IntoView {
    let problem = RwSignal::new(None);
    let disabled = Signal::derive(move || class.set().is_none() || class.variants().is_none());
    let save = move |name: &str, media_type: &str, write: fn(&Quiz) -> String| {
        let (Some(set), Some(variants)) = (class.set(), class.variants()) else { return };
        let file = Quiz::new(&set, variants, Language::current()).fitted(write);
        let too_large = (file.len() > MAX_BYTES).then(|| {
            t!(msg::quiz_too_large, variants = variants as usize * MAX_BYTES / file.len())
        });
        problem.set(
            download(name, media_type, &file).map_or(Some(t!(share::not_saved)), |()| too_large),
        );
    };
    let xml = move || save("suckerbet-homework.xml", "application/xml", Quiz::to_moodle_xml);
    let gift =
        move || save("suckerbet-homework.gift.txt", "text/plain;charset=utf-8", Quiz::to_gift);
    view! {
        <section class="way-out">
            <h2>{t!(msg::gradebook)}</h2>
            <Notes notes=t!(msg::about_scorm) />
            <div class="row"><ScormButton set=Signal::derive(move || class.set()) /></div>
            <details><summary>{t!(msg::importing_scorm)}</summary><Notes notes=t!(msg::how_to_import_scorm) /></details>
        </section>
        <section class="way-out">
            <h2>{t!(msg::quiz)}</h2>
            <Notes notes=t!(msg::about_quiz) />
            <VariantsField class />
            <div class="row">
                <Button label=t!(msg::moodle_xml) press=xml disabled />
                <Button label=t!(msg::gift) press=gift disabled />
            </div>
            <Alert problem />
            <details><summary>{t!(msg::importing_xml)}</summary><Notes notes=t!(msg::how_to_import_xml) /></details>
            <details><summary>{t!(msg::importing_gift)}</summary><Notes notes=t!(msg::how_to_import_gift) /></details>
        </section>
    }
}
