//! Win, tie and win, as a bar.

use suckerbet::math::penney::Split;
use suckerbet::math::to_float;

use crate::lesson::penney::variants::{FINISHES, Names, chances, name_of, tone_of};
use crate::ui::prelude::*;

/// For each of [`FINISHES`]: its length from 0 to 1, what stands above it, and what below.
pub(super) fn bar(names: &Names, parts: [(f64, Text, Text); 3]) -> AnyView {
    let mut shares = Vec::new();
    let mut above = Vec::new();
    let mut below = Vec::new();
    for (finish, (length, heading, note)) in FINISHES.into_iter().zip(parts) {
        let tone = tone_of(finish);
        shares.push(Share { tone, length, label: Text::default() });
        above.push(
            view! { <p class=tone.class()>{name_of(finish, names)} " " <b>{heading}</b></p> },
        );
        below.push(view! { <p>{note}</p> });
    }
    view! {
        <div class="three-ways">
            <div>{above}</div>
            <ShareBar shares />
            <div class="hint">{below}</div>
        </div>
    }
    .into_any()
}

/// The exact chances, as the results `win:N` and `tie`.
pub fn split_bar(split: &Split, names: &Names) -> AnyView {
    let part = |place: usize| {
        let chance = chances(split)[place];
        let exact = Text::from(chance).named(["win:1", "tie", "win:2"][place], chance);
        (to_float(chance), percent(chance), exact)
    };
    bar(names, [0, 1, 2].map(part))
}
