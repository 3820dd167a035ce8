//! What surrounds every figure: the header, the card, the inputs' sheet and the three modes.

mod asking;
mod card;
mod embed;
mod hands;
mod header;
mod heading;
mod menu;
mod narration;
mod narrator;
mod own_lesson;
mod present;
mod progress;
mod route;
mod scene;
mod share;
mod toolbar;

pub use asking::Asking;
pub use card::CardWords;
pub use embed::serve_host_page;
pub use header::Header;
pub use heading::Heading;
pub use menu::{EXTRAS, language_buttons};
pub use narration::Narration;
pub use narrator::Narrator;
pub use own_lesson::{KeptLesson, read_lesson};
pub use present::{Presenter, restart_show_on_f5};
pub use route::Route;
pub use scene::Scene;
pub use share::{
    OfflineCopy, QrCode, SendLink, absolute, frame_of, is_from_disk, qr_modules, qr_picture,
};
