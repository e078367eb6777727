//! The teachers' page. Its tools run as activities do, and know the lessons only by the catalogue.

mod downloads;
mod moving;
pub mod preview;
mod share;
pub mod snippet;
mod summary;
pub mod watch;

use crate::activity::Spec;

pub fn tools() -> Vec<Spec> {
    vec![share::spec(), downloads::spec(), summary::spec(), moving::spec()]
}
