//! The part of the page that needs no browser, and so is tested natively: what is said, asked,
//! remembered, laid out and exported.

pub mod answers;
pub mod ask;
pub mod bridge;
pub mod chase;
pub mod clock;
pub mod drag;
pub mod exercise;
pub mod export;
pub mod handover;
pub mod homework;
pub mod layout;
pub mod marks;
pub mod own_lesson;
pub mod pacing;
pub mod play_plan;
pub mod quiz;
pub mod ranks;
pub mod record;
pub mod scorm;
pub mod site;
pub mod table;
pub mod telling;
pub mod text;
pub mod words;

/// The messages of `src/text`, for [`t!`](text::t): a module for each folder and file.
#[allow(non_camel_case_types, clippy::invisible_characters, clippy::module_inception)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}
