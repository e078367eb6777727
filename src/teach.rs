//! The teachers' page. Its tools run as activities do, and know the lessons only by their outline.

mod downloads;
pub mod preview;
mod share;
pub mod snippet;

use crate::activity::Spec;

pub fn tools() -> Vec<Spec> {
    vec![share::spec(), downloads::spec()]
}
