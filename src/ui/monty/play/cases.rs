//! The three places of the car, laid open, against a host who always shows a goat.

use suckerbet::math::monty::{Door, Doors};

use super::msg;
use crate::lesson::monty::doors::{STAY, SWITCH};
use crate::ui::monty::doors::{CAR, GOAT};
use crate::ui::prelude::*;

pub fn draw() -> AnyView {
    let doors = Doors::first(3);
    let pick = Door::FIRST;
    let case = |car: Door| {
        let opened = doors.except(pick).except(car).iter().last();
        let tile = |door: Door| {
            let (tone, tag) = match door {
                _ if door == pick => (STAY, t!(msg::yours)),
                _ if Some(door) == opened => (Tone::Muted, t!(msg::opened)),
                _ => (SWITCH, t!(msg::left_shut)),
            };
            let prize = if door == car { CAR } else { GOAT };
            view! { <div class=tone.class() class:car={door == car}><span inner_html=prize /> {tag}</div> }
        };
        let winner = if car == pick { t!(msg::staying_wins) } else { t!(msg::switching_wins) };
        view! { <li>{doors.iter().map(tile).collect_view()} <p>{winner}</p></li> }
    };
    view! { <ul class="cases">{doors.iter().map(case).collect_view()}</ul> }.into_any()
}
