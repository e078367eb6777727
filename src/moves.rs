//! The moves lesson's activities, one to a file.

pub mod average;
pub mod build;
pub mod doubling;
pub mod doubling_quiz;
pub mod encoder;
pub mod floor;
pub mod game;
pub mod list_quiz;
pub mod most;
pub mod pairs;
pub mod pause;
pub mod pieces;
pub mod practice;
pub mod primer;
pub mod promotion;
pub mod queen;
pub mod quiz_black;
pub mod quiz_counting;
pub mod quiz_pinned;
pub mod receive;
pub mod scan;
pub mod send;
mod shared;
pub mod try_code;
