//! The parity lesson's grids, problems and slips in words.

mod feedback;
pub mod key;
pub mod names;
mod prompts;
