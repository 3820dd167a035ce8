use crate::lesson::bridge::tabs::Tabs;
use crate::text::messages::bridge::cards as msg;
use crate::ui::prelude::*;

/// The buttons that pick the figure. `labels` are in the order of the names.
pub fn tabs<V>(names: &'static [(&'static str, V)], labels: Vec<Text>) -> AnyView
where
    V: Copy + PartialEq + Send + Sync,
{
    let visit = Visit::current();
    let chosen = reading(move |link| Tabs::read(link, names).place());
    let choose = move |place: usize| visit.run_on(|link| Tabs::read(link, names).choose(place));
    view! { <Segments label=t!(msg::view) options=labels chosen choose hide_label=true /> }
        .into_any()
}
