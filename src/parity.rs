//! The parity lesson: a file for each activity, and in `shared` what several of them use.

pub mod barcode;
pub mod census;
pub mod checks;
pub mod disagree;
pub mod find;
pub mod fool;
pub mod hamming;
pub mod kit;
pub mod lopsided;
pub mod make;
pub mod practice;
pub mod quiz_erasure;
pub mod quiz_flip;
pub mod quiz_two;
pub mod raid;
pub mod round;
pub mod sandbox;
pub mod secret;
mod shared;
pub mod starter;

pub use shared::play::Played;
