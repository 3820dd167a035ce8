//! The teacher's button that saves a set as a package.

use leptos::task::spawn_local;
use suckerbet::math::practice::Set;

use super::packing::pack;
use crate::homework::exercise::level_name;
use crate::text::messages::{scorm as msg, shell};
use crate::ui::browser::download_blob;
use crate::ui::prelude::*;

#[component]
pub fn ScormButton(
    /// `None` while the set's fields are bad.
    #[prop(into)]
    set: Signal<Option<Set>>,
) -> impl IntoView {
    let is_packing = RwSignal::new(false);
    let problem = RwSignal::new(None);
    let press = move || {
        let Some(set) = set.get_untracked() else { return };
        let language = untrack(Language::current);
        let level = level_name(set.level());
        let title = t!(msg::title, brand = t!(shell::brand), level, seed = set.seed().to_string());
        is_packing.set(true);
        problem.set(None);
        spawn_local(async move {
            let name = format!("suckerbet-{}-{}-scorm.zip", set.level().as_str(), set.seed());
            let packed = pack(&set, &title.plain_in(language), language).await;
            let saved = packed.and_then(|zip| download_blob(&name, &zip));
            problem.try_set(saved.err().map(|_| t!(msg::not_packed)));
            is_packing.try_set(false);
        });
    };
    let label = move || if is_packing.get() { t!(msg::packing) } else { t!(msg::save) };
    view! {
        <Button label press disabled=move || is_packing.get() || set.read().is_none() />
        <Alert problem />
    }
}
