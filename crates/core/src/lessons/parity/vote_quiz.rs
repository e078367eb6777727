//! A majority vote, and what it costs.

use alloc::vec;

use super::Bits;
use crate::exercise::{Exercise, Part, Point};

/// Each copy is damaged, so none of them is the answer.
pub const EXERCISE: Exercise<Bits> = Exercise::fixed("parity-vote-quiz", 0, |_| {
    let (bits, sent) = (8, 8 * 3);
    let cost = Part::count(2, "cost", sent, &[(sent - bits, "extras-only")]).fact("bits", &bits).fact("sent", &sent);
    vec![Part::new(1, "vote", Bits::Vote([0b11110, 0b10100, 0b00110])).earning(Point::None), cost.earning(Point::None)]
});
