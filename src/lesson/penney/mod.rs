//! Penney's game: its scenes, and the words, coins and players that they share.

pub mod playback;
