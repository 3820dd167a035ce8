//! A scene's state. It lives in the link, and the device remembers each link as it was left.

mod address;
mod history;
mod memory;
mod param;
mod script;
mod seed;
mod steps;
mod visit;

pub use address::{Address, Mode};
pub use memory::Memory;
pub use param::{Param, Reading, problem_of};
pub use script::{Script, Story};
pub use seed::Seed;
pub use steps::Steps;
pub use visit::Visit;
