//! The sources, the published figures, and the places where we differ from them.

use suckerbet::math::bridge::{Layouts, LineTable};
use suckerbet::math::monty::{Door, Mix};
use suckerbet::math::{Fraction, Probability};

use super::sections::{Section, Sections};
use crate::text::messages::credits as msg;
use crate::ui::prelude::*;

#[component]
pub fn Credits() -> impl IntoView {
    view! { <Sections sections=sections() /> }
}

fn sections() -> Vec<Section> {
    let [average, truth] = averaging_trap().unwrap_or_default();
    let [first, ninth] = [1, 9].map(|number| percent(&slam_layout(number).unwrap_or_default()));
    let sections = [
        (t!(msg::sources_title), t!(msg::sources)),
        (t!(msg::figures_title), t!(msg::figures)),
        (t!(msg::penney_title), t!(msg::penney)),
        (t!(msg::monty_title), t!(msg::monty, average = &average, truth = &truth)),
        (t!(msg::bridge_title), t!(msg::bridge, first, ninth)),
    ];
    let section =
        |(number, (title, body))| Section { tag: Text::from(number), title, body, link: None };
    (1usize..).zip(sections).map(section).collect()
}

/// The chance of switching against an unknown host: by the source's average, and in truth.
fn averaging_trap() -> Option<[Fraction; 2]> {
    let mix = Mix::read("classic:3/5,devil:2/5", &Probability::half()).ok()?;
    let update = mix.update(Door::FIRST, "3".parse().ok()?).ok()?;
    Some([update.average, update.switch])
}

/// The chance of a layout, by its number in the source, once the vacant places are 5:9.
fn slam_layout(number: usize) -> Option<Fraction> {
    let layouts = Layouts::new(LineTable::missing(), "5:9".parse().ok()?).ok()?;
    Some(layouts.count(layouts.all().nth(number - 1)?.west).chance())
}
