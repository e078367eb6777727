//! The teachers' page. Its tools run as activities do, and know the lessons only by the catalogue.

mod downloads;
mod moving;
mod preview;
mod share;
mod snippet;
mod summary;
mod watch;

use crate::activity::Spec;

pub fn tools() -> Vec<Spec> {
    vec![share::spec(), downloads::spec(), summary::spec(), moving::spec()]
}
