//! Penney's game: its scenes, and the coins, fields and messages that they share.

pub mod answer;
pub mod bars;
pub mod coins;
pub mod conway;
pub mod graph;
pub mod play;
pub mod problems;
pub mod proof;
pub mod race;
pub mod reply;
pub mod series;
pub mod shifts;
pub mod simulate;
pub mod states;
pub mod table;
pub mod tape;
pub mod words;
