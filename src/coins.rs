//! The coin lesson: a file for each activity, and in `shared` what several of them use.

pub mod any_size;
pub mod checks;
pub mod cube;
pub mod cube_skip;
pub mod demo;
pub mod first;
pub mod four;
pub mod friend;
pub mod guess;
pub mod kit;
pub mod labels;
pub mod labels_quiz;
pub mod practice;
pub mod proof;
pub mod quiz_fifty;
pub mod quiz_four;
pub mod sandbox;
pub mod second;
mod shared;
pub mod steer;
pub mod table;
pub mod two;
pub mod why;
pub mod xor;
pub mod xor_quiz;

pub use shared::plan::Planning;
pub use shared::turn::Turn;
