//! Questions to start from.

use super::editor::GuessSwitch;
use super::msg;
use crate::lesson::lab::examples::{Example, Group};
use crate::ui::prelude::*;

fn item(example: &'static Example, opened: impl Fn() + 'static) -> AnyView {
    let visit = Visit::current();
    let open = move |_| {
        visit.run(example.act(untrack(Language::current)));
        opened();
    };
    view! { <li><button type="button" on:click=open>{(example.title)()}</button></li> }.into_any()
}

/// The first of each group, where there is room beside the figure.
#[component]
pub fn Starters() -> impl IntoView {
    let firsts = Group::ALL.into_iter().skip(1).filter_map(|group| group.examples().next());
    view! {
        <section class="lab-examples starters">
            <h2>{t!(msg::start_from)}</h2>
            <ul>{firsts.map(|example| item(example, || {})).collect_view()}</ul>
        </section>
    }
}

#[component]
pub fn AllExamples() -> impl IntoView {
    let open = RwSignal::new(false);
    let group = move |group: Group| {
        view! {
            <section class="lab-examples">
                <h3>{group.name()}</h3>
                <ul>{group.examples().map(|example| item(example, move || _ = open.try_set(false))).collect_view()}</ul>
            </section>
        }
        .into_any()
    };
    view! {
        <button type="button" class="text-button" aria-haspopup="dialog" on:click=move |_| open.set(true)>{t!(msg::examples)}</button>
        <Dialog title=t!(msg::examples) open>
            <div class="dialog-body">
                <GuessSwitch />
                <div class="lab-groups">{Vec::from(Group::ALL.map(group))}</div>
            </div>
        </Dialog>
    }
}
