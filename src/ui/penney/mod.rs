//! Penney's game: its scenes, and the coins, fields and messages that they share.

pub mod apart;
pub mod cards;
pub mod chain;
pub mod coins;
pub mod conway;
pub mod count;
pub mod end;
pub mod graph;
pub mod lone_word;
pub mod play;
pub mod playback;
mod players;
pub mod proof;
pub mod race;
pub mod reply;
pub mod rivals;
pub mod series;
pub mod shifts;
pub mod simulate;
pub mod states;
pub mod table;
pub mod tape;
pub mod trick;
pub mod variants;
pub mod wait;
pub mod word_list;
pub mod words;
