//! The card of best replies, to print.

use suckerbet::math::penney::{CardReply, Deck};

use super::msg;
use crate::lesson::penney::cards::colours::name;
use crate::ui::prelude::*;

pub fn view(replies: &[CardReply], deck: Deck) -> AnyView {
    let row = |row: &CardReply| {
        view! {
            <li>
                <span>{name(&row.word, 0)} " → " {name(&row.replies[0], 1)}</span>
                <b>{percent(&row.split.wins[1])}</b>
            </li>
        }
    };
    let letters = replies.first().map_or(0, |row| row.word.letters());
    view! {
        <section class="reply-card scroll" tabindex="0" aria-label=t!(msg::card_title)>
            <h2>{t!(msg::card_title)}</h2>
            <ul style=format!("--letters:{letters}")>{replies.iter().map(row).collect_view()}</ul>
            <p class="hint on-paper">{t!(msg::card_rules, red = deck.red(), black = deck.black())}</p>
        </section>
    }
    .into_any()
}
