//! Setting work, doing it and marking it. The rules are in the core, and the lessons are known by the catalogue.

pub mod builder;
pub mod class_view;
mod outline;
pub mod package;
pub mod runner;

pub use outline::usual_columns;
