//! What the coin lesson draws.

pub mod digits;
pub mod label_table;
pub mod on_board;
