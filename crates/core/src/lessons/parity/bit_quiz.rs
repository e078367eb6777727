//! A parity bit under each rule, and the damage that it can't see.

use alloc::{format, vec};

use super::Bits;
use crate::exercise::{Exercise, Part, Point};

pub const EXERCISE: Exercise<Bits> = Exercise::fixed("parity-bit-quiz", 0, |_| {
    let part = |number, key, data: u8, is_odd| {
        let part = Part::new(number, key, Bits::Parity { data, is_odd }).earning(Point::None);
        part.fact("data", &format!("{data:07b}")).fact("ones", &data.count_ones())
    };
    vec![
        part(1, "even", 0b1011011, false),
        part(2, "odd", 0b0110101, true),
        Part::choice(3, "two-flips", &["noticed", "repaired", "missed"], "missed").earning(Point::None),
    ]
});
