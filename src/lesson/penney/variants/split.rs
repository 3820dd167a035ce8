//! Win, tie and win: as a table, as a question and as an answer.

use std::cmp::Ordering;

use num_traits::Zero;
use suckerbet::math::Fraction;
use suckerbet::math::penney::{Finish, Split};

use super::{FINISHES, Names, msg, name_of};
use crate::lesson::prelude::*;

/// In the order of [`FINISHES`].
pub fn chances(split: &Split) -> [&Fraction; 3] {
    [&split.wins[0], &split.tie, &split.wins[1]]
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

/// Who wins more often, in a sentence.
pub fn tell_winner(split: &Split, names: &Names) -> Text {
    let Some(winner) = winner_of(split) else {
        let is_always_tied = split.wins[0].is_zero();
        return if is_always_tied {
            t!(msg::always_tied)
        } else {
            t!(msg::equally_often, chance = percent(&split.wins[0]))
        };
    };
    let word = &names[winner];
    let [more, less] = [winner, 1 - winner].map(|player| percent(&split.wins[player]));
    if more == less {
        t!(msg::barely_more, word = word, chance = more)
    } else {
        t!(msg::wins_more, word = word, more, less)
    }
}

/// The same, under the chart of the leads.
pub fn tell_sides(split: &Split, names: &Names) -> Text {
    Text::join([t!(msg::add_sides), tell_winner(split, names)], " ")
}
