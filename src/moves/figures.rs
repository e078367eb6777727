//! What the moves lesson draws.

pub mod buzzer;
pub mod chart;
pub mod counting;
pub mod fan;
pub mod marks;
pub mod mover;
pub mod on_position;
pub mod pattern;
pub mod rack;
pub mod stepper;
