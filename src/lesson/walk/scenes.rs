//! The walk, over every scene. Each is a test of its own, so that they run side by side.

use crate::homework;
use crate::lesson::ending::{self, Ending};
use crate::lesson::story::Story;
use crate::lesson::{bridge, lab, monty, penney, teach};

macro_rules! walks {
    ($($test:ident: $story:ty,)*) => {
        const PATHS: &[&str] = &[$(<$story>::PATH),*];

        $(#[test]
        fn $test() {
            super::check::<$story>();
        })*
    };
}

walks! {
    bridge_choice: bridge::choice::Restricted,
    bridge_deal: bridge::deal::DealStory,
    bridge_end: Ending<{ ending::BRIDGE }>,
    bridge_layouts: bridge::layouts::LayoutsStory,
    bridge_lines: bridge::lines::Lines,
    bridge_solve: bridge::solve::AnySuit,
    lab: lab::Lab,
    monty_bayes: monty::bayes::Bayes,
    monty_end: Ending<{ ending::MONTY }>,
    monty_minimax: monty::minimax::WorstCase,
    monty_offers: monty::offers::ManyOffers,
    monty_play: monty::play::Play,
    monty_stories: monty::stories::Puzzle,
    monty_unknown: monty::unknown::Unknown,
    penney_apart: penney::apart::Apart,
    penney_cards: penney::cards::Cards,
    penney_conway: penney::conway::Conway,
    penney_count: penney::count::Count,
    penney_end: Ending<{ ending::PENNEY }>,
    penney_graph: penney::graph::Graph,
    penney_play: penney::play::Play,
    penney_proof: penney::proof::Proof,
    penney_race: penney::race::OwnRace,
    penney_reply: penney::reply::Replies,
    penney_series: penney::series::Series,
    penney_shifts: penney::shifts::Shifts,
    penney_simulate: penney::simulate::Simulate,
    penney_states: penney::states::States,
    penney_table: penney::table::HeatMap,
    penney_trick: penney::trick::Trick,
    penney_wait: penney::wait::Wait,
    practice: homework::practice::Practice,
    teach: teach::Teach,
}

/// The page's list compiles only for a browser, so it is read as text.
#[test]
fn no_scene_is_left_out() {
    let lines = include_str!("../../ui/scenes.rs").lines();
    let scenes = lines.filter_map(|line| line.trim().strip_prefix("scene!(")?.split(',').next());
    let mut scenes = Vec::from_iter(scenes.map(|scene| scene.replace(' ', "")));
    let mut walked = PATHS.to_vec();
    scenes.sort();
    walked.sort();
    assert_eq!(scenes, walked);
}
