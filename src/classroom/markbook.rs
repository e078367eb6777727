//! A teacher's records. They keep facts: the class list, the hand-ins as they came, pairings and comments.
//! Everything else is derived from those.

pub mod book;
pub mod class;
pub mod desk;
pub mod entry;
pub mod export;
pub mod file;
pub mod gradebook;
pub mod list;
pub mod sheet;
pub mod shelf;
pub mod skills;
pub mod table;
