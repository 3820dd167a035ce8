//! A scene's state. It lives in the link, and the device remembers each link as it was left.

mod address;
mod history;
mod live;
mod memory;
mod param;
pub mod preferences;
mod steps;
mod visit;
mod wanted;

pub use address::Address;
pub use live::{Carried, Live};
pub use memory::Memory;
pub use param::{Param, Reading, problem_of, reading};
pub use steps::Steps;
pub use visit::Visit;
pub use wanted::WantedJobs;

pub use crate::lesson::reader::Mode;
