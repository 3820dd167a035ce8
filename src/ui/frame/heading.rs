use leptos::html::H1;
use leptos::prelude::*;

use crate::text::messages::shell as msg;
use crate::text::{Text, t};
use crate::ui::state::{Address, Mode};

/// The page's heading, which also names its tab and, after a move to another scene, takes the focus.
#[component]
pub fn Heading(title: Text) -> impl IntoView {
    let address = Address::of_page();
    let heading = NodeRef::<H1>::new();
    let tab_title = Text::join([title.clone(), t!(msg::brand)], " · ");
    Effect::new(move || document().set_title(&tab_title.plain()));
    Effect::new(move || {
        let has_moved =
            address.arrivals().get_untracked() > 1 && untrack(|| address.mode()) != Mode::Embed;
        if let Some(heading) = heading.get().filter(|_| has_moved) {
            _ = heading.focus();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    view! { <h1 tabindex="-1" node_ref=heading inner_html=move || title.markup() /> }
}
