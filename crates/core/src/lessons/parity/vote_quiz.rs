//! A majority vote, and what it costs.

use alloc::vec;
use alloc::vec::Vec;

use super::Bits;
use crate::exercise::{Exercise, Part};
use crate::grammar::Unit;

/// Each copy is damaged, so none of them is the answer.
pub const EXERCISE: Exercise<Bits> = Exercise::fixed("parity-vote-quiz", 2, |_| parts([0b11110, 0b10100, 0b00110], 8))
    .with_twin(|rng| {
        let (sent, mut places) = (rng.below(32) as u8, [1, 2, 4, 8, 16]);
        rng.shuffle(&mut places);
        parts([0, 1, 2].map(|copy| sent ^ places[copy]), 6 + rng.below(27))
    });

fn parts(copies: [u8; 3], bits: u32) -> Vec<Part<Bits>> {
    let sent = 3 * bits;
    let cost = Part::count(2, "cost", sent, &[Unit::Bits], &[(sent - bits, "extras-only")])
        .fact("bits", &bits)
        .fact("sent", &sent);
    vec![Part::new(1, "vote", Bits::Vote(copies)), cost]
}
