//! A parity bit under each rule, and the damage that it can't see.

use alloc::vec::Vec;
use alloc::{format, vec};

use super::Bits;
use crate::exercise::{Exercise, Part};

pub const EXERCISE: Exercise<Bits> = Exercise::fixed("parity-bit-quiz", 3, |_| parts([0b1011011, 0b0110101], 2))
    .with_twin(|rng| parts([(); 2].map(|()| 1 + rng.below(127) as u8), 2 + rng.below(4)));

fn parts([even, odd]: [u8; 2], flips: u32) -> Vec<Part<Bits>> {
    let part = |number, key, data: u8, is_odd| {
        Part::new(number, key, Bits::Parity { data, is_odd })
            .fact("data", &format!("{data:07b}"))
            .fact("ones", &data.count_ones())
    };
    let outcome = if flips.is_multiple_of(2) { "missed" } else { "noticed" };
    let damage = Part::choice(3, "flips", &["noticed", "repaired", "missed"], outcome).fact("flips", &flips);
    vec![part(1, "even", even, false), part(2, "odd", odd, true), damage]
}
