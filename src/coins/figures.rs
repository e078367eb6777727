//! What the coin lesson draws.

pub mod cube;
pub mod digits;
pub mod label_table;
pub mod on_board;
pub mod partner;
