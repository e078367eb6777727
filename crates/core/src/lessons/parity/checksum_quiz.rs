//! A checksum, and two flips that may cancel in it.

use alloc::vec::Vec;

use crate::exercise::{Count, Exercise, Part};
use crate::parity::scheme::checksum;

/// Its sum passes 256 once.
pub const EXERCISE: Exercise<Count> =
    Exercise::fixed("parity-checksum-quiz", 2, |_| parts([200, 90, 100], [232, 90, 68])).with_twin(|rng| {
        let sent = [192 + rng.below(32), 70 + rng.below(50), 96 + rng.below(32)].map(|byte| byte as u8);
        let lost = if rng.toss() { 32 } else { 64 };
        parts(sent, [sent[0] + 32, sent[1], sent[2] - lost])
    });

fn parts(sent: [u8; 3], arrived: [u8; 3]) -> Vec<Part<Count>> {
    let total = |bytes: [u8; 3]| bytes.into_iter().map(u32::from).sum::<u32>();
    let left = checksum(&sent).into();
    let outcome = if checksum(&sent) == checksum(&arrived) { "missed" } else { "noticed" };
    let parts = [
        Part::count(1, "checksum", left, &[], &[(total(sent), "whole-sum"), (256 - left, "topped-up")]),
        Part::choice(2, "cancelling", &["noticed", "missed"], outcome).fact("before", &total(sent)),
    ];
    let quoting = |(part, bytes @ [first, second, third]): (Part<Count>, [u8; 3])| {
        let part = part.fact("first", &first).fact("second", &second).fact("third", &third);
        part.fact("total", &total(bytes)).fact("checksum", &left)
    };
    parts.into_iter().zip([sent, arrived]).map(quoting).collect()
}
