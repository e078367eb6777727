//! The moves lesson's codes, problems and slips in words.

pub mod causes;
mod feedback;
pub mod names;
mod prompts;
