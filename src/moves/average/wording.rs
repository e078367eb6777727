//! The chapter's chances, problems and slips in words.

pub mod names;
mod problems;
