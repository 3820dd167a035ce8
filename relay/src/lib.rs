//! Passes latest states between a teacher's tab and a class's phones, and reads none of them.
//!
//! Every request carries its sender's whole state, so the relay keeps nothing on disk: after a
//! restart, the next requests fill it again.

pub mod limits;
pub mod protocol;

#[cfg(feature = "server")]
pub mod network;
#[cfg(feature = "server")]
mod rooms;
#[cfg(feature = "server")]
pub mod server;
#[cfg(feature = "server")]
pub mod site;
