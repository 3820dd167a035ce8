//! Win, tie and win: as a bar, as a question and as an answer.

use std::cmp::Ordering;

use suckerbet::math::penney::{Finish, Split};
use suckerbet::math::{Fraction, to_float};

use super::{FINISHES, Names, msg, name_of, tone_of};
use crate::ui::prelude::*;

/// In the order of [`FINISHES`].
fn chances(split: &Split) -> [&Fraction; 3] {
    [&split.wins[0], &split.tie, &split.wins[1]]
}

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

pub fn split_table(split: &Split, names: &Names) -> Table {
    let row = |(finish, chance): (Finish, &Fraction)| {
        vec![Cell::Words(name_of(finish, names)), Cell::Exact(chance.clone())]
    };
    let rows = FINISHES.into_iter().zip(chances(split)).map(row).collect();
    Table { columns: vec![t!(msg::winner), t!(msg::chance)], rows }
}

/// The word that wins more often, unless they are even.
pub fn winner_of(split: &Split) -> Option<usize> {
    match split.wins[0].cmp(&split.wins[1]) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

/// A prediction of who wins more often. `reply` speaks to a wrong guess; its `None` is "even".
pub fn who_wins(split: &Split, names: &Names, reply: impl Fn(Option<usize>) -> Text) -> Ask {
    let answer = |guess: Option<usize>| {
        let is_right = guess == winner_of(split);
        let answer = match guess {
            Some(player) => Answer::new(player + 1, names[player].clone(), is_right),
            None => Answer::new("even", t!(msg::even), is_right),
        };
        answer.if_wrong(reply(guess))
    };
    Ask::choices([Some(0), None, Some(1)].map(answer)).held()
}
