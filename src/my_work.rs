//! The learner's own page: a summary of their work, and a way to take it to another device.

mod moving;
mod summary;

use crate::activity::Spec;

pub fn tools() -> Vec<Spec> {
    vec![summary::spec(), moving::spec()]
}
