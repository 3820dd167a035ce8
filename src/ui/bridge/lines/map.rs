//! The best lines for every pair of vacant places.

use suckerbet::math::bridge::{Seat, Vacant};

use super::{msg, table, tone};
use crate::ui::bridge::cards::seat_name;
use crate::ui::bridge::fields::Places;
use crate::ui::prelude::*;
use crate::ui::widgets::boxes::{group, picture, words};

/// A tap on a square moves the sliders, which do the same for a keyboard.
pub fn view(current: Vacant, places: Places) -> AnyView {
    let all = 0..=Vacant::MAX;
    let mut squares = Vec::new();
    for west in all.clone().rev() {
        squares.push(words("tick first", west.into()));
        let row = all.clone().filter_map(|east| Vacant::new(west, east).ok());
        squares.extend(row.map(|vacant| square(vacant, vacant == current, places)));
    }
    squares.push(words("tick", Text::default()));
    squares.extend(all.map(|east| words("tick second", east.into())));
    group(
        "map",
        vec![
            words("axis up", Text::join([seat_name(Seat::West), "↑".into()], " ")),
            picture("squares", t!(msg::map_summary), squares),
            words("axis across", Text::join([seat_name(Seat::East), "→".into()], " ")),
        ],
    )
}

fn square(vacant: Vacant, is_current: bool, places: Places) -> AnyView {
    let (class, letters) = match table().best(vacant).unwrap_or_default()[..] {
        [] => return words("", Text::default()),
        [only] => (tone(only).class(), only.to_string()),
        [one, twin] if tone(one) == tone(twin) => (tone(one).class(), format!("{one}{twin}")),
        _ => ("tie", "=".into()),
    };
    let class = format!("region {class} {}", if is_current { "current" } else { "" });
    view! { <div class=class on:click=move |_| places.set(vacant)>{letters}</div> }.into_any()
}
