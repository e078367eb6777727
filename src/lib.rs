//! One Coin's activities. The library compiles natively too, so that the site can prerender them.

#[macro_use]
pub mod text;

pub mod activities;
pub mod activity;
pub mod catalogue;
pub mod classroom;
mod coins;
pub mod exercise;
pub mod host;
pub mod link;
mod moves;
mod parity;
mod prelude;
pub mod progress;
pub mod shell;
mod teach;
pub mod widgets;

#[cfg(test)]
#[path = "../tests/sessions/mod.rs"]
mod sessions;
