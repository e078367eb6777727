//! What the parity lesson draws.

pub mod goals;
pub mod grid;
pub mod on_grid;
pub mod worksheet;
