//! The only Rust that touches browser APIs. Reducers and views never call it: the shell does, and
//! so do effects and event handlers.

pub mod address;
pub mod assignment;
pub mod buzzer;
pub mod classes;
pub mod clipboard;
pub mod clock;
pub mod dom;
pub mod download;
pub mod file;
pub mod loader;
pub mod outside;
pub mod preview;
pub mod printer;
pub mod storage;
pub mod surroundings;
pub mod voice;

/// False while the site prerenders, and in native tests.
pub const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
