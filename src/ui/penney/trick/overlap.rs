//! A word above its reply, which slides until the coins that they share line up.

use suckerbet::math::penney::{Face, Word};

use crate::lesson::penney::voice::Voice;
use crate::ui::penney::coins::{coin, letters};
use crate::ui::prelude::*;

/// What the picture points out. Each stage keeps the same elements, so the coins move between them.
#[derive(Clone, Default)]
pub struct Marks {
    pub is_slid: bool,
    /// Whether the word's last coin is pale: not yet tossed, or dropped.
    pub is_last_faded: bool,
    /// Over the shared coins, and under them.
    pub shared: [Text; 2],
    /// Over the word's last coin, and under the reply's first.
    pub odd: [Text; 2],
}

/// Some coins of a word, with a remark.
pub fn group(faces: &[Face], class: &'static str, light: &str, remark: Text) -> AnyView {
    let coins = faces.iter().map(|&face| coin(face, light)).collect_view();
    view! {
        <span class=format!("group {class}")>
            <span class="coins" role="img" aria-label=letters(faces)>{coins}</span>
            <span class="remark">{remark}</span>
        </span>
    }
    .into_any()
}

/// `opener` is the player who picked `word`.
pub fn overlap(voice: Voice, opener: usize, word: &Word, reply: &Word, marks: Marks) -> AnyView {
    let (start, last) = word.faces().split_at(word.letters() - 1);
    let (front, end) = reply.faces().split_at(1);
    let Marks { is_slid, is_last_faded, shared: [over, under], odd: [over_last, under_front] } =
        marks;
    let lane = |player: usize, place: &str, groups: [AnyView; 2]| {
        view! {
            <div class=format!("lane {place} {}", Tone::Player(player).class())>
                <b>{voice.name(player)}</b>
                <span class="run">{Vec::from(groups)}</span>
            </div>
        }
    };
    let above = [
        group(start, if is_slid { "shared" } else { "" }, "", over),
        group(last, "", if is_last_faded { "faded" } else { "" }, over_last),
    ];
    let below = [group(front, "", "", under_front), group(end, "shared", "", under)];
    view! {
        <div class="lanes" class:slid=is_slid style=format!("--letters:{}", word.letters())>
            {lane(opener, "above", above)}
            {lane(1 - opener, "below", below)}
        </div>
    }
    .into_any()
}
