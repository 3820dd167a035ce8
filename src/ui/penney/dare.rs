//! The two links of a dare: the one that a reader sends, and the score that comes back.

use suckerbet::input::Link;

use crate::lesson::penney::play::dare::invitation;
use crate::text::messages::penney::dare as msg;
use crate::ui::frame::{SendLink, absolute};
use crate::ui::prelude::*;

/// The match that a friend has played, with its score in words.
#[derive(Clone, Copy)]
pub struct Score(pub Callback<(), (Link, Text)>);

fn address_of(link: Link) -> String {
    absolute(&link.with("lang", Language::current().code()))
}

pub fn send_dare() -> AnyView {
    view! { <div class="dare"><SendLink url=move || address_of(invitation()) message=t!(msg::message) /></div> }.into_any()
}

pub fn send_score() -> AnyView {
    let Score(score) = expect_context();
    view! {
        <div class="dialog-body">
            <SendLink url=move || address_of(score.run(()).0) message=move || t!(msg::score_message, score = score.run(()).1) />
        </div>
    }
    .into_any()
}
