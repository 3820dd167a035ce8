//! Penney's game: its scenes, and the words, coins and players that they share.

pub mod apart;
pub mod cards;
pub mod chain;
pub mod conway;
pub mod count;
pub mod graph;
pub mod matches;
pub mod play;
pub mod playback;
pub mod problems;
pub mod proof;
pub mod race;
pub mod reply;
pub mod rivals;
pub mod series;
pub mod shifts;
pub mod simulate;
pub mod states;
pub mod table;
pub mod trick;
pub mod variants;
pub mod voice;
pub mod wait;
pub mod word_list;
pub mod words;
