//! The front page's search field, and what it finds. The link's key `find` holds what is typed.

use suckerbet::input::Link;

use crate::lesson::search::{Found, Index};
use crate::text::messages::contents as msg;
use crate::ui::prelude::*;

const FIND: &str = "find";
const MAX_CHARACTERS: usize = 300;

pub fn typed(address: Address) -> String {
    address.link().read().get(FIND).unwrap_or_default().chars().take(MAX_CHARACTERS).collect()
}

#[component]
pub fn SearchField() -> impl IntoView {
    let address = Address::of_page();
    let edit = move |event| {
        address.set(FIND, Some(event_target_value(&event)).filter(|it| !it.is_empty()))
    };
    // Each arrival builds the field afresh, and after that only typing changes the key.
    let first = untrack(|| typed(address));
    view! {
        <div class="search" role="search">
            <input type="search" autocomplete="off" autocapitalize="off" maxlength=MAX_CHARACTERS
                aria-label=t!(msg::search) placeholder=t!(msg::search_hint) value=first on:input=edit />
        </div>
    }
}

#[component]
pub fn Results() -> impl IntoView {
    let address = Address::of_page();
    let index = Memo::new_with_compare(|_| Index::new(Language::current()), |_, _| true);
    let found = Memo::new(move |_| {
        let typed = typed(address);
        (!typed.trim().is_empty()).then(|| index.read().find(&typed))
    });
    let count = move || found.read().as_ref().map(Vec::len);
    let status = move || {
        count().map(|count| if count == 0 { t!(msg::nothing_found) } else { t!(msg::found, count) })
    };
    let item = move |Found { title, topic, link }| {
        view! { <li><a data-role="found" href=move || address.href(link.clone())>{title}</a><small>{topic}</small></li> }
    };
    view! {
        <div class="found" class:unseen=move || count().is_none()>
            <p class="hint" role="status">{status}</p>
            {move || found.get().map(|found| view! { <ul>{found.into_iter().map(item).collect_view()}</ul> })}
            <Show when=move || count() == Some(0)>
                <SceneLink to=Link::to("lab") label=t!(msg::open_lab) class="button primary" />
            </Show>
        </div>
    }
}
