//! A scene's state. All of it lives in the link, so a reload, Back or a shared link restores it.

mod address;
mod history;
mod param;
mod script;
mod seed;
mod visit;

pub use address::{Address, Mode};
pub use param::{Param, Reading};
pub use script::Script;
pub use seed::Seed;
pub use visit::Visit;
