//! The coin lesson's problems and slips in words.

mod feedback;
pub mod phrases;
mod prompts;
mod square;
