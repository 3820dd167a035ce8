//! What each scene is about, in plain words.
//!
//! This is apart from the list of scenes so that only the front page downloads it.

use crate::text::messages::{self, topics as msg};
use crate::text::{Text, t};

pub struct Topic {
    pub path: &'static str,
    pub title: fn() -> Text,
    pub topic: fn() -> Text,
    /// The other words that people look for it by.
    pub words: fn() -> Text,
}

macro_rules! topic {
    ($first:ident $(/ $rest:ident)?, $topic:ident, $words:ident) => {
        Topic {
            path: concat!(stringify!($first) $(, "/", stringify!($rest))?),
            title: || t!(messages::$first$(::$rest)?::title),
            topic: || t!(msg::$topic),
            words: || t!(msg::$words),
        }
    };
}

pub static TOPICS: &[Topic] = &[
    topic!(penney / play, penney_play, penney_play_words),
    topic!(penney / trick, penney_trick, penney_trick_words),
    topic!(penney / graph, penney_graph, penney_graph_words),
    topic!(penney / shifts, penney_shifts, penney_shifts_words),
    topic!(penney / proof, penney_proof, penney_proof_words),
    topic!(penney / conway, penney_conway, penney_conway_words),
    topic!(penney / end, penney_end, penney_end_words),
    topic!(penney / series, penney_series, penney_series_words),
    topic!(penney / states, penney_states, penney_states_words),
    topic!(penney / table, penney_table, penney_table_words),
    topic!(penney / simulate, penney_simulate, penney_simulate_words),
    topic!(penney / reply, penney_reply, penney_reply_words),
    topic!(penney / race, penney_race, penney_race_words),
    topic!(penney / wait, penney_wait, penney_wait_words),
    topic!(penney / count, penney_count, penney_count_words),
    topic!(penney / apart, penney_apart, penney_apart_words),
    topic!(penney / cards, penney_cards, penney_cards_words),
    topic!(monty / play, monty_play, monty_play_words),
    topic!(monty / bayes, monty_bayes, monty_bayes_words),
    topic!(monty / unknown, monty_unknown, monty_unknown_words),
    topic!(monty / end, monty_end, monty_end_words),
    topic!(monty / minimax, monty_minimax, monty_minimax_words),
    topic!(monty / offers, monty_offers, monty_offers_words),
    topic!(monty / stories, monty_stories, monty_stories_words),
    topic!(bridge / deal, bridge_deal, bridge_deal_words),
    topic!(bridge / layouts, bridge_layouts, bridge_layouts_words),
    topic!(bridge / lines, bridge_lines, bridge_lines_words),
    topic!(bridge / choice, bridge_choice, bridge_choice_words),
    topic!(bridge / end, bridge_end, bridge_end_words),
    topic!(bridge / solve, bridge_solve, bridge_solve_words),
    topic!(practice, practice, practice_words),
    topic!(lab, lab, lab_words),
    topic!(teach, teach, teach_words),
];

pub fn topic_of(path: &str) -> Text {
    TOPICS.iter().find(|it| it.path == path).map(|it| (it.topic)()).unwrap_or_default()
}
