//! The figure that teaches a trick.

use suckerbet::math::bridge::{Play, Played};

use super::msg;
use crate::lesson::bridge::deal::example_trick;
use crate::ui::bridge::cards::{as_played, heart, seat_class, seat_name};
use crate::ui::prelude::*;

/// While it `is_asked`, a press on a card answers. After that the winner is framed.
pub fn first_trick(is_asked: bool) -> AnyView {
    let visit = Visit::current();
    let winner = Play::winner(&example_trick()).filter(|_| !is_asked);
    let turn = |played: Played| {
        let answer = move |_| {
            if let Some(rank) = played.card.filter(|_| is_asked) {
                visit.run(Act::new().answer(rank));
            }
        };
        let is_own = !is_asked && !played.seat.defends();
        let name = seat_name(played.seat);
        view! {
            <button type="button" class=format!("card-pick {}", seat_class(played.seat)) on:click=answer
                data-role=is_asked.then_some("answer") aria-disabled=(!is_asked).to_string()>
                {if is_own { t!(msg::yours, seat = name) } else { name }}
                {heart(as_played(played), if Some(played) == winner { "wins" } else { "" })}
            </button>
        }
    };
    view! { <div class="first-trick">{example_trick().map(turn)}</div> <p class="ladder">{t!(msg::ladder)}</p> }
        .into_any()
}
