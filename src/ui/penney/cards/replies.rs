//! The card of best replies, to print.

use suckerbet::math::penney::{CardReply, Deck, ReplyCard};

use super::colours::name;
use super::msg;
use crate::ui::jobs::Latest;
use crate::ui::prelude::*;

pub fn view(replies: Latest<ReplyCard>, deck: Deck) -> AnyView {
    let row = |row: &CardReply| {
        view! {
            <li>
                <span>{name(&row.word, 0)} " → " {name(&row.replies[0], 1)}</span>
                <span class="hint">{percent(&row.split.wins[1])}</span>
            </li>
        }
    };
    let rows = move || replies.get().map(|card| card.output.iter().map(row).collect_view());
    let letters = move || Some(replies.get()?.output.first()?.word.letters());
    replies.show(move || {
        view! {
            <section class="reply-card">
                <h2>{t!(msg::card_title)}</h2>
                <ul style=move || format!("--letters:{}", letters().unwrap_or(0))>{rows}</ul>
                <p class="hint on-paper">{t!(msg::card_rules, red = deck.red(), black = deck.black())}</p>
            </section>
        }
        .into_any()
    })
}
