//! The heat map's colours alone, laid over a large table while a slider moves. A few paths, one
//! for each shade, are redrawn in a fraction of the time that a thousand cells take.

use super::cells::Look;
use crate::layout::heat::ROUGH_HEAT_STEP;
use crate::lesson::penney::table::{HeatMap, Place, Step};
use crate::ui::prelude::*;

const SHADES: usize = 100u32.div_ceil(ROUGH_HEAT_STEP) as usize + 1;

/// The inside of an SVG whose cells are one unit wide.
pub fn paths(map: &HeatMap, step: Step) -> String {
    let count = map.rivals.count();
    let numbers = Vec::from_iter((0..count).map(|number| number.to_string()));
    let square = |path: &mut String, Place { row, column }| {
        path.extend(["M", &numbers[column], " ", &numbers[row], "h.96v.94h-.96z"]);
    };
    let spotlight = map.spotlight(step);
    let mut shades = [const { [const { String::new() }; SHADES] }; 2];
    let [mut best, mut chosen] = [String::new(), String::new()];
    for place in map.places().filter(|place| place.row != place.column) {
        let look = Look::of(map, step, &spotlight, place);
        if !look.is_dimmed {
            let shade = look.heat.div_ceil(ROUGH_HEAT_STEP) as usize;
            square(&mut shades[usize::from(look.tone == Tone::SECOND)][shade], place);
        }
        if look.is_framed {
            square(&mut best, place);
        }
    }
    if step == Step::Explore {
        square(&mut chosen, map.chosen);
    }
    let shaded = shades.iter().enumerate().flat_map(|(player, shades)| {
        shades.iter().zip(0..).filter(|(path, _)| !path.is_empty()).map(move |(path, shade)| {
            let (tone, heat) = (Tone::Player(player).class(), (shade * ROUGH_HEAT_STEP).min(100));
            format!(r#"<path class="{tone}" style="--heat:{heat}" d="{path}"/>"#)
        })
    });
    let marks = format!(r#"<path class="best" d="{best}"/><path class="chosen" d="{chosen}"/>"#);
    shaded.chain([marks]).collect()
}
